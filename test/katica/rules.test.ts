import { describe, expect, test } from "vitest";
import { BOX, checkBox } from "../../src/games/katica/box.ts";
import { rules } from "../../src/games/katica/rules.ts";
import { copiesIn } from "../../src/lib/lists.ts";
import { position } from "./position.ts";

describe("the box", () => {
  test("holds the assumed split", () => {
    expect(Object.values(BOX).map(Object.values)).toEqual([
      [6, 4, 10, 8, 4, 4],
      [6, 6, 6],
      [14, 10, 8],
    ]);
  });

  test.each([
    [{ cards: { ...BOX.cards, olló: 5 } }, "37 cards"],
    [{ tufts: { ...BOX.tufts, nagy: 7 } }, "31 tufts"],
    [{ bugs: { katica: 12, krumplibogár: 6, szarvasbogár: 0 } }, "one bug of each kind"],
    [{ bugs: { katica: 12, krumplibogár: 6 } }, "szarvasbogár"],
    [{ cards: { ...BOX.cards, olló: -1, nagyító: 9 } }, "olló"],
    [{ cards: { ...BOX.cards, "egy fűcsomó": 0, "két fűcsomó": 0, nagyító: 22 } }, "too few cards to deal"],
  ])("a wrong one is refused on load: %#", (change, why) => {
    expect(() => checkBox({ ...BOX, ...change })).toThrow(new RegExp(`assets/katica.json[^]*${why}`));
  });
});

describe("the deal", () => {
  function deal(setup, roll) {
    const rolls = [];
    const before = rules.start({ first: 0, box: BOX, ...setup });
    const { state } = rules.play(before, 0, rules.automatic(before).move, (seat, sides, reason) => {
      rolls.push(`${seat} d${sides} ${reason}`);
      return roll(sides);
    });
    return { state, rolls };
  }

  test("the row starts with one bug of each kind, and the die lays out the rest", () => {
    expect(deal({ players: 2 }, () => 1).state.row.join("")).toBe("123111112222233333");
    expect(deal({ players: 2 }, (sides) => sides).state.row.join("")).toBe("123333332222211111");
  });

  test("everyone gets four cards, and even the highest rolls deal no nagyító", () => {
    const { state, rolls } = deal({ players: 4 }, (sides) => sides);
    expect(state.players.map(({ hand }) => hand.length)).toEqual([4, 4, 4, 4]);
    expect(copiesIn(state.deck, "nagyító")).toBe(4);
    expect([rolls[0], rolls[14], rolls[15], rolls.at(-1)]).toEqual([
      "0 d15 bogársor",
      "0 d1 bogársor",
      "0 d32 osztás",
      "3 d17 osztás",
    ]);
  });

  test("the agreed player starts, or the first roll picks one", () => {
    expect(deal({ players: 3, first: 1 }, () => 1).state.turn).toBe(1);
    const { state, rolls } = deal({ players: 3, first: "roll" }, (sides) => sides);
    expect([state.turn, rolls[0]]).toEqual([2, "0 d3 kezdés"]);
  });
});

describe("a turn", () => {
  test("is one card played and one drawn, and then the next seat is up", () => {
    const game = position([{ hand: ["egy bogár"] }, {}, {}], { draws: ["olló"] }).play("anna: egy bogár");
    expect(game.state.players[0].hand).toEqual(["egy fűcsomó", "két fűcsomó", "egy fűcsomó", "olló"]);
    expect([game.state.played, game.waiting().seat]).toEqual([["egy bogár"], 1]);
  });

  test("needs the turn and the card", () => {
    const game = position([{}, {}]);
    expect(game.objection("béla: eldob egy fűcsomó")).toBe("notYourTurn");
    expect(game.objection("anna: egy bogár")).toBe("notHeld");
    expect(game.objection("anna: visszatesz katica")).toBe("notAsked");
  });

  test.each(["egy bogár", "három bogár", "egy fűcsomó", "két fűcsomó", "olló"])("%s may have no effect", (card) => {
    const game = position([{ hand: [card] }, { tufts: "1" }]).play(`anna: eldob ${card}`);
    expect([game.bugs(), game.tufts(), game.state.played]).toEqual([["", ""], ["", "1"], [card]]);
  });

  test("that times out discards the oldest card", () => {
    expect(position([{ hand: ["olló"] }, {}]).waiting().fallback).toEqual({ type: "discard", card: "olló" });
  });

  test("draws from the played cards once the deck is empty", () => {
    const changes = { deck: [], played: ["olló", "három bogár"], draws: ["olló"] };
    const game = position([{}, {}], changes).play("anna: eldob egy fűcsomó");
    expect(game.events.map(({ type }) => type)).toEqual(["discarded", "reshuffled", "drew"]);
    expect(game.state).toMatchObject({ deck: ["három bogár", "egy fűcsomó"], played: [] });
  });
});

describe("bug cards", () => {
  test("egy bogár takes the first of the row", () => {
    const game = position([{ hand: ["egy bogár"] }, {}], { row: "312" });
    expect(game.objection("anna: egy bogár 2")).toBe("outOfReach");
    game.play("anna: egy bogár");
    expect([game.bugs()[0], game.state.row.slice(0, 2)]).toEqual(["3", [1, 2]]);
  });

  test("három bogár takes any of the first three, from its very place", () => {
    const game = position([{ hand: ["három bogár"] }, {}], { row: "3132" });
    expect(game.offered("kijátszik három bogár")).toEqual(["1", "2", "3"]);
    expect([0, 4].map((place) => game.objection(`anna: három bogár ${place}`))).toEqual(["outOfReach", "outOfReach"]);
    game.play("anna: három bogár 3");
    expect([game.bugs()[0], game.state.row.slice(0, 3)]).toEqual(["3", [3, 1, 2]]);
  });

  test("nobody takes more bugs than the goal", () => {
    const anna = (bugs) => ({ hand: ["egy bogár"], bugs });
    expect(position([anna("1111"), {}, {}]).objection("anna: egy bogár")).toBe("enoughBugs");
    expect(position([anna("1111"), {}]).objection("anna: egy bogár")).toBeNull();
    expect(position([anna("11111"), {}]).objection("anna: egy bogár")).toBe("enoughBugs");
  });
});

describe("tuft cards", () => {
  test("egy fűcsomó is one step, and the old tuft goes back", () => {
    const game = position([{ tufts: "321" }, {}]);
    expect(game.offered("kijátszik egy fűcsomó")).toEqual(["új kicsi", "kicsi -> közepes", "közepes -> nagy"]);
    for (const wrong of ["új közepes", "nagy -> közepes", "kicsi -> kicsi"])
      expect(game.objection(`anna: egy fűcsomó ${wrong}`)).toBe("steps");
    game.play("anna: egy fűcsomó kicsi -> közepes");
    expect(game.tufts()[0]).toBe("322");
    expect([1, 2, 3].map((size) => copiesIn(game.state.supply, size))).toEqual([14, 8, 7]);
  });

  test.each([
    ["", "új kicsi, új kicsi", "11"],
    ["", "új közepes", "2"],
    ["", "új kicsi, kicsi -> közepes", "2"],
    ["", "új kicsi", "1"],
    ["1", "kicsi -> nagy", "3"],
    ["22", "közepes -> nagy, közepes -> nagy", "33"],
    ["2", "új kicsi, közepes -> nagy", "31"],
  ])("két fűcsomó on '%s': %s", (tufts, growth, after) => {
    expect(position([{ tufts }, {}]).play(`anna: két fűcsomó ${growth}`).tufts()[0]).toBe(after);
  });

  test("két fűcsomó is no more than two steps, on tufts that one has", () => {
    const game = position([{ tufts: "2" }, {}]);
    expect(game.objection("anna: két fűcsomó új nagy")).toBe("steps");
    expect(game.objection("anna: két fűcsomó közepes -> nagy, közepes -> nagy")).toBe("noSuchTuft");
  });

  test("only the size that a choice ends in must be in the supply", () => {
    const game = position([{ tufts: "1" }, {}], { supply: [3, 1] });
    expect(game.offered("kijátszik két fűcsomó")).toEqual(["kicsi -> nagy", "új kicsi"]);
    expect(game.objection("anna: két fűcsomó új kicsi, új kicsi")).toBe("supply");
  });
});

describe("olló", () => {
  test.each([
    ["nagy", "221"],
    ["közepes", "311"],
    ["kicsi", "32"],
  ])("shrinks a %s tuft", (tuft, after) => {
    const game = position([{ hand: ["olló"] }, { tufts: "321" }]).play(`anna: olló ${tuft} -> béla`);
    expect([game.tufts()[1], game.state.supply.length]).toEqual([after, 32 - after.length]);
  });

  test("cuts only another's tuft, to a size that the supply has", () => {
    const game = position([{ hand: ["olló"], tufts: "1" }, { tufts: "31" }], { supply: [3] });
    expect(game.offered("kijátszik olló")).toEqual(["kicsi -> Béla"]);
    expect(game.objection("anna: olló kicsi -> anna")).toBe("target");
    expect(game.objection("anna: olló közepes -> béla")).toBe("noSuchTuft");
    expect(game.objection("anna: olló nagy -> béla")).toBe("supply");
  });
});

describe("nagyító", () => {
  const drawn = (seats, draws = ["nagyító", "olló"]) =>
    position(seats, { draws, turn: 1 }).play("béla: eldob egy fűcsomó");

  test("sends back one exposed bug each, from the drawer on, and the drawer draws again", () => {
    const game = drawn([{ bugs: "11" }, { bugs: "2", tufts: "1" }, { bugs: "3" }, { bugs: "1", tufts: "3" }]);
    expect([game.bugs(), game.state.row.slice(-3)]).toEqual([
      ["1", "", "", "1"],
      [2, 3, 1],
    ]);
    expect([game.state.players[1].hand.at(-1), game.state.played]).toEqual(["olló", ["egy fűcsomó", "nagyító"]]);
    expect(game.waiting()).toMatchObject({ seat: 2, kind: "turn" });
  });

  test("a second one strikes again", () => {
    expect(drawn([{ bugs: "111" }, {}], ["nagyító", "nagyító", "olló"]).bugs()[0]).toBe("1");
  });

  test("asks nobody whose small bug is hidden in every best layout", () => {
    expect(drawn([{ bugs: "13", tufts: "2" }, {}]).bugs()[0]).toBe("1");
  });

  test("asks when best layouts leave different kinds exposed, and everything else waits", () => {
    const game = drawn([{ bugs: "2" }, {}, { bugs: "123", tufts: "31" }]);
    expect(game.waiting()).toEqual({ seat: 2, kind: "choice", fallback: { type: "return", bug: 3 } });
    expect(game.offered("visszatesz")).toEqual(["krumplibogár", "szarvasbogár"]);
    expect(game.objection("cili: visszatesz katica")).toBe("notExposed");
    expect(game.objection("cili: eldob egy fűcsomó")).toBe("choicePending");
    expect(game.objection("anna: visszatesz krumplibogár")).toBe("choicePending");
    expect([game.bugs()[0], game.state.players[1].hand.length]).toEqual(["2", 3]);
    game.play("cili: visszatesz krumplibogár");
    expect([game.bugs(), game.state.players[1].hand.length]).toEqual([["", "", "13"], 4]);
    expect(game.waiting()).toMatchObject({ seat: 2, kind: "turn" });
  });

  test.each([
    ["cili", { seat: 0, kind: "turn" }, 4],
    ["anna", { seat: 2, kind: "choice" }, 3],
    ["béla", { seat: 2, kind: "choice" }, 0],
  ])("%s may resign while Cili is asked", (leaver, waiting, drawersCards) => {
    const game = drawn([{ bugs: "2" }, {}, { bugs: "13" }]).play(`${leaver}: felad`);
    expect(game.waiting()).toMatchObject(waiting);
    expect(game.state.players[1].hand).toHaveLength(drawersCards);
  });

  test("goes on without a drawer who resigned", () => {
    const game = drawn([{ bugs: "2" }, {}, { bugs: "13" }]).play("béla: felad", "cili: visszatesz katica");
    expect([game.bugs(), game.state.players[1].hand, game.waiting().seat]).toEqual([["", "", "3"], [], 2]);
  });
});

describe("the end", () => {
  test("four hidden bugs win at once, before any draw", () => {
    const game = position([{ bugs: "1123", tufts: "321" }, {}, {}]).play("anna: egy fűcsomó új kicsi");
    expect([game.state.result, game.state.players[0].hand.length]).toEqual([{ ending: "hidden", winners: [0] }, 3]);
    expect([game.waiting(), game.objection("béla: felad")]).toEqual([null, "over"]);
  });

  test("two players need five, and a bug that sticks out does not count", () => {
    expect(position([{ bugs: "1123", tufts: "321" }, {}]).play("anna: egy fűcsomó új kicsi").state.result).toBeNull();
    const anna = { hand: ["egy bogár"], bugs: "1111", tufts: "21111" };
    expect(position([anna, {}], { row: "3" }).play("anna: egy bogár").state.result).toBeNull();
    expect(position([anna, {}], { row: "2" }).play("anna: egy bogár").state.result.winners).toEqual([0]);
  });

  test("after 300 turns it is a draw, but the 300th can still win", () => {
    const seats = [{}, { bugs: "1111", tufts: "111" }, {}];
    const late = () => position(seats, { turnsPlayed: 298 }).play("anna: eldob egy fűcsomó");
    expect(late().play("béla: eldob egy fűcsomó").state.result).toEqual({ ending: "tooLong", winners: [] });
    expect(late().play("béla: egy fűcsomó új kicsi").state.result.winners).toEqual([1]);
  });

  test("a resigned player's pieces go back, their seat is skipped, and the last one left wins", () => {
    const game = position([{ hand: ["olló"] }, { bugs: "31", tufts: "2" }, {}]).play("béla: felad");
    expect([game.state.row.slice(-2), game.state.supply.length, game.state.played.length]).toEqual([[3, 1], 32, 4]);
    expect([game.objection("béla: felad"), game.objection("anna: olló közepes -> béla")]).toEqual([
      "resigned",
      "target",
    ]);
    expect([game.play("anna: eldob olló").waiting().seat, game.view().goal]).toEqual([2, 4]);
    expect(game.play("cili: felad").state.result).toEqual({ ending: "lastLeft", winners: [0] });
  });
});
