import { describe, expect, test } from "vitest";
import { table } from "../support/table.ts";

const annaAs = (rank, hands, options = {}) => table(hands, { ranks: { anna: rank }, ...options });

test("Kereskedő swaps up to 3 cards", () => {
  const hands = { anna: "4 5 6 7", bela: "" };
  expect(table(hands).refuses("anna: csere 4, 5, 6")).toBe("swapCount");
  expect(annaAs("Kereskedő", hands).refuses("anna: csere 4, 5, 6, 7")).toBe("swapCount");
  expect(annaAs("Kereskedő", hands).play("anna: csere 4, 5, 6").hand("anna")).toBe("7 1 1 2");
});

test("Vadászmester may leave the card on the pile, and take one more action", () => {
  const hunt = () => annaAs("Vadászmester", { anna: "Vadász", bela: "9" });
  const left = hunt().play("anna: kijátszik Vadász -> bela", "anna: otthagy");
  expect([left.pile("bela"), left.hand("anna"), left.up()]).toEqual(["9", "", "anna"]);
  const taken = hunt().play("anna: kijátszik Vadász -> bela");
  expect([taken.hand("anna"), taken.up()]).toEqual(["9", "bela"]);
});

test("Uzsorás draws one card more in a swap, if the deck has it", () => {
  const hands = { anna: "9", bela: "" };
  expect(table(hands).refuses("anna: csere 9 +1")).toBe("needsRank");
  expect(annaAs("Uzsorás", hands, { decks: { anna: "5" } }).refuses("anna: csere 9 +1")).toBe("deckTooSmall");
  expect(annaAs("Uzsorás", hands).play("anna: csere 9 +1").hand("anna")).toBe("1 1");
});

describe("Vándor", () => {
  const ranks = { cili: "Vándor" };

  test("once, takes a blind pick of what was stolen from a named victim, on the thief's roll", () => {
    const game = table({ anna: "Zsoldos Tolvaj", bela: "2 4 6 8", cili: "" }, { ranks }).dice(1, 1, 1, 2);
    game.play("anna: kijátszik Zsoldos -> bela", "cili: vándor -> anna, bela");
    expect([game.hand("cili"), game.hand("anna"), game.rolled.at(-1)]).toEqual(["4", "Tolvaj 2 6", "anna d3"]);
    game.play("bela: húz", "cili: húz", "anna: kijátszik Tolvaj");
    expect(game.asked.filter((question) => question === "cili vandor")).toHaveLength(1);
  });

  test("it is not asked after a Vadász, or while passed", () => {
    expect(
      table({ anna: "Vadász", bela: "2", cili: "" }, { ranks }).play("anna: kijátszik Vadász -> bela").asked,
    ).toEqual(["bela answer"]);
    const passed = table({ cili: "", anna: "Zsoldos", bela: "2" }, { ranks }).play(
      "cili: passz",
      "anna: kijátszik Zsoldos -> bela",
    );
    expect(passed.asked).not.toContain("cili vandor");
  });
});

test("Császárnő steals one chosen card of the hand that her Dáma saw, the older of two", () => {
  const game = annaAs("Császárnő", { anna: "Dáma", bela: "7 3 7" }).play(
    "anna: kijátszik Dáma -> bela",
    "anna: elvesz 7 -> bela",
  );
  expect([game.hand("anna"), game.hand("bela")]).toEqual(["7", "3 7"]);
});

test("Császár steals one chosen card from one of the hands that his Király saw, and a Vándor may take it", () => {
  const game = table({ anna: "Király", bela: "7", cili: "9 2" }, { ranks: { anna: "Császár", bela: "Vándor" } });
  game.play("anna: kijátszik Király", "anna: elvesz 9 -> cili", "bela: vándor -> anna, cili");
  expect([game.hand("anna"), game.hand("bela"), game.hand("cili"), game.rolled]).toEqual(["", "7 9", "2", ["anna d1"]]);
});

describe("Bárd", () => {
  test("calls forty out of turn, even while passed; outside team play the table calls", () => {
    const game = annaAs("Bárd", { anna: "20 15 4", bela: "Mulatság" }).play("anna: passz", "bela: kijátszik Mulatság");
    expect(game.winners()).toBeUndefined();
    expect(game.auto().winners()).toEqual(["anna"]);
  });

  test("of two, the first in seat order from whoever acted last wins", () => {
    const game = table(
      { anna: "20 15 4", bela: "Mulatság", cili: "20 15 4" },
      { ranks: { anna: "Bárd", cili: "Bárd" } },
    );
    expect(game.play("anna: passz", "bela: kijátszik Mulatság").auto().winners()).toEqual(["cili"]);
  });

  test("not inside an action, and not while poisoned", () => {
    const game = table({ anna: "Méreg", bela: "1", cili: "20 20" }, { ranks: { cili: "Bárd" } }).begin(
      "anna: kijátszik Méreg -> cili",
    );
    expect(game.refuses("cili: negyven")).toBe("actionPending");
    expect(game.play().refuses("cili: negyven")).toBe("poisoned");
    expect(game.auto().winners()).toBeUndefined();
  });

  test("in a team the Bárd calls for themself", () => {
    const game = table({ anna: "1", bela: "20 20", cili: "1", dani: "1" }, { ranks: { bela: "Bárd" }, teams: 2 });
    expect(game.auto().state.scores).toEqual([0, 0]);
    expect(game.play("bela: negyven").state.scores).toEqual([0, 1]);
  });
});

describe("Koldus", () => {
  test("once, takes a card that has just been discarded", () => {
    const game = table({ anna: "9 4", bela: "" }, { ranks: { bela: "Koldus" } }).play(
      "anna: csere 9",
      "bela: koldus 9",
    );
    expect([game.hand("bela"), game.pile("anna")]).toEqual(["9", ""]);
    expect(game.play("bela: húz", "anna: csere 4").asked).toEqual(["bela koldus"]);
  });

  test("the actor is asked first; of two with one name the later goes", () => {
    const game = table({ anna: "Harcos", bela: "Harcos" }, { ranks: { anna: "Koldus", bela: "Koldus" } });
    game.play("anna: kijátszik Harcos -> bela", "bela: válasz Harcos", "anna: koldus Harcos");
    expect([game.pile("anna"), game.pile("bela"), game.asked.slice(1)]).toEqual([
      "Harcos",
      "",
      ["anna koldus", "bela koldus"],
    ]);
  });

  test("a card that a Vadász took no longer lies there", () => {
    const game = table({ anna: "Vadász", bela: "9" }, { ranks: { bela: "Koldus" }, asksForAnswers: false }).begin(
      "anna: kijátszik Vadász -> bela",
    );
    expect([game.refuses("bela: koldus 9"), game.refuses("bela: koldus Vadász")]).toEqual(["notOffered", undefined]);
  });
});

test("Felcser counts 1 more for each card of their own hand", () => {
  const game = annaAs("Felcser", { anna: "10 Dáma 3", bela: "10" });
  expect([game.total("anna"), game.total("bela")]).toEqual([17, 10]);
});

test("Gyógyító takes back the top card of their own pile, at most once a turn", () => {
  const game = annaAs("Gyógyító", { anna: "Bolond", bela: "" }, { piles: { anna: "7", bela: "3" } });
  expect(game.refuses("anna: visszahúz -> bela")).toBe("needsRank");
  expect(game.play("anna: kijátszik Bolond", "anna: visszahúz").hand("anna")).toBe("Bolond");
  expect(game.objection("anna: visszahúz")).toEqual({ code: "oneTakeBack", basis: "house" });
});

test("Koponya, once, resets its owner and then another player, who may answer with Élet but not Tükör", () => {
  const game = annaAs("Koponya", { anna: "9", bela: "Tükör" }).begin("anna: koponya -> bela");
  expect(game.objection("bela: válasz Tükör")).toMatchObject({ code: "badAnswer", basis: "ruling" });
  expect(game.play().rolled).toEqual(["anna d27", "anna d26", "bela d27", "bela d26"]);
  expect(game.play("bela: húz").refuses("anna: koponya -> bela")).toBe("rankSpent");
});

test("Varázsló takes back the top card of anyone's pile", () => {
  const game = annaAs("Varázsló", { anna: "", bela: "" }, { piles: { bela: "3 8" } });
  expect(game.refuses("anna: visszahúz")).toBe("pileEmpty");
  expect([game.play("anna: visszahúz -> bela").hand("anna"), game.pile("bela")]).toEqual(["8", "3"]);
});

test("Pap makes each Király and Dáma pair 20 for everyone, 22 with Felcser, even after resigning", () => {
  const game = table(
    { anna: "", bela: "Király Dáma Király Dáma Dáma", cili: "Király Dáma" },
    { ranks: { anna: "Pap", cili: "Felcser" } },
  );
  game.play("anna: felad");
  expect([game.total("bela"), game.total("cili")]).toEqual([41, 22]);
});

test("Kincstárnok may draw 2", () => {
  const hands = { anna: "", bela: "" };
  expect(table(hands).refuses("anna: húz 2")).toBe("needsRank");
  expect(annaAs("Kincstárnok", hands).refuses("anna: húz 3")).toBe("drawCount");
  expect(annaAs("Kincstárnok", hands).play("anna: húz 2").hand("anna")).toBe("1 1");
});

test("Kémszem names a player before their first action, and sees that hand on their own turns", () => {
  const game = annaAs("Kémszem", { anna: "", bela: "9 4" }).play("anna: kémszem -> bela");
  expect([game.up(), game.view("anna").own.spied.cards]).toEqual(["anna", ["4", "9"]]);
  expect(game.play("anna: húz").view("anna").own.spied).toBeNull();
  expect(game.play("bela: húz").view("anna").own.spied.cards).toEqual(["1", "4", "9"]);
  expect(
    annaAs("Kémszem", { anna: "", bela: "" }).play("anna: húz", "bela: húz").refuses("anna: kémszem -> bela"),
  ).toBe("spyTooLate");
});

test("Pestis, once, resets everyone who does not answer with Élet", () => {
  const game = annaAs("Pestis", { anna: "9", bela: "Élet 8", cili: "7" }).play("anna: pestis", "bela: válasz Élet");
  expect(["anna", "bela", "cili"].map(game.hand)).toEqual(["1 1", "8", "1 1"]);
  expect(game.play("bela: húz", "cili: húz").refuses("anna: pestis")).toBe("rankSpent");
});
