import { describe, expect, test } from "vitest";
import { toldTo } from "../../src/engine/rules.ts";
import { Rivals } from "../../src/games/negyvenes/computer/rivals.ts";
import { Showdown } from "../../src/games/negyvenes/computer/showdown.ts";
import { legalReplies } from "../../src/games/negyvenes/legal-moves.ts";
import { DECLINE, picksOf, without } from "../../src/games/negyvenes/moves.ts";
import { byShowdownRank } from "../../src/games/negyvenes/outcome.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { shownHand } from "../../src/games/negyvenes/total.ts";
import { countTo, groupBy } from "../../src/lib/lists.ts";
import { rulesetOf } from "../support/rulesets.ts";
import { table } from "../support/table.ts";

// The oracle plays a few moves through the real rules with every roll and every reply. The games in which Anna was
// shown the same are all that she can take for possible.

const [ANNA, BELA, CILI, DANI] = [0, 1, 2, 3];
const plays = (seat, card, ...targets) => ({ seat, moves: () => [{ type: "play", pick: { card }, targets }] });
const draws = (seat) => ({ seat, moves: () => [{ type: "draw", count: 1 }] });
const swapsAny = (seat) => ({
  seat,
  moves: (hand) => [...new Set(hand)].map((card) => ({ type: "swap", cards: picksOf([card]), extra: 0 })),
});
const LOOKS = { ...plays(ANNA, "Király"), isUnanswered: true };

/** Every way in which a move, and all that it asks, can go. */
function* waysOf(rules, game, seat, move, rolls = []) {
  let [rolled, open] = [0, 0];
  const { state, events } = rules.play(game.state, seat, move, (_, sides) => {
    if (rolled === rolls.length) open = sides;
    return rolls[rolled++] ?? 1;
  });
  for (let roll = 1; roll <= open; roll += 1) yield* waysOf(rules, game, seat, move, [...rolls, roll]);
  if (open > 0) return;
  const question = state.pending?.question;
  const memory = [...game.memory, toldTo(ANNA, events)];
  const shown = game.shown + JSON.stringify([memory.at(-1), question?.seat === ANNA && question]);
  if (!question) yield { state, memory, shown };
  for (const reply of question ? [DECLINE, ...legalReplies(rules.seatView(state, question.seat))] : [])
    yield* waysOf(rules, { state, memory, shown }, question.seat, reply);
}

/** For each thing that Anna can have been shown: what the computer makes of it, and the games that fit. */
function positionsAfter(hands, steps, options = {}) {
  const rules = rulesFor(options.ruleset ?? STANDARD_RULESET);
  const { state } = table(hands, options);
  const drew = state.players.map(({ hand }, seat) => ({ type: "drew", seat, count: hand.length - 2 }));
  let games = [{ state, memory: [[{ type: "dealt" }, ...drew]], shown: "" }];
  for (const { seat, moves, isUnanswered } of steps)
    games = games.flatMap((game) => {
      const setup = { ...state.setup, asksForAnswers: !isUnanswered };
      const up = { ...game, state: { ...game.state, setup, turn: seat, actionsLeft: 1 } };
      return moves(game.state.players[seat].hand).flatMap((move) => [...waysOf(rules, up, seat, move)]);
    });
  return [...groupBy(games, ({ shown }) => shown).values()].map((alike) => {
    const open = rules.seatView(alike[0].state, ANNA);
    const view = { ...open, players: open.players.map((player, seat) => ({ ...player, passed: seat !== ANNA })) };
    return { view, rivals: new Rivals(view, alike[0].memory), states: alike.map((game) => game.state) };
  });
}

const distinct = (hands) => [...new Set(hands.map((cards) => cards.toSorted().join(" ")))].sort();

/** The totals with which Anna's pass is called a sure win, and those with which it wins every game that fits. */
function sureTotals({ view, rivals, states }) {
  const showdown = new Showdown(view, rivals);
  const hands = states.flatMap((state) => rivals.seats.map((seat) => shownHand(view.catalogue, state, seat)));
  const [best] = hands.sort(byShowdownRank);
  return {
    called: countTo(80).filter((total) => showdown.isSureAt(total)),
    truly: countTo(80).filter((total) => byShowdownRank({ total, cards: view.own.hand }, best) < 0),
  };
}

describe("it rules out exactly the hands that a careful player can", () => {
  const VANDOR = (...names) => ({ ranks: Object.fromEntries(names.map((name) => [name, "Vándor"])) });
  const THIEVES = { anna: "Király 7 8", bela: "Zsoldos 9", cili: "20 10 7 7 2" };
  const TOLVAJ = { anna: "Király 7 8", bela: "Tolvaj 20", cili: "15 7 2", dani: "7 2" };

  test.each([
    ["after a steal between rivals", THIEVES, [LOOKS, plays(BELA, "Zsoldos", CILI)]],
    ["after a steal from several players", TOLVAJ, [LOOKS, plays(BELA, "Tolvaj")]],
    ["after its own Vándor", TOLVAJ, [LOOKS, plays(BELA, "Tolvaj")], VANDOR("anna")],
    ["after a victim's Vándor", THIEVES, [LOOKS, plays(BELA, "Zsoldos", CILI)], VANDOR("cili")],
    ["after a Vándor took one of its cards", THIEVES, [LOOKS, plays(BELA, "Zsoldos", ANNA)], VANDOR("cili")],
    [
      "after a Vándor in its own steal",
      { ...THIEVES, anna: "Király Zsoldos" },
      [LOOKS, plays(ANNA, "Zsoldos", CILI)],
      VANDOR("bela"),
    ],
    [
      "after it stole from everyone and kept all",
      { anna: "Király Szarka", bela: "20 9 3", cili: "9 3" },
      [LOOKS, plays(ANNA, "Szarka")],
      { ruleset: rulesetOf("Újlap Szarka: 1 pont; cél többiek; elhúzás 1") },
    ],
    [
      "after a steal that was turned back",
      { anna: "Király 7 8", bela: "Tolvaj 20 4", cili: "15 7", dani: "7 2 Tükör" },
      [LOOKS, plays(BELA, "Tolvaj")],
    ],
    [
      "when a look at the thief tells what the victim has left",
      { ...THIEVES, anna: "Király Dáma" },
      [LOOKS, plays(BELA, "Zsoldos", CILI), plays(ANNA, "Dáma", BELA)],
    ],
    [
      "when the thief later shows a stolen card",
      { anna: "Király 7", bela: "Dáma 9", cili: "20 10 9 2" },
      [LOOKS, plays(BELA, "Dáma", CILI), swapsAny(BELA)],
      { decks: { bela: "" }, ranks: { bela: "Császárnő" } },
    ],
    [
      "when hands are exchanged after a steal",
      { ...THIEVES, anna: "Király Besúgó 7", dani: "Besúgó 4" },
      [LOOKS, plays(BELA, "Zsoldos", CILI), plays(DANI, "Besúgó", CILI, DANI), plays(ANNA, "Besúgó", ANNA, BELA)],
    ],
  ])("%s", (_, hands, steps, options) => {
    const positions = positionsAfter(hands, steps, options);
    expect(positions.length).toBeGreaterThan(1);
    for (const position of positions) {
      const { rivals, states } = position;
      for (const seat of rivals.seats) {
        const { cases, isExact } = rivals.hands[seat];
        expect([distinct(cases.map(({ guess }) => guess.known)), isExact]).toEqual([
          distinct(states.map(({ players }) => players[seat].hand)),
          true,
        ]);
      }
      const { called, truly } = sureTotals(position);
      expect(called).toEqual(truly);
    }
  });

  /** A deck with each card that a legal one can still hold beside this hand. */
  const anyCardBeside = (hand) =>
    STANDARD_RULESET.cards
      .map(({ name }) => name)
      .filter((name) => hand.split(" ").filter((card) => card === name).length < 2)
      .join(" ");

  test.each([
    ["of an unseen card that may have become a thief's third copy", "4", [plays(BELA, "Dáma", CILI)], "Császárnő"],
    ["of a card that cannot be a third copy", "10 9 9 3", [], ""],
    ["of a card that can be a second copy", "10 10 9 2", [], ""],
    ["of a card that may complete a pair", "Király 10 10", [], "Pap"],
    ["of a card that can complete no pair", "10 10 1", [], "Pap"],
  ])("%s", (_, cili, steps, rank) => {
    const options = { ranks: { bela: rank }, decks: { cili: anyCardBeside(cili) } };
    for (const position of positionsAfter(
      { anna: "Király 7", bela: steps.length > 0 ? "Dáma 10 9 9 3" : "9", cili },
      [LOOKS, draws(CILI), ...steps],
      options,
    )) {
      const { called, truly } = sureTotals(position);
      expect(called).toEqual(truly);
    }
  });
});

describe("where it knows less than a player can, it says so, and rules out nothing that is possible", () => {
  const check = (positions) => {
    for (const { rivals, states } of positions)
      for (const seat of rivals.seats) {
        const { cases, isExact } = rivals.hands[seat];
        const hands = states.map(({ players }) => players[seat].hand);
        const fits = (hand) => cases.some(({ guess }) => without(guess.known, hand).length === 0);
        expect(hands.filter((hand) => !fits(hand))).toEqual([]);
        if (isExact) expect(distinct(cases.map(({ guess }) => guess.known))).toEqual(distinct(hands));
      }
    return new Set(positions.map(({ rivals }) => rivals.seats.every((seat) => rivals.hands[seat].isExact)));
  };

  test("when only the order of its Tolvaj's cards told whose each was", () => {
    const hands = { anna: "Király Tolvaj", bela: "20 7 2", cili: "15 7 2" };
    expect(check(positionsAfter(hands, [LOOKS, plays(ANNA, "Tolvaj")]))).toEqual(new Set([true, false]));
  });

  test("when a steal can have gone in too many ways", () => {
    const hands = { anna: "Király 7", bela: "Szarka 2", cili: "1 2 3 4 5 6 7", dani: "8 9 10 15 20 Dáma Halál" };
    const ruleset = rulesetOf("Újlap Szarka: 1 pont; cél többiek; elhúzás 2");
    const game = table(hands, { ruleset, asksForAnswers: false });
    const drew = game.state.players.map(({ hand }, seat) => ({ type: "drew", seat, count: hand.length - 2 }));
    game.play("anna: kijátszik Király", "bela: kijátszik Szarka");
    const rivals = new Rivals(game.view("anna"), [[{ type: "dealt" }, ...drew], toldTo(ANNA, game.events)]);
    expect(check([{ rivals, states: [game.state] }])).toEqual(new Set([false]));
  });
});
