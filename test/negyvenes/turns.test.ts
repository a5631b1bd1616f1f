import { describe, expect, test } from "vitest";
import { checkRuleset, STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { table } from "../support/table.ts";

test("a ruleset that is wrong is refused on load, and the place is named", () => {
  const changed = (entry) => () =>
    checkRuleset({ ...STANDARD_RULESET, cards: STANDARD_RULESET.cards.with(13, { name: "Dáma", ...entry }) });
  expect(changed({ points: "1", inBaseDeck: 2 })).toThrow("cards[13].points");
  expect(changed({ points: 1, inBaseDeck: 1 })).toThrow("27 cards");
});

test("a draw takes the rolled entry out of the deck, which is never reshuffled", () => {
  const game = table({ anna: "4", bela: "" }, { decks: { anna: "7 8", bela: "" } })
    .dice(2)
    .play("anna: húz");
  expect([game.hand("anna"), game.rolled, game.refuses("bela: húz")]).toEqual(["4 8", ["anna d2"], "deckTooSmall"]);
});

test("a swap lays cards down in the order given; of two the older leaves, unless the other is named", () => {
  const swap = (line) => table({ anna: "7 2 7 9", bela: "" }).play(line);
  expect([swap("anna: csere 9, 7").hand("anna"), swap("anna: csere 9, 7").pile("anna")]).toEqual(["2 7 1 1", "9 7"]);
  expect(swap("anna: csere 7/2").hand("anna")).toBe("7 2 9 1");
  expect(swap("anna: csere 7, 7/1").hand("anna")).toBe("2 9 1 1");
  for (const cards of ["3", "2, 2", "7/3", "7/2, 7/2"]) expect(() => swap(`anna: csere ${cards}`)).toThrow("notHeld");
});

test("forty is an action of its own, and a false call is refused", () => {
  const game = table({ anna: "20 15 4", bela: "9" });
  expect(game.objection("anna: negyven")).toMatchObject({ code: "notForty", count: 39 });
  expect(game.play("anna: húz").refuses("anna: negyven")).toBe("notYourTurn");
  expect(game.play("bela: húz", "anna: negyven").winners()).toEqual(["anna"]);
  expect(game.refuses("bela: húz")).toBe("over");
});

test("a passed player is skipped until a card leaves their hand; a look does not wake them", () => {
  const game = table({ anna: "9", bela: "Dáma Vadász" }).play("anna: passz", "bela: kijátszik Dáma -> anna");
  expect(game.up()).toBe("bela");
  expect(game.play("bela: kijátszik Vadász -> anna").up()).toBe("anna");
});

describe("the showdown", () => {
  test.each([
    ["nearest to 40", "20 20 1", "20 15 3", ["anna"]],
    ["then the lower total", "20 20 1", "20 15 4", ["bela"]],
    ["then fewer cards", "20 15 3", "20 10 5 3", ["anna"]],
    ["and a tie has no winner", "20 15 3", "20 10 8", []],
  ])("%s", (_, anna, bela, winners) => {
    expect(table({ anna, bela }).play("anna: passz", "bela: passz").winners()).toEqual(winners);
  });

  test("comes after 20 actions a seat in which no card left a deck, counting resigned seats", () => {
    const game = table({ anna: "Dáma", bela: "9", cili: "" }, { ranks: { anna: "Gyógyító" } }).play("cili: felad");
    game.play("anna: kijátszik Dáma -> bela", "bela: passz");
    for (let pair = 0; pair < 28; pair += 1) game.play("anna: visszahúz", "anna: kijátszik Dáma -> bela");
    expect(game.play("anna: visszahúz").winners()).toBeUndefined();
    expect(game.play("anna: kijátszik Dáma -> bela").state.result).toMatchObject({ ending: "stalled", winners: [1] });
    expect(game.objection("anna: visszahúz")).toEqual({ code: "over", basis: "house" });
  });
});

describe("resigning", () => {
  test("ends the turn, nobody can name the player, and the last one left wins", () => {
    const game = table({ anna: "9", bela: "Dáma", cili: "1" }).play("anna: felad");
    expect([game.up(), game.refuses("bela: kijátszik Dáma -> anna"), game.refuses("anna: felad")]).toEqual([
      "bela",
      "targetResigned",
      "resigned",
    ]);
    expect(game.play("cili: felad").winners()).toEqual(["bela"]);
  });

  test("brings the showdown if everyone else has passed", () => {
    expect(
      table({ anna: "9", bela: "1", cili: "20 20" }).play("anna: passz", "bela: passz", "cili: felad").winners(),
    ).toEqual(["anna"]);
  });

  test("inside an action, pending choices take their defaults and it counts afterwards", () => {
    const game = table({ anna: "Zsoldos", bela: "Zsoldos 9", cili: "1" }).begin("anna: kijátszik Zsoldos -> bela");
    game.apply({ seat: 1, move: { type: "resignLater" } });
    game.auto({ bela: { answers: "always" } });
    expect([game.up(), game.state.players[1].resigned]).toEqual(["anna", false]);
    game.play().auto();
    expect([game.hand("anna"), game.up(), game.state.players[1].resigned]).toEqual(["Zsoldos 9", "cili", true]);
  });
});

describe("standing choices", () => {
  const answered = (card, hand, standing) =>
    table({ anna: card, bela: hand }).begin(`anna: kijátszik ${card} -> bela`).auto({ bela: standing });

  test("always prefers Élet, then the duel's own card, then Tükör", () => {
    const always = { answers: "always" };
    expect(answered("Halál", "Tükör Élet", always).pile("bela")).toBe("Élet");
    expect(answered("Harcos", "Tükör Harcos", always).pile("bela")).toBe("Harcos");
    expect(answered("Dáma", "Élet Tükör", always).pile("bela")).toBe("Tükör");
  });

  test("never declines, and ask waits", () => {
    expect(answered("Dáma", "Tükör", { answers: "never" }).seenBy("anna")).toEqual(["bela: Tükör"]);
    expect(answered("Dáma", "Tükör", {}).state.pending.question.seat).toBe(1);
  });

  test("Koldus is never used automatically, but its prompt can be switched off", () => {
    const swapped = (standing) =>
      table({ anna: "9", bela: "" }, { ranks: { bela: "Koldus" } })
        .begin("anna: csere 9")
        .auto({ bela: standing });
    expect(swapped({ answers: "always" }).state.pending.question.type).toBe("koldus");
    expect([swapped({ rankPrompts: false }).state.pending, swapped({ rankPrompts: false }).hand("bela")]).toEqual([
      null,
      "",
    ]);
  });
});

describe("teams", () => {
  const four = (anna, cili, scores = [0, 0], deal = 1) => {
    const game = table({ anna, bela: "1", cili, dani: "1" }, { teams: 2 });
    Object.assign(game.state, { scores, deal });
    return game;
  };
  const laidDown = (game) =>
    game.events.find(({ event }) => event.type === "called").event.hands.map(({ seat }) => seat);

  test.each([
    ["a plain call", "20 20", "9", "negyven", 1, [0]],
    ["a plain call when the whole team has 40", "20 20", "20 20", "negyven", 2, [0, 2]],
    ["a joint call", "20 20", "20 20", "negyven -> cili", 4, [0, 2]],
    ["a joint call with a teammate short", "20 20", "9", "negyven -> cili", -1, [0, 2]],
    ["a false plain call", "9", "20 20", "negyven", -1, [0]],
  ])("%s", (_, anna, cili, call, points, shown) => {
    const game = four(anna, cili).play(`anna: ${call}`);
    expect([game.state.scores, laidDown(game)]).toEqual([[points, 0], shown]);
  });

  test("a joint call names only teammates", () => {
    for (const named of ["bela", "anna", "cili, cili"])
      expect(four("20 20", "9").refuses(`anna: negyven -> ${named}`)).toBe("notTeammates");
  });

  test("a showdown scores nothing, and the next deal starts afresh one seat on", () => {
    const game = four("20 20", "9").play("anna: passz", "bela: passz", "cili: passz", "dani: passz").auto();
    expect([game.state.scores, game.state.deal, game.up(), game.hand("anna")]).toEqual([[0, 0], 2, "bela", "1 1"]);
  });

  test("the match ends at as many points as players, at minus that, by a resignation, or after 30 deals", () => {
    expect(four("20 20", "9", [3, 3]).play("anna: negyven").winners()).toEqual(["anna", "cili"]);
    expect(four("9", "9", [-3, -3]).play("anna: negyven").winners()).toEqual(["bela", "dani"]);
    expect(four("9", "9", [3, 0]).play("cili: felad").winners()).toEqual(["bela", "dani"]);
    expect(four("20 20", "9", [0, 2], 30).play("anna: negyven").winners()).toEqual(["bela", "dani"]);
    expect(four("20 20", "9", [0, 1], 30).play("anna: negyven").winners()).toEqual([]);
    expect(four("20 20", "9", [0, 1], 29).play("anna: negyven").winners()).toBeUndefined();
  });
});
