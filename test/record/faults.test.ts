import { describe, expect, test } from "vitest";
import { fingerprintOf, sealedRoll, sealOf } from "../../src/engine/dice.ts";
import { recordNames } from "../../src/record/names.ts";
import { audited, reportText, sample } from "../support/records.ts";

const DECK = "1,2,3,4,5,6,7,8,9,10,H,K,D,V,1,2,3,4,5,6,7,8,9,10,K,D,V";
const SEATS = [`Pakli Anna: ${DECK}`, `Pakli Béla: ${DECK}`];
/** Lines 1 to 6. Anna holds Vadász and 1, Béla 1 and 2. */
const DEALT = [...SEATS, "Anna: d27=14", "Anna: d26=1", "Béla: d27=1", "Béla: d26=1"];
const FOUR = ["Anna", "Béla", "Cili", "Dani"].map((name) => `Pakli ${name}: ${DECK}`);

function faultOf(lines) {
  const { verdict, fault } = audited(lines.join("\n"));
  return fault ? `${fault.code} ${fault.line}` : verdict;
}

test.each([
  ["an unknown word", [...DEALT, "Anna: húzz"], "syntax 7"],
  ["an unknown player", [...DEALT, "Ana: húz"], "syntax 7"],
  ["an unknown target", [...DEALT, "Anna: kijátszik V -> Bella"], "syntax 7"],
  ["an unknown version", [...SEATS, "Változat: 3"], "syntax 3"],
  ["a line with no colon", [...DEALT, "Anna húz"], "syntax 7"],
  ["a garbled roll", [...SEATS, "Anna: d27=1.5"], "syntax 3"],
  ["a repeated player", [...SEATS, `Pakli BELA: ${DECK}`], "syntax 3"],
  ["a repeated set-up line", [...SEATS, "Kezd: Anna", "Kezd: Béla"], "syntax 4"],
  ["a name that starts with a set-up word", [SEATS[0], `Pakli Mag Béla: ${DECK}`], "syntax 2"],
  ["a seal that is not hex", [...SEATS, "Pecsét: titok"], "syntax 3"],
  ["syntax before a bad deck", ["Pakli Anna: 1", SEATS[1], "Anna: ugrik"], "syntax 3"],
  ["the first of very many", [...SEATS, "Anna: hoz", ...Array(1500).fill("X: húz")], "syntax 3"],
  ["a rank in a deck", [SEATS[0], `Pakli Béla: ${DECK.replace("H", "Pap")}`], "setup 2"],
  ["two Méreg", [SEATS[0], `Pakli Béla: ${DECK.replace("H,K", "Méreg,Méreg")}`], "setup 2"],
  ["a deck before ranks", ["Rang Anna: Pap, Pap", SEATS[0], "Pakli Béla: 1"], "setup 3"],
  ["four ranks", [...SEATS, "Rang Béla: Pap, Bárd, Koldus, Vándor"], "setup 3"],
  ["a card as a rank", [...SEATS, "Rang Béla: 7"], "setup 3"],
  ["teams out of rotation", [...FOUR, "Csapat: Anna, Béla", "Csapat: Cili, Dani"], "setup 5"],
  ["a player in no team", [...FOUR, "Csapat: Anna, Cili"], "setup 5"],
  ["one player", [SEATS[0]], "setup 1"],
  ["nine players", Array.from({ length: 9 }, (_, seat) => `Pakli J${seat}: ${DECK}`), "setup 9"],
  ["no players", [""], "setup 0"],
  ["a move out of turn", [...DEALT, "Béla: húz"], "move 7"],
  ["húz 3", [...DEALT, "Anna: húz 3"], "move 7"],
  ["a missing target", [...DEALT, "Anna: kijátszik Vadász"], "move 7"],
  ["koponya with no name", [...DEALT, "Anna: koponya"], "move 7"],
  ["a rank played as a card", [...DEALT, "Anna: kijátszik Pap"], "move 7"],
  ["a choice that nobody asked for", [...DEALT, "Anna: megtart 7"], "move 7"],
  ["an answer that is not held", [...DEALT, "Anna: kijátszik V -> Béla", "Béla: válasz Tükör"], "move 8"],
  ["a move after the end", [...DEALT, "Anna: felad", "Béla: passz"], "move 8"],
  ["a result outside the die", [...DEALT, "Anna: húz", "Anna: d25=26"], "wrong-die 8"],
  ["a result of 0", [...DEALT, "Anna: húz", "Anna: d25=0"], "wrong-die 8"],
  ["a missing roll", [...DEALT, "Anna: kijátszik V -> Béla", "Béla: mond jaj", "Béla: húz"], "missing-roll 7"],
  ["a roll missing from the deal", DEALT.slice(0, 5), "missing-roll 2"],
  ["moves but no deal", [...SEATS, "Anna: húz"], "missing-roll 1"],
  ["the first surplus roll", [...DEALT, "Béla: d25=1", "Anna: d25=1"], "surplus-roll 7"],
  ["a set-up and nothing else", SEATS, "unfinished"],
  ["a withheld deck, whatever follows", ["Pakli Anna: titkos", SEATS[1], "Béla: húz 3"], "partial"],
  ["names that only look like set-up words", [`Pakli Magda: ${DECK}`, `Pakli Sólyom: ${DECK}`], "unfinished"],
  ["teams in any order", [...FOUR, "Csapat: Dani, Béla", "Csapat: Cili, Anna"], "unfinished"],
])("%s", (_, lines, expected) => {
  expect(faultOf(lines)).toBe(expected);
});

describe("with a seed", () => {
  const seed = "ab".repeat(32);
  const sealed = (...rolls) => [
    ...SEATS,
    `Pecsét: ${sealOf(seed)}`,
    `Mag: ${seed}`,
    ...rolls.map(([name, sides], index) => `${name}: d${sides}=${sealedRoll(seed, index + 1, sides)}`),
  ];
  const deal = sealed(["Anna", 27], ["Anna", 26], ["Béla", 27], ["Béla", 26]);

  test("the seal comes first, then a fingerprint, then a roll", () => {
    const badRoll = deal.with(
      5,
      deal[5].replace(/=(\d+)/, (_, result) => `=${(Number(result) % 26) + 1}`),
    );
    const badDeck = [...badRoll, `Lenyomat Anna: ${fingerprintOf("00", ["1"])}`, "Só Anna: 00"];
    expect([deal, badRoll, badDeck, badDeck.with(2, `Pecsét: ${sealOf("x")}`)].map(faultOf)).toEqual([
      "unfinished",
      "seal 6",
      "seal 9",
      "seal 3",
    ]);
  });

  test("rolls must stand in the order of play, but a wrong die is named first", () => {
    expect(faultOf(sealed(["Anna", 27], ["Béla", 27], ["Anna", 26], ["Béla", 26]))).toBe("seal 7");
    expect(faultOf(sealed(["Anna", 27], ["Béla", 27], ["Anna", 25], ["Béla", 26]))).toBe("wrong-die 7");
  });

  test("the dice never change: a released record's first rolls", () => {
    const released = "2f4accc08c68344354440654632d5880550fa1edab0ff4ec4302df2d991012a5";
    expect([27, 26, 27, 26].map((sides, index) => sealedRoll(released, index + 1, sides))).toEqual([25, 5, 1, 11]);
  });
});

describe("the report", () => {
  test("gives the verdict first, then the line, the player and the cause", () => {
    expect(reportText(sample("fault-wrong-die.txt"))).toMatch(
      /^ILLEGAL.*\nline 12: Anna rolled a d24, but their deck had 25 cards\n/,
    );
  });

  test("lists every unreadable line with the nearest known word", () => {
    const text = reportText(
      [...DEALT, "Anna: csere Dámma", "Bella: húz", "Anna: kijatszok V", "Rnag Anna: Pap"].join("\n"),
    );
    expect(text.split("\n").slice(1)).toEqual([
      "line 7: unknown card “Dámma” (the nearest is “Dáma”)",
      "line 8: unknown player “Bella” (the nearest is “Béla”)",
      "line 9: unknown word “kijatszok” (the nearest is “kijátszik”)",
      "line 10: unknown player “Rnag Anna” (the nearest is “Rang Anna”)",
    ]);
  });

  test("says when a move breaks only a ruling", () => {
    expect(reportText([...DEALT, "Rang Béla: Pestis", "Béla: pestis"].join("\n"))).toContain("breaks only a ruling");
    const special = DEALT.with(0, SEATS[0].replace("V", "Bolond")).with(1, SEATS[1].replace("1", "Tükör"));
    expect(reportText([...special, "Anna: kijátszik Bolond", "Béla: válasz Tükör"].join("\n"))).toContain(
      "breaks only a ruling",
    );
    expect(reportText([...DEALT, "Béla: húz"].join("\n"))).not.toContain("ruling");
  });

  test("prints the seal, and never presents an unopened one as checked", () => {
    const partial = sample("partial-public.txt");
    expect(reportText(partial)).toMatch(
      /seed matches the seal.*1da0e24f.*\nAll 35 rolls.*\nNot checked.*Anna, Vas Béla/,
    );
    expect(reportText(partial.replace(/^Mag.*$/m, ""))).toMatch(
      /unopened.*not checked: 1da0e24f.*\n.*rolls were not checked/,
    );
  });
});

test("names that would break a record are adapted and kept distinct", () => {
  const names = recordNames(["#1, a: b -> c", "Mag Béla", "Béla", "BELA", "sorsolás", ":", "Só", "a\nPakli x: 1"]);
  const report = audited(
    names
      .map((name) => `Pakli ${name}: ${DECK}`)
      .concat(`Kezd: ${names[4]}`)
      .join("\n"),
  );
  expect(report.players.map(({ name }) => name)).toEqual(names);
  expect(names.slice(1, 4)).toEqual(["_Mag Béla", "Béla", "BELA 2"]);
});
