import { expect, test } from "vitest";
import { compare } from "../../src/checker/compare.ts";
import { sealOf } from "../../src/engine/dice.ts";

const [seed, anna, bela, other] = ["seed", "Anna", "Béla", "other"].map(sealOf);
const seal = sealOf(seed);
const fingerprints = [
  { name: "Anna", value: anna },
  { name: "Béla", value: bela },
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
  expect(compared(`${seal} ${seed}`)).toEqual({ seal: "same", decksFound: [], decksMissing: [] });
  expect(compared(`${seal} Anna: ${anna} Béla: ${other}`)).toEqual({
    seal: "same",
    decksFound: ["Anna"],
    decksMissing: ["Béla"],
  });
  expect(compared(`${seal} Anna: ${other}`).decksMissing).toEqual(["Anna", "Béla"]);
});
