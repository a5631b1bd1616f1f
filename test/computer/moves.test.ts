import { expect, test } from "vitest";
import { baselineMove } from "../../src/games/negyvenes/computer/baseline.ts";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { oddsOfSum } from "../../src/games/negyvenes/computer/odds.ts";
import { notation } from "../support/standard.ts";
import { table } from "../support/table.ts";

const NAMES = ["anna", "bela", "cili", "dani"];
const NEAR = "10 9 5 4 3 2 2 1 1";
const SHORT = "2 3";

/** What `player` does for whoever is up, as a record would have it. */
function moveIn(game, player = computerMove) {
  const move = player(game.view(game.up()));
  return notation.writeMove(move, NAMES.indexOf(game.up()), NAMES) ?? move.type;
}

test("the odds of a sum are those of drawing without putting back", () => {
  expect(oddsOfSum([1, 1, 5], 2)).toEqual([
    { sum: 2, chance: 1 / 3 },
    { sum: 6, chance: 2 / 3 },
  ]);
  expect(oddsOfSum([4], 3)).toEqual([{ sum: 4, chance: 1 }]);
  expect(oddsOfSum([], 1)).toEqual([{ sum: 0, chance: 1 }]);
});

test.each([
  ["calls at forty", "10 10 10 10", SHORT, {}, "negyven"],
  ["draws from far below", "9 10", SHORT, {}, "húz"],
  ["plays a Király to come down from 41", "10 10 10 10 Király", SHORT, {}, "kijátszik Király"],
  ["counts its deck: only sevens", "10 10 9 9 5", SHORT, { deck: "7 7 7" }, "csere 10"],
  ["counts its deck: only twos", "10 10 9 9 5", SHORT, { deck: "2 2 2" }, "csere 5"],
  ["passes when nothing can improve", "10 10 10 9", SHORT, { deck: "" }, "passz"],
  ["does not spoil 39 with its last card", "10 10 10 9", SHORT, { deck: "20" }, "passz"],
  ["keeps Halál while the rival has little", "Halál 9 10", SHORT, {}, "húz"],
  ["plays Halál on a rival who is near", "Halál 9 10", NEAR, {}, "kijátszik Halál -> bela"],
  ["plays Halál on its own hopeless hand", `Halál ${"10 ".repeat(20)}`, "", {}, "kijátszik Halál -> anna"],
  ["plays Kaszás", "Kaszás 9 10", NEAR, {}, "kijátszik Kaszás -> bela"],
  ["plays Vadász", "Vadász 9 10", NEAR, {}, "kijátszik Vadász -> bela"],
  ["plays Zsoldos", "Zsoldos 9 10", NEAR, {}, "kijátszik Zsoldos -> bela"],
  ["plays Harcos", "Harcos 10 10 10 10", NEAR, {}, "kijátszik Harcos -> bela"],
  ["plays Méreg", "Méreg 9 10", NEAR, {}, "kijátszik Méreg -> bela"],
  [
    "plays Mulatság to push a rival past forty",
    "Mulatság 10 10 10",
    `${NEAR} 3`,
    { deck: "9 10" },
    "kijátszik Mulatság",
  ],
  ["plays Bolond", "Bolond 9 10", NEAR, {}, "kijátszik Bolond"],
  ["plays Besúgó for a far better hand", "Besúgó 2", NEAR, {}, "kijátszik Besúgó -> anna, bela"],
  ["wastes no Harcos on an empty hand", "Harcos 9 10", "", {}, "húz"],
  ["draws two as Kincstárnok", "9 10", SHORT, { ranks: "Kincstárnok" }, "húz 2"],
  ["swaps three as Kereskedő", "20 20 15 15 15", SHORT, { ranks: "Kereskedő", deck: "1 2 2" }, "csere 15, 15, 20"],
  ["takes the extra card as Uzsorás", "10 10 9 1", SHORT, { ranks: "Uzsorás", deck: "9 10" }, "csere 9 +1"],
  ["takes back as Gyógyító", "10 10 10 3", SHORT, { ranks: "Gyógyító", pile: "7" }, "visszahúz"],
  ["counts Felcser's extra points", "10 10 10 6 Dáma", SHORT, { ranks: "Felcser" }, "kijátszik Dáma -> bela"],
  ["counts on Pap's pair", "10 10 Király 4", SHORT, { ranks: "Pap", deck: "Dáma" }, "csere 4"],
  ["uses Koponya when far behind", "1 2", NEAR, { ranks: "Koponya" }, "koponya -> bela"],
  ["uses Pestis when far behind", "1 2", NEAR, { ranks: "Pestis" }, "pestis"],
  ["keeps Pestis when ahead", "10 10 9 8", SHORT, { ranks: "Pestis", deck: "3 3 4" }, "húz"],
  ["spies first", "9 10", SHORT, { ranks: "Kémszem" }, "kémszem -> bela"],
])("it %s", (_, anna, bela, { ranks = "", pile = "", deck }, expected) => {
  const decks = deck === undefined ? {} : { anna: deck };
  expect(moveIn(table({ anna, bela }, { ranks: { anna: ranks }, piles: { anna: pile }, decks }))).toBe(expected);
});

test("it strikes the rival who is nearest", () => {
  expect(moveIn(table({ anna: "Halál 9 10", bela: SHORT, cili: NEAR }))).toBe("kijátszik Halál -> cili");
});

test.each([
  ["Halál", "Élet 10 10 9", "válasz Élet"],
  ["Kaszás", "Tükör 10 10 9", "válasz Tükör"],
  ["Harcos", "Harcos 10 10 9", "válasz Harcos"],
  ["Dáma", "Tükör 10 10 9", "decline"],
  ["Halál", "10 10 9", "decline"],
])("against %s, holding %s: %s", (card, bela, expected) => {
  expect(moveIn(table({ anna: `${card} ${NEAR}`, bela }).begin(`anna: kijátszik ${card} -> bela`))).toBe(expected);
});

test.each([
  ["Tolvaj 10 10 10 3", "7", "", "Tolvaj", "megtart 7"],
  ["Tolvaj 10 10 10 10", "7", "", "Tolvaj", "decline"],
  ["Zsoldos 10 10 10 1", "4 5 8", "", "Zsoldos -> bela", "eldob 8"],
  ["Dáma 10 10 10 4", "3 6 9", "Császárnő", "Dáma -> bela", "elvesz 6 -> bela"],
  ["Király 10 10 10 1", "3 6 9", "Császár", "Király", "elvesz 9 -> bela"],
  ["Vadász 10 10 10 10", "7", "Vadászmester", "Vadász -> bela", "otthagy"],
  ["Vadász 10 10 10 3", "7", "Vadászmester", "Vadász -> bela", "decline"],
])("holding %s against %s, with rank '%s', after %s: %s", (anna, bela, rank, play, expected) => {
  const game = table({ anna, bela }, { ranks: { anna: rank }, asksForAnswers: false });
  expect(moveIn(game.begin(`anna: kijátszik ${play}`))).toBe(expected);
});

test("Koldus and Vándor wait for a card that helps", () => {
  const begging = (bela) => table({ anna: "1 7", bela }, { ranks: { bela: "Koldus" } }).begin("anna: csere 1, 7");
  expect([moveIn(begging("10 10 10 3")), moveIn(begging("10 10 10 10"))]).toEqual(["koldus 7", "decline"]);
  const wandering = (bela) =>
    table({ anna: "Tolvaj 10 9", bela }, { ranks: { bela: "Vándor" }, asksForAnswers: false }).begin(
      "anna: kijátszik Tolvaj",
    );
  expect([moveIn(wandering("2 3")), moveIn(wandering("1 10 10 10 10"))]).toEqual(["vándor -> anna, bela", "decline"]);
});

test("in a team it calls jointly only on a hand that it has seen, and turns nothing back on a teammate", () => {
  const calling = (cili, ranks) => table({ anna: "20 20", bela: SHORT, cili, dani: SHORT }, { teams: 2, ranks });
  expect(moveIn(calling("20 20", {}))).toBe("negyven");
  expect(moveIn(calling("20 20", { anna: "Kémszem" }).play("anna: kémszem -> cili"))).toBe("negyven -> cili");
  expect(moveIn(calling("20 15", { anna: "Kémszem" }).play("anna: kémszem -> cili"))).toBe("negyven");
  const struck = table({ anna: "Halál", bela: SHORT, cili: "Tükör 20 10", dani: SHORT }, { teams: 2 });
  expect(moveIn(struck.begin("anna: kijátszik Halál -> cili"))).toBe("decline");
});

test.each([
  ["10 10 10 10", "1", "negyven"],
  ["10 10 10 9", "", "passz"],
  ["10 10 10 Halál", "1", "húz"],
  ["10 10 9 7 6 1", "1", "csere 7"],
  ["10 10 9 7 5 1", "1", "csere 7"],
])("the baseline with %s and a deck of '%s': %s", (anna, deck, expected) => {
  expect(moveIn(table({ anna, bela: SHORT }, { decks: { anna: deck } }), baselineMove)).toBe(expected);
});
