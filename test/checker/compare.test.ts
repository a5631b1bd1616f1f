import { expect, test } from "vitest";
import { compare } from "../../src/checker/compare.ts";
import { sealOf } from "../../src/engine/dice.ts";

const [seed, anna, bela, other] = ["seed", "Anna", "Béla", "other"].map(sealOf);
const seal = sealOf(seed);
const fingerprints = [
  { name: "Anna", value: anna, isOpened: true },
  { name: "Béla", value: bela, isOpened: true },
];
const compared = (pasted) => compare({ seal, isOpened: true, fingerprints }, pasted);

test.each([
  ["bare", seal, "same"],
  ["in capitals and backticks", ` \`${seal.toUpperCase()}\` `, "same"],
  ["in its message", `🔏 **Ede** opened table 12. Every roll is already fixed.\n-# Seal: \`${seal}\``, "same"],
  ["between words that are hexadecimal too", `12 ${seal} a dada`, "same"],
  ["in groups", seal.replace(/.{8}/g, "$& \n"), "same"],
  ["with invisible characters", `\u200e${seal.replace(/.{20}/g, "$&\u00ad\u200b")}.`, "same"],
  ["cut short", seal.slice(0, -1), "incomplete"],
  ["with a digit too many", `${seal}0`, "incomplete"],
  ["of another table", `Seal: ${other}`, "different"],
  ["mistaken for the seed", `Seed: \`${seed}\``, "seed"],
  ["of another table, beside this record's seed", `Seal: ${other} Seed: ${seed}`, "different"],
  ["mistaken for a fingerprint", anna, "fingerprint"],
])("a seal %s", (_, pasted, expected) => {
  expect(compared(pasted).seal).toBe(expected);
});

test("a record's seal of a few digits is not found inside a real one", () => {
  expect(compare({ seal: seal.slice(0, 4), isOpened: false, fingerprints: [] }, seal).seal).toBe("different");
});

test("fingerprints are compared once any are pasted", () => {
  expect(compared(`${seal} ${seed}`)).toEqual({ seal: "same", decks: [] });
  expect(compared(`${seal} Anna: ${anna} Béla: ${other}`)).toEqual({
    seal: "same",
    decks: [
      { name: "Anna", outcome: "same" },
      { name: "Béla", outcome: "missing" },
    ],
  });
  expect(outcomesOf(fingerprints, `${seal} Anna: ${other}`)).toEqual(["missing", "missing"]);
});

const outcomesOf = (inRecord, pasted) =>
  compare({ seal, isOpened: true, fingerprints: inRecord }, pasted).decks.map(({ outcome }) => outcome);
const POSTED = `Anna: ${anna} Béla: ${bela}`;

test("a fingerprint that the record does not open vouches for no deck", () => {
  expect(outcomesOf(fingerprints.with(1, { ...fingerprints[1], isOpened: false }), POSTED)).toEqual([
    "same",
    "unopened",
  ]);
});

test("a player's fingerprint does not pass for another's", () => {
  const withValues = (...values) => fingerprints.map((each, seat) => ({ ...each, value: values[seat] }));
  expect(outcomesOf(withValues(anna, bela), `${POSTED} ${POSTED}`)).toEqual(["same", "same"]);
  expect(outcomesOf(withValues(bela, anna), POSTED)).toEqual(["misplaced", "misplaced"]);
  expect(outcomesOf(withValues(anna, anna), POSTED)).toEqual(["misplaced", "misplaced"]);
});

test("a fingerprint that differs is not reported as a seal that differs", () => {
  expect(compared(`Anna: ${anna} Béla: ${other}`).seal).toBe("fingerprint");
  expect(compared(`Seal: ${other} ${POSTED}`).seal).toBe("different");
});
