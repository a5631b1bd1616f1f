import { describe, expect, test } from "vitest";
import { toldTo } from "../../src/engine/rules.ts";
import { judge } from "../../src/games/negyvenes/coach/judge.ts";
import { reopening } from "../../src/games/negyvenes/coach/open-action.ts";
import { reasonFor } from "../../src/games/negyvenes/coach/reasons.ts";
import { computerMove } from "../../src/games/negyvenes/computer/computer.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { BASE_DECK, notation } from "../support/standard.ts";
import { table } from "../support/table.ts";

const NAMES = ["anna", "bela", "cili", "dani"];
const FRIENDLY = { asksForAnswers: true };

/** Plays the lines from a position, and gives what the coach makes of them for Anna. Decks are what the hands leave. */
function after(hands, lines, options = {}) {
  const deckLeftBy = (hand) => hand.reduce((deck, card) => deck.toSpliced(deck.indexOf(card), 1), BASE_DECK).join(" ");
  const decks = Object.fromEntries(Object.entries(hands).map(([name, hand]) => [name, deckLeftBy(hand.split(" "))]));
  const game = table(hands, { asksForAnswers: false, ...options, decks: { ...decks, ...options.decks } });
  const drew = Object.values(hands).map((hand, seat) => ({ type: "drew", seat, count: hand.split(" ").length - 2 }));
  const seen = [{ before: game.view("anna"), after: game.view("anna"), events: [{ type: "dealt" }, ...drew] }];
  for (const line of lines) {
    const [name, written] = line.split(": ");
    const seat = NAMES.indexOf(name);
    const move =
      written === "-" ? { type: "decline" } : notation.readMove(written, seat, (who) => NAMES.indexOf(who.trim()));
    game.apply({ seat, move });
    const events = toldTo(0, game.events.splice(0));
    seen.push({ before: seen.at(-1).after, after: game.view("anna"), events, chosen: seat === 0 ? move : undefined });
  }
  const write = (move) => notation.writeMove(move, 0, NAMES) ?? "-";
  return {
    game,
    hint() {
      const [view, memory] = [game.view("anna"), seen.map(({ events }) => events)];
      const move = computerMove(view, memory);
      return `${write(move)}: ${translate(translators.en, reasonFor(move, view, memory, NAMES))}`;
    },
    judged: () => judge(seen),
    canJudgeLast: () => reopening(seen, seen.length - 1) !== undefined,
    /** The miss in the last line of Anna's. */
    miss() {
      const last = seen.findLastIndex(({ chosen }) => chosen);
      const miss = judge(seen).misses.find(({ index }) => index === last);
      return miss && { ...miss, better: write(miss.better) };
    },
  };
}

/** Anna draws the 1 that her deck starts with, and Béla passes. */
const BELA_PASSES = ["anna: húz", "bela: passz"];

describe("once the rival has passed", () => {
  const AT_39 = { anna: "10 10 9 9", bela: "4 5" };

  test("a pass at 39 against two base cards is the hint, and no mistake", () => {
    expect(after(AT_39, BELA_PASSES).hint()).toBe(
      "passz: everyone else has passed, and no hand that they can hold beats your 39",
    );
    expect(after(AT_39, [...BELA_PASSES, "anna: passz"]).judged().misses).toEqual([]);
  });

  test("where two special cards could make 40, it is the hint too, but not called sure", () => {
    expect(after(AT_39, BELA_PASSES, FRIENDLY).hint()).toMatch(/^passz: .*your 39 wins about 99%/);
    expect(after(AT_39, [...BELA_PASSES, "anna: passz"], FRIENDLY).miss()).toBeUndefined();
  });

  test("a win is sure only beyond all that their cards can make", () => {
    const hintAt = (anna, options) => after({ anna, bela: "4 5" }, BELA_PASSES, options).hint();
    expect(hintAt("10 10")).toMatch(/^passz: .*no hand that they can hold beats your 21/);
    expect(hintAt("10 9")).not.toContain("no hand that they can hold");
    const lone = (ruleset) => after({ anna: "10 10 9", bela: "4" }, BELA_PASSES, { ...FRIENDLY, ruleset }).hint();
    expect(lone(undefined)).toContain("no hand that they can hold beats your 30");
    expect(lone(rulesetOf("Újlap Szikla: 30 pont"))).not.toContain("no hand that they can hold");
  });

  test("against a long hand the hint plays on, and passing short is a mistake", () => {
    const hands = { anna: "10 10 9", bela: "10 9 8 5 4 2 1" };
    expect(after(hands, BELA_PASSES).hint()).toMatch(
      /everyone else has passed, but it cannot be sure that a pass wins/,
    );
    const { chance, betterChance } = after(hands, [...BELA_PASSES, "anna: passz"]).miss();
    expect([chance < 0.4, betterChance > 0.9]).toEqual([true, true]);
  });

  test("a hand that was seen decides", () => {
    const hintAgainst = (bela) =>
      after({ anna: "Dáma 10 10 9 8", bela }, ["anna: kijátszik Dáma -> bela", "bela: passz"]).hint();
    expect(hintAgainst("10 9 8 5 4")).toMatch(/^passz: .*beats your 37/);
    expect(hintAgainst("10 9 8 5 6")).toContain("a pass cannot win");
  });

  test("the hint leaves them asleep while its deck can still win, and wakes them when it cannot", () => {
    const lines = ["anna: kijátszik Dáma -> bela", "bela: passz"];
    const hands = { anna: "Dáma Halál 10 9 8", bela: "10 10 9 9 1" };
    expect(after(hands, lines).hint()).not.toContain("kijátszik Halál");
    expect(after(hands, lines, { decks: { anna: "" } }).hint()).toContain("kijátszik Halál -> bela");
  });

  test("a third player who can still call keeps the race on, and a team's showdown wins nothing", () => {
    const hands = { ...AT_39, cili: "10 9 8 7" };
    expect(after(hands, [...BELA_PASSES, "cili: húz"]).hint()).toMatch(/^húz: then 8 of your 22 cards make 40/);
    const lines = [...BELA_PASSES, "cili: passz", "dani: passz"];
    expect(after({ ...hands, dani: "2 3" }, lines, { teams: 2 }).hint()).toMatch(/^húz/);
  });

  test("a pass that stolen cards made sure is not marked", () => {
    const lines = [
      "anna: kijátszik Dáma -> bela",
      "bela: -",
      "bela: passz",
      "anna: kijátszik Zsoldos -> bela",
      "bela: -",
    ];
    const hands = { anna: "Dáma Zsoldos 10 9", bela: "1 1 2 2 3 3 4 Király Király Dáma" };
    const played = after(hands, [...lines, "anna: -", "bela: passz", "anna: passz"], FRIENDLY);
    expect([played.game.winners(), played.miss()]).toEqual([["anna"], undefined]);
    expect(after(hands, [...lines, "anna: -", "bela: passz"], FRIENDLY).hint()).toContain("no hand that they can hold");
  });

  test("a pass is judged after a steal from a hand that was seen", () => {
    const looked = ["anna: kijátszik Dáma -> bela", "bela: -", "bela: passz"];
    const stole = ["anna: kijátszik Zsoldos -> bela", "bela: -", "anna: eldob 1, 1, 2", "bela: passz"];
    const hands = { anna: "Dáma Zsoldos 10 9", bela: "1 1 2 10 10 9 8" };
    expect(after(hands, [...looked, ...stole], FRIENDLY).hint()).toContain("a pass cannot win");
    expect(after(hands, [...looked, ...stole, "anna: passz"], FRIENDLY).miss()).toMatchObject({ chance: 0 });
  });

  test("the cards that a thief kept are known to the one who lost them", () => {
    const lines = [
      "anna: húz",
      "bela: kijátszik Zsoldos -> anna",
      "anna: -",
      "bela: eldob 2",
      "anna: húz",
      "bela: passz",
    ];
    const hands = { anna: "10 9 2 10 8", bela: "Zsoldos" };
    expect(after(hands, lines, FRIENDLY).hint()).toMatch(/^passz: .*no hand that they can hold beats your 20/);
  });
});

describe("after a steal between rivals whose hands were seen", () => {
  const lines = [
    ...["anna: kijátszik Király", "bela: -", "cili: -"],
    ...["bela: kijátszik Zsoldos -> cili", "cili: -", "bela: -", "cili: passz"],
    ...["anna: húz", "bela: passz"],
  ];
  // Béla ends on 24 to 32, and Cili on 2 to 10.
  const rivals = { bela: "Zsoldos 10 9", cili: "1 2 3 8 2" };

  test("a pass that beats every way it can have gone is called sure, and is no mistake", () => {
    const hands = { anna: "Király 10 10 9 3", ...rivals };
    expect(after(hands, lines, FRIENDLY).hint()).toMatch(/^passz: .*no hand that they can hold beats your 33/);
    expect(after(hands, [...lines, "anna: passz"], FRIENDLY).miss()).toBeUndefined();
  });

  test("a pass that loses however it went is marked", () => {
    const hands = { anna: "Király 10 9 3", ...rivals };
    expect(after(hands, lines, FRIENDLY).hint()).toContain("a pass cannot win");
    expect(after(hands, [...lines, "anna: passz"], FRIENDLY).miss()).toMatchObject({ chance: 0 });
  });

  test("a pass is not judged if Kémszem may have shown how it went", () => {
    const [hands, options] = [
      { anna: "Király 10 9 3", ...rivals },
      { ranks: { anna: "Kémszem" }, ...FRIENDLY },
    ];
    const spying = ["anna: kémszem -> cili", ...lines.slice(0, -1), "bela: húz", "anna: húz", "bela: passz"];
    expect(after(hands, [...spying, "anna: passz"], options).miss()).toBeUndefined();
    expect(after(hands, [...spying.slice(1), "anna: passz"], options).miss()).toBeDefined();
  });
});

test("a Bárd who has passed cannot have 40", () => {
  const hands = { anna: "10 10 9 9", bela: "10 9 8 5 4 2" };
  expect(after(hands, BELA_PASSES, { ...FRIENDLY, ranks: { bela: "Bárd" } }).hint()).toContain("no hand that they can");
  expect(after(hands, BELA_PASSES, FRIENDLY).hint()).not.toContain("no hand that they can");
});

describe("a review", () => {
  test("marks a pass at exactly 40, with both chances", () => {
    const miss = after({ anna: "10 10 9 9 2", bela: "10 9 8 5 4" }, ["anna: passz"]).miss();
    expect(miss).toMatchObject({ better: "negyven", betterChance: 1 });
    expect(miss.chance).toBeLessThan(0.2);
  });

  test("gives the same answer each time, whatever the rival held and whatever came", () => {
    const misses = (bela, deck) =>
      after({ anna: "10 10 9 7 3", bela }, ["anna: csere 10, 10"], { decks: { anna: deck } }).judged().misses;
    const first = misses("10 9 8 5 4", "1 1 2 3 4 5 6 8 9 Dáma Dáma Király");
    expect(first).toHaveLength(1);
    expect(misses("1 2 2 Halál 3", "Király Dáma Dáma 9 8 6 5 4 3 2 1 1")).toEqual(first);
  });

  test("in a team match weighs a false call by the match", () => {
    const hands = { anna: "10 10 9 9", bela: "4 5", cili: "6 7", dani: "2 3" };
    const { chance, betterChance } = after(hands, ["anna: negyven"], { teams: 2 }).miss();
    // From −1 to 0, five points before four: 93 of the 256 ways that eight deals can go.
    expect(chance).toBeCloseTo(93 / 256);
    expect(betterChance).toBeGreaterThan(0.5);
  });

  test("marks an answer that was not given, and a stolen card that was thrown away", () => {
    const struck = ["anna: húz", "bela: kijátszik Halál -> anna", "anna: -"];
    const hands = { anna: "Tükör 10 10 9 4", bela: "Halál 10 9 8 5 4" };
    expect(after(hands, struck, FRIENDLY).miss()).toMatchObject({ better: "válasz Tükör" });
    const stole = ["anna: kijátszik Zsoldos -> bela", "bela: -", "anna: eldob 7, 8, 9"];
    const miss = after({ anna: "Zsoldos 10 9 6", bela: "7 8 9 10 6 5 4" }, stole, FRIENDLY).miss();
    expect(miss).toMatchObject({ better: "eldob 9", betterChance: expect.closeTo(0.95, 0.8) });
  });
});

test("an answer that may have been given before an earlier player's was seen is not judged", () => {
  const hands = (bela, cili) => ({ anna: "10 9", bela, cili });
  const askedFirst = after(
    hands("2 3", "Király 4"),
    ["anna: húz", "bela: húz", "cili: kijátszik Király", "anna: -"],
    FRIENDLY,
  );
  const askedSecond = after(
    hands("Király 4", "2 3"),
    ["anna: húz", "bela: kijátszik Király", "cili: -", "anna: -"],
    FRIENDLY,
  );
  expect([askedFirst.canJudgeLast(), askedSecond.canJudgeLast()]).toEqual([true, false]);
});
