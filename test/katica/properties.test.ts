import fc from "fast-check";
import { expect, test } from "vitest";
import { BOX } from "../../src/games/katica/box.ts";
import { exposedKinds, hiddenCount, layOut } from "../../src/games/katica/layout.ts";
import { legalPlays } from "../../src/games/katica/legal-moves.ts";
import { traded } from "../../src/games/katica/moves.ts";
import { rules } from "../../src/games/katica/rules.ts";
import { runs } from "../support/seeds.ts";
import { anyhow, playOut, position, randomMove } from "./position.ts";

const players = fc.integer({ min: 2, max: 4 });
const pieces = (maxLength) => fc.array(fc.constantFrom(1, 2, 3), { maxLength });

function census({ players, deck, played, row, supply }) {
  const all = (what, ...loose) => [...loose.flat(), ...players.flatMap((player) => player[what])].sort().join();
  return [all("hand", deck, played), all("bugs", row), all("tufts", supply)];
}

test("every game ends, with all 36 cards, 18 bugs and 32 tufts accounted for after each move", () => {
  const full = census(rules.start({ players: 2, first: 0, box: BOX }));
  expect(full.map((list) => list.split(",").length)).toEqual([36, 18, 32]);
  const seen = new Set();
  fc.assert(
    fc.property(players, fc.nat(), (count, seed) => {
      const watch = ({ state, events }, before) => {
        expect(census(state)).toEqual(full);
        expect(census(before)).toEqual(full);
        if (rules.waitingFor(state)?.kind === "turn")
          expect(state.players.every(({ hand, resigned }) => hand.length === (resigned ? 0 : 4))).toBe(true);
        expect(state.players.flatMap(({ hand }) => hand)).not.toContain("nagyító");
        for (const { event } of events) seen.add(before.scared.length > 0 ? `${event.type} in a choice` : event.type);
      };
      expect(playOut({ players: count }, seed, anyhow, { watch }).state.turnsPlayed).toBeLessThanOrEqual(300);
    }),
    { seed: 6, numRuns: runs(60) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["reshuffled", "cut", "resigned", "resigned in a choice"]));
});

test("states, moves and events survive JSON, and playing changes no earlier state", () => {
  for (const count of [2, 3, 4]) {
    const steps = [];
    const watch = (step) => steps.push([step, JSON.stringify(step)]);
    const { moves } = playOut({ players: count }, count, anyhow, { watch });
    for (const [step, json] of steps) expect(JSON.parse(json)).toStrictEqual(step);
    expect(JSON.parse(JSON.stringify(moves))).toStrictEqual(moves);
  }
});

test("a game in which everyone times out is drawn", () => {
  const { state } = playOut({ players: 3 }, 1, (now, seat) => ({ seat, move: rules.waitingFor(now).fallback }));
  expect(state).toMatchObject({ turnsPlayed: 300, result: { winners: [] } });
});

/** The bugs left exposed by every way to hand out the tufts. */
function everyLayout([bug, ...bugs], tufts) {
  if (bug === undefined) return [[]];
  return [
    ...everyLayout(bugs, tufts).map((exposed) => [bug, ...exposed]),
    ...tufts.flatMap((tuft, place) => (tuft >= bug ? everyLayout(bugs, tufts.toSpliced(place, 1)) : [])),
  ];
}

test("the layout, and the bugs that a nagyító may take, agree with trying every layout", () => {
  fc.assert(
    fc.property(pieces(5), pieces(6), (bugs, tufts) => {
      const layouts = everyLayout(bugs, tufts);
      const fewest = Math.min(...layouts.map(({ length }) => length));
      const exposable = new Set(layouts.filter(({ length }) => length === fewest).flat());
      expect(hiddenCount({ bugs, tufts })).toBe(bugs.length - fewest);
      expect(exposedKinds({ bugs, tufts })).toEqual([...exposable].sort());
      const shown = (what) => layOut({ bugs, tufts }).flatMap((spot) => spot[what] ?? []);
      expect([shown("bug").sort(), shown("tuft").sort()]).toEqual([bugs.toSorted(), tufts.toSorted()]);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("két fűcsomó offers each outcome that the rules allow exactly once", () => {
  const trades = [0, 1, 2].flatMap((from) => [1, 2, 3].map((to) => ({ from, to })));
  const growths = trades.flatMap((first) => [[first], ...trades.map((second) => [first, second])]);
  fc.assert(
    fc.property(pieces(4), pieces(5), (tufts, supply) => {
      const game = position([{ tufts: tufts.join("") }, {}], { supply });
      const outcome = (move) => traded(tufts, move.trades).join("");
      const allowed = growths
        .map((growth) => ({ type: "grow", card: "két fűcsomó", trades: growth }))
        .filter((move) => rules.objection(game.state, 0, move) === null);
      const offered = legalPlays(game.view()).filter(({ type, card }) => type === "grow" && card === "két fűcsomó");
      expect(offered.map(outcome).sort()).toEqual([...new Set(allowed.map(outcome))].sort());
    }),
    { seed: 6, numRuns: 200 },
  );
});

test.each([
  [2, 0.85],
  [4, 0.7],
])("among %i players, the computer beats random play", (count, share) => {
  const games = Array.from({ length: 100 }, (_, seed) =>
    playOut({ players: count }, seed, (state, seat, random) => {
      const view = rules.seatView(state, seat);
      return { seat, move: seat === 0 ? rules.computerMove(view) : randomMove(view, random) };
    }),
  );
  expect(games.filter(({ state }) => state.result.winners[0] === 0).length / games.length).toBeGreaterThan(share);
});

test("the computer takes a win, and otherwise cuts a rival who is about to win", () => {
  const rival = { bugs: "1111", tufts: "111" };
  const choice = (me) => rules.computerMove(position([{ hand: ["olló"], ...me }, {}, rival]).view());
  expect(choice({ bugs: "1112", tufts: "1111" })).toMatchObject({ type: "grow" });
  expect(choice({ tufts: "3333" })).toMatchObject({ type: "cut", target: 2 });
});
