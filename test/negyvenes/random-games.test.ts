import fc from "fast-check";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { sealedRoll, sealOf } from "../../src/engine/dice.ts";
import { catalogueOf } from "../../src/games/negyvenes/catalogue.ts";
import { mostCopies } from "../../src/games/negyvenes/decks.ts";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { picksOf } from "../../src/games/negyvenes/moves.ts";
import { offeredBy } from "../../src/games/negyvenes/questions.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { STANDARD_RULESET } from "../../src/games/negyvenes/ruleset.ts";
import { teamsInRotation } from "../../src/games/negyvenes/teams.ts";
import { checkRecord } from "../../src/record/check.ts";
import { writeRecord } from "../../src/record/write.ts";
import { legalMoves } from "../support/legal-moves.ts";
import { randomRuleset } from "../support/rulesets.ts";
import { runs } from "../support/seeds.ts";

const MOVE_LIMIT = 20_000;

/** Half of the games are played by the standard rules, and the others by random house rules. */
const rulesets = fc.oneof(fc.constant(STANDARD_RULESET), fc.nat().map(randomRuleset));
const tables = fc.constantFrom([2, 0], [2, 0], [3, 0], [4, 0], [5, 0], [8, 0], [4, 2], [6, 2], [6, 3], [8, 4]);

const games = fc.tuple(rulesets, tables).chain(([ruleset, [count, teams]]) => {
  const catalogue = catalogueOf(ruleset);
  const pool = catalogue.cards.flatMap((card) => Array(mostCopies(catalogue, card)).fill(card));
  const player = fc.record({
    deck: fc.shuffledSubarray(pool, { minLength: 27, maxLength: 27 }),
    ranks: fc.shuffledSubarray([...catalogue.ranks], { minLength: 1, maxLength: 3 }),
  });
  const setup = fc.record({
    players: fc.array(player, { minLength: count, maxLength: count }),
    teams: fc.constant(teamsInRotation(count, teams)),
    first: fc.constantFrom("roll", 0, count - 1),
    asksForAnswers: fc.constant(true),
  });
  const made = { catalogue, rules: rulesFor(ruleset), notation: negyvenes.format.notationFor(ruleset) };
  return fc.tuple(setup, fc.nat()).map(([setup, number]) => ({ ...made, setup, seed: sealOf(String(number)) }));
});

const WEIGHTS = { pass: 0.1, forty: 0.15, play: 3, answer: 3 };

/** Plays random legal moves as a table would, and calls `watch` with every state on the way. */
function playRandomly({ rules, setup, seed }, watch = () => {}) {
  const random = seedrandom(seed);
  const any = (items) => items[Math.floor(random() * items.length)];
  const moves = [];
  let state = rules.start(JSON.parse(JSON.stringify(setup)));
  let rollCount = 0;

  const choose = () => {
    const leaver = Math.floor(random() * state.players.length);
    const resignation = rules.resignation(state);
    if (random() < (state.pending ? 0.01 : 0.002) && !rules.objection(state, leaver, resignation))
      return { seat: leaver, move: resignation };
    const { seat } = rules.waitingFor(state);
    const offered = legalMoves(rules.seatView(state, seat));
    const keyed = [...new Set(offered.map(({ type }) => type))].map((type) => ({
      type,
      key: random() ** (1 / (WEIGHTS[type] ?? 1)),
    }));
    const { type } = keyed.sort((a, b) => b.key - a.key)[0];
    return { seat, move: any(offered.filter((move) => move.type === type)) };
  };

  while (!rules.outcome(state) && moves.length < MOVE_LIMIT) {
    const { seat, move } = rules.automatic(state) ?? choose();
    expect(rules.objection(state, seat, move)).toBeNull();
    const rolls = [];
    const before = state;
    state = rules.play(state, seat, move, (owner, sides, reason) => {
      rollCount += 1;
      rolls.push({ seat: owner, sides, reason, result: sealedRoll(seed, rollCount, sides) });
      return rolls.at(-1).result;
    }).state;
    moves.push({ seat, move, rolls });
    watch(state, { random, any, before });
  }
  return { state, moves };
}

const check = (count, predicate) =>
  fc.assert(fc.property(games, predicate), { seed: 40, numRuns: runs(count), endOnFailure: true });

test("every game ends, and no card appears or vanishes", () => {
  const kinds = new Set();
  check(75, (game) => {
    const { catalogue } = game;
    const all = catalogue.sorted(game.setup.players.flatMap(({ deck }) => deck)).join();
    const { state, moves } = playRandomly(game, ({ players, pending }) => {
      // Inside a steal, cards are held aside.
      if (!pending)
        expect(catalogue.sorted(players.flatMap(({ deck, hand, pile }) => [...deck, ...hand, ...pile])).join()).toBe(
          all,
        );
    });
    expect(state.result).not.toBeNull();
    for (const { move } of moves) kinds.add(move.type);
  });
  expect([...kinds].sort().join(" ")).toBe(
    "answer deal decline discard draw forty keep koldus leave pass play resign resignLater spy swap take takeBack takeBlind use vandor",
  );
});

test("a move leaves the state before it as it was, and a state survives JSON", () => {
  check(25, (game) => {
    let snapshot = null;
    playRandomly(game, (state, { before }) => {
      if (snapshot) expect(JSON.stringify(before)).toBe(snapshot);
      snapshot = JSON.stringify(state);
      if (state.pending) expect(JSON.parse(snapshot)).toStrictEqual(state);
    });
  });
});

/** Moves that differ only in the order of their cards or targets are one move. */
function identity(move) {
  const sorted = (list) => list?.map((item) => item.card ?? item).sort();
  return JSON.stringify({ ...move, cards: sorted(move.cards), targets: sorted(move.targets), with: sorted(move.with) });
}

test("every offered move is accepted and can be played, and no other is accepted", () => {
  let accepted = 0;
  check(30, (game) => {
    const { rules, catalogue } = game;
    playRandomly(game, (state, { random, any }) => {
      if (state.phase !== "play" || random() > 0.3) return;
      const count = state.players.length;
      const seat = random() < 0.7 ? rules.waitingFor(state).seat : Math.floor(random() * count);
      const view = rules.seatView(state, seat);
      const offered = legalMoves(view);
      for (const move of offered.filter(() => random() < 0.3)) {
        expect(rules.objection(state, seat, move)).toBeNull();
        rules.play(state, seat, move, (_, sides) => sides);
      }

      const near = [
        ...view.own.hand,
        ...(view.own.question ? offeredBy(view.own.question) : []),
        any(catalogue.cards),
        any(catalogue.cards),
      ];
      const [card, someone] = [() => any(near), () => Math.floor(random() * (count + 1))];
      const several = (make) => Array.from({ length: Math.floor(random() * 5.3) }, make);
      const guesses = () => [
        { type: "draw", count: any([0, 1, 2, 3, 4]) },
        { type: "swap", cards: several(() => ({ card: card() })), extra: any([0, 0, 1, 2]) },
        { type: "play", pick: { card: card() }, targets: several(someone) },
        { type: "takeBack", from: someone() },
        {
          type: "use",
          rank: any([...view.players[seat].ranks, any(catalogue.ranks)]),
          targets: several(someone).slice(2),
        },
        { type: "spy", target: someone() },
        { type: "forty", with: several(someone) },
        { type: any(["answer", "keep", "koldus"]), cards: [{ card: card() }], seats: [] },
        { type: any(["discard", "leave"]), cards: picksOf(several(card)), seats: [] },
        { type: "take", cards: [{ card: card() }], seats: [someone()] },
        { type: "takeBlind", cards: [], seats: [someone()] },
        { type: "vandor", cards: [], seats: [someone(), someone()] },
        { type: any(["pass", "decline", "deal"]) },
      ];
      const known = new Set(offered.map(identity));
      for (const guess of [...guesses(), ...guesses(), ...guesses()]) {
        const isAccepted = rules.objection(state, seat, guess) === null;
        if (isAccepted !== known.has(identity(guess))) expect.fail(`${JSON.stringify(guess)} accepted: ${isAccepted}`);
        if (isAccepted) accepted += 1;
      }
    });
  });
  expect(accepted).toBeGreaterThan(1000);
});

test("the exported record replays to the same state", () => {
  check(60, (game) => {
    const { notation } = game;
    const { state, moves } = playRandomly(game);
    const players = game.setup.players.map((_, seat) => ({ name: `Játékos: ${seat % 3}`, deck: null }));
    const record = writeRecord(notation, { seal: sealOf(game.seed), ...game, players, moves }, "whole");
    const report = checkRecord(record, [negyvenes]);
    expect(report.faults).toEqual([]);
    expect(report).toMatchObject({ verdict: "clean", winners: state.result.winners, summary: notation.summary(state) });
  });
});

test("the computer's move is legal in every position", () => {
  check(20, (game) => {
    const { rules } = game;
    playRandomly(game, (state, { random }) => {
      const seat = rules.waitingFor(state)?.seat;
      if (seat === undefined || rules.automatic(state) || random() > 0.3) return;
      expect(rules.objection(state, seat, rules.computerMove(rules.seatView(state, seat)))).toBeNull();
    });
  });
});

test("whom an action asks, and what the table sees meanwhile, does not depend on what the others hold", () => {
  let compared = 0;
  check(60, (game) => {
    const { rules, catalogue } = game;
    playRandomly(game, (state, { any }) => {
      const { question, before, actor, action, choices } = state.pending ?? {};
      if (question?.type !== "answer" || choices.length > 0) return;
      const players = before.players.map((player, seat) =>
        seat === actor ? player : { ...player, hand: player.hand.map(() => any(catalogue.cards)) },
      );
      const other = rules.play({ ...before, players, leaving: state.leaving }, actor, action, () => 1).state;
      expect(rules.tableView(other)).toEqual(rules.tableView(state));
      compared += 1;
    });
  });
  expect(compared).toBeGreaterThan(300);
});
