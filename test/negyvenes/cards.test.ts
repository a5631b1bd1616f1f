import { describe, expect, test } from "vitest";
import { table } from "../support/table.ts";

test("15 and 20 count their face value and cannot be played", () => {
  const game = table({ anna: "15 20 5", bela: "1" });
  expect(game.total("anna")).toBe(40);
  expect([game.refuses("anna: kijátszik 15"), game.refuses("anna: kijátszik 20")]).toEqual([
    "notPlayable",
    "notPlayable",
  ]);
});

describe("Vadász", () => {
  test("another player discards a blind pick, on their own roll, and you take it", () => {
    const game = table({ anna: "Vadász 3", bela: "4 9 Dáma" }).dice(2).play("anna: kijátszik Vadász -> bela");
    expect([game.hand("anna"), game.hand("bela"), game.pile("bela")]).toEqual(["3 9", "4 Dáma", ""]);
    expect(game.rolled).toEqual(["bela d3"]);
  });

  test("an empty hand is a legal target, and gives no card and no roll", () => {
    const game = table({ anna: "Vadász", bela: "" }).play("anna: kijátszik Vadász -> bela");
    expect([game.hand("anna"), game.rolled, game.asked]).toEqual(["", [], []]);
  });

  test("it is not for oneself", () => {
    expect(table({ anna: "Vadász", bela: "1" }).refuses("anna: kijátszik Vadász -> anna")).toBe("aim.another");
  });
});

test("Dáma shows one other hand, in catalogue order, to her player alone", () => {
  const game = table({ anna: "Dáma", bela: "Király 9 4", cili: "2" }).play("anna: kijátszik Dáma -> bela");
  expect([game.seenBy("anna"), game.seenBy("cili")]).toEqual([["bela: 4 9 Király"], []]);
});

test("Király shows every other hand", () => {
  const game = table({ anna: "Király", bela: "9", cili: "2" }).play("anna: kijátszik Király");
  expect(game.seenBy("anna")).toEqual(["bela: 9", "cili: 2"]);
});

describe("Halál", () => {
  test("the victim discards their hand in catalogue order and draws 2", () => {
    const game = table({ anna: "Halál", bela: "Dáma 9 4" }).play("anna: kijátszik Halál -> bela");
    expect([game.pile("bela"), game.hand("bela")]).toEqual(["4 9 Dáma", "1 1"]);
  });

  test("on oneself nobody is asked, and a short deck gives what it can", () => {
    const game = table({ anna: "Halál 7", bela: "9" }, { decks: { anna: "3" } }).play("anna: kijátszik Halál -> anna");
    expect([game.pile("anna"), game.hand("anna"), game.asked, game.rolled]).toEqual(["Halál 7", "3", [], ["anna d1"]]);
  });
});

test("Mulatság: everyone draws 1, you first; nobody is asked, and nobody wakes", () => {
  const game = table({ anna: "5", bela: "Mulatság", cili: "Tükör" }).play("anna: passz", "bela: kijátszik Mulatság");
  expect(game.rolled).toEqual(["bela d27", "cili d27", "anna d27"]);
  expect([game.asked, game.passed("anna"), game.hand("anna")]).toEqual([[], true, "5 1"]);
});

describe("Börtön", () => {
  test("it adds up: one turn is missed for each", () => {
    const game = table({ anna: "Bolond Börtön Börtön", bela: "9" });
    game.play(
      "anna: kijátszik Bolond",
      "anna: kijátszik Börtön -> bela",
      "anna: kijátszik Börtön -> bela",
      "anna: húz",
    );
    expect(game.up()).toBe("anna");
    expect(game.play("anna: húz").up()).toBe("bela");
  });

  test("a passed player serves it too, and stays passed", () => {
    const game = table({ anna: "9", bela: "Börtön Vadász" }).play("anna: passz", "bela: kijátszik Börtön -> anna");
    expect(game.passed("anna")).toBe(true);
    expect(game.play("bela: kijátszik Vadász -> anna").up()).toBe("anna");
  });
});

describe("Tolvaj", () => {
  const hands = { anna: "Tolvaj", bela: "9", cili: "7", dani: "3" };

  test("steals from everyone; one is kept, and the rest go on the thief's pile in catalogue order", () => {
    const game = table(hands).play("anna: kijátszik Tolvaj", "anna: megtart 7");
    expect([game.hand("anna"), game.pile("anna"), game.hand("bela")]).toEqual(["7", "Tolvaj 3 9", ""]);
  });

  test("by default nothing is kept, and only a stolen card can be", () => {
    expect(table(hands).play("anna: kijátszik Tolvaj").pile("anna")).toBe("Tolvaj 3 7 9");
    expect(() => table(hands).play("anna: kijátszik Tolvaj", "anna: megtart 8")).toThrow("notOffered");
  });
});

describe("Kaszás", () => {
  test("resets an opponent, and Élet is no answer to it", () => {
    const game = table({ anna: "Kaszás", bela: "Élet 9" }).begin("anna: kijátszik Kaszás -> bela");
    expect(game.objection("bela: válasz Élet")).toMatchObject({ code: "badAnswer", basis: "ruling" });
    expect(game.play().hand("bela")).toBe("1 1");
  });

  test("it is not for oneself or a teammate", () => {
    const game = table({ anna: "Kaszás", bela: "1", cili: "1", dani: "1" }, { teams: 2 });
    expect(["anna", "cili", "dani"].map((name) => game.refuses(`anna: kijátszik Kaszás -> ${name}`))).toEqual([
      "aim.opponent",
      "aim.opponent",
      undefined,
    ]);
  });
});

describe("Bolond", () => {
  test("gives two more actions this turn", () => {
    const game = table({ anna: "Bolond", bela: "9" }).play("anna: kijátszik Bolond", "anna: húz");
    expect(game.up()).toBe("anna");
    expect(game.play("anna: húz").up()).toBe("bela");
  });

  test("a pass ends the turn, whatever actions were left", () => {
    expect(table({ anna: "Bolond", bela: "9" }).play("anna: kijátszik Bolond", "anna: passz").up()).toBe("bela");
  });
});

describe("Harcos", () => {
  test("another player discards 3 blind picks, in the order rolled", () => {
    const game = table({ anna: "Harcos", bela: "2 4 6 8" }).dice(4, 1, 2).play("anna: kijátszik Harcos -> bela");
    expect([game.pile("bela"), game.hand("bela")]).toEqual(["8 2 6", "4"]);
  });

  test("answered with a Harcos, it strikes its sender", () => {
    const game = table({ anna: "Harcos 4 9", bela: "Harcos 7" }).play(
      "anna: kijátszik Harcos -> bela",
      "bela: válasz Harcos",
    );
    expect([game.hand("anna"), game.hand("bela")]).toEqual(["", "7"]);
  });

  test("whoever answers last wins the duel", () => {
    const game = table({ anna: "Harcos Tükör 9", bela: "Harcos 7" });
    game.play("anna: kijátszik Harcos -> bela", "bela: válasz Harcos", "anna: válasz Tükör");
    expect([game.hand("anna"), game.hand("bela")]).toEqual(["9", ""]);
  });
});

describe("Zsoldos", () => {
  test("steals 3; the thief discards any, in the order given, and keeps the rest in the order taken", () => {
    const game = table({ anna: "Zsoldos", bela: "8 2 6 4" }).play(
      "anna: kijátszik Zsoldos -> bela",
      "anna: eldob 6, 2",
    );
    expect([game.hand("anna"), game.pile("anna"), game.hand("bela")]).toEqual(["8", "Zsoldos 6 2", "4"]);
  });

  test("answered with a Zsoldos, it robs its sender; a Harcos is no answer", () => {
    const game = table({ anna: "Zsoldos 9 3", bela: "Zsoldos Harcos" }).begin("anna: kijátszik Zsoldos -> bela");
    expect(game.refuses("bela: válasz Harcos")).toBe("badAnswer");
    expect(game.play("bela: válasz Zsoldos").hand("bela")).toBe("Harcos 9 3");
  });
});

describe("Tükör", () => {
  test("it is only an answer", () => {
    expect(table({ anna: "Tükör", bela: "1" }).refuses("anna: kijátszik Tükör -> bela")).toBe("onlyAnswer");
  });

  test("the actor's effect comes first, then each mirror's on the actor alone", () => {
    const game = table({ anna: "Tolvaj", bela: "Tükör 4", cili: "9" });
    game.play("anna: kijátszik Tolvaj", "bela: válasz Tükör", "anna: megtart 9", "bela: megtart 9");
    expect([game.hand("anna"), game.hand("bela"), game.hand("cili")]).toEqual(["", "4 9", ""]);
  });

  test("one player's exchange ends before the next is asked, whatever they hold", () => {
    const game = table({ anna: "Király 2", bela: "Tükör", cili: "9", dani: "" }).play(
      "anna: kijátszik Király",
      "bela: válasz Tükör",
    );
    expect(game.asked).toEqual(["bela answer", "anna answer", "cili answer"]);
    expect([game.seenBy("anna"), game.seenBy("bela")]).toEqual([["cili: 9", "dani: "], ["anna: 2"]]);
  });

  test("the mirror uses their own ranks, but Vadászmester only on its owner's turn", () => {
    const ranks = { bela: "Császárnő Vadászmester" };
    const queen = table({ anna: "Dáma 8", bela: "Tükör" }, { ranks });
    expect(
      queen.play("anna: kijátszik Dáma -> bela", "bela: válasz Tükör", "bela: elvesz 8 -> anna").hand("bela"),
    ).toBe("8");
    const hunter = table({ anna: "Vadász 8", bela: "Tükör" }, { ranks }).play(
      "anna: kijátszik Vadász -> bela",
      "bela: válasz Tükör",
    );
    expect([hunter.hand("bela"), hunter.asked]).toEqual(["8", ["bela answer", "anna answer"]]);
  });

  test("answering wakes a passed player", () => {
    expect(
      table({ anna: "Tükör", bela: "Dáma" })
        .play("anna: passz", "bela: kijátszik Dáma -> anna", "anna: válasz Tükör")
        .up(),
    ).toBe("anna");
  });

  test("nobody is asked at a base table", () => {
    expect(
      table({ anna: "Király", bela: "9" }, { asksForAnswers: false }).play("anna: kijátszik Király").asked,
    ).toEqual([]);
  });
});

describe("Besúgó", () => {
  const hands = { anna: "Besúgó 1", bela: "9 Tükör 2", cili: "7 Tükör" };
  const after = (...lines) => {
    const game = table(hands).play(...lines);
    return ["anna", "bela", "cili"].map(game.hand);
  };

  test("two players exchange hands as they are", () => {
    expect(after("anna: kijátszik Besúgó -> bela, cili")).toEqual(["1", "7 Tükör", "9 Tükör 2"]);
  });

  test("the actor takes the place of whoever turned it back", () => {
    expect(after("anna: kijátszik Besúgó -> bela, cili", "bela: válasz Tükör")).toEqual(["7 Tükör", "9 2", "1"]);
  });

  test("with the actor in both places, nothing happens", () => {
    expect(after("anna: kijátszik Besúgó -> anna, bela", "bela: válasz Tükör")).toEqual(["1", "9 2", "7 Tükör"]);
    expect(after("anna: kijátszik Besúgó -> bela, cili", "bela: válasz Tükör", "cili: válasz Tükör")).toEqual([
      "1",
      "9 2",
      "7",
    ]);
  });

  test("it takes two different players, and does not wake an empty hand", () => {
    expect(table(hands).refuses("anna: kijátszik Besúgó -> bela, bela")).toBe("aim.pair");
    const game = table({ anna: "", bela: "Besúgó 5" }).play("anna: passz", "bela: kijátszik Besúgó -> anna, bela");
    expect([game.hand("anna"), game.passed("anna")]).toEqual(["5", true]);
  });
});

test("Élet cancels a Halál that points at its holder, also one that was turned back", () => {
  const saved = table({ anna: "Halál", bela: "Élet 9" }).play("anna: kijátszik Halál -> bela", "bela: válasz Élet");
  expect([saved.hand("bela"), saved.rolled]).toEqual(["9", []]);
  const back = table({ anna: "Halál Élet 3", bela: "Tükör 9" }).play(
    "anna: kijátszik Halál -> bela",
    "bela: válasz Tükör",
    "anna: válasz Élet",
  );
  expect([back.hand("anna"), back.hand("bela")]).toEqual(["3", "9"]);
});

test("Orgyilkos: everyone else discards all but their numbers, in catalogue order", () => {
  const game = table({ anna: "Orgyilkos Dáma", bela: "Élet 20 Vadász 3" }).play("anna: kijátszik Orgyilkos");
  expect([game.hand("anna"), game.hand("bela"), game.pile("bela")]).toEqual(["Dáma", "20 3", "Vadász Élet"]);
});

describe("Méreg", () => {
  test("another player's next action must be a pass, an ordinary one, which the table makes", () => {
    const game = table({ anna: "Méreg", bela: "20 20" }).play("anna: kijátszik Méreg -> bela");
    expect([game.refuses("bela: húz"), game.refuses("bela: negyven")]).toEqual(["poisoned", "poisoned"]);
    expect([game.auto().passed("bela"), game.up()]).toEqual([true, "anna"]);
  });

  test("it waits for a passed player to wake", () => {
    const game = table({ anna: "9", bela: "Méreg Vadász" }).play(
      "anna: passz",
      "bela: kijátszik Méreg -> anna",
      "bela: kijátszik Vadász -> anna",
    );
    expect(game.refuses("anna: húz")).toBe("poisoned");
  });
});
