import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { firstInBracket } from "../../src/features/championships/rules/knockout.ts";
import { prizesOf } from "../../src/features/championships/rules/prizes.ts";
import { duePairings } from "../../src/features/championships/rules/rounds.ts";
import { standingsOf } from "../../src/features/championships/rules/standings.ts";
import { defaultRounds } from "../../src/features/championships/rules/swiss.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const fieldOf = (size) => range(size).map((id) => ({ id, isDropped: false }));
const bout = (round, players, winnerId) => ({
  round,
  slot: null,
  players,
  winnerId,
  by: players.length > 1 ? "play" : "bye",
  gameWinners: [],
});

/** Plays to the end with random results, no-shows and drops. `look` sees each round before it is added. */
function playOut(terms, size, seed, look = () => {}, trouble = 0.08) {
  const random = seedrandom(`${terms.format} ${size} ${seed}`);
  const draw = { rounds: defaultRounds(size), cut: null, ...terms, field: fieldOf(size), matches: [] };
  for (let due = duePairings(draw); due.length > 0; due = duePairings(draw)) {
    look(due, draw);
    for (const pairing of due) {
      const there = pairing.players.filter(
        (id) => !draw.field[id].isDropped && (pairing.players.length === 1 || random() > trouble),
      );
      const winnerId = there[Math.floor(random() * there.length)] ?? null;
      draw.matches.push({ ...bout(pairing.round, pairing.players, winnerId), slot: pairing.slot });
    }
    for (const contender of draw.field) contender.isDropped ||= random() < trouble;
  }
  return draw;
}

/** Rematches, second byes, the bye's score, squared differences: the first that differs decides. */
function costOf(pairs, { matches, field }) {
  const wins = (id) => matches.filter(({ winnerId }) => winnerId === id).length;
  const byes = (id) => matches.filter(({ by, winnerId }) => by === "bye" && winnerId === id).length;
  const fewest = Math.min(...field.flatMap(({ id, isDropped }) => (isDropped ? [] : byes(id))));
  const [bye] = pairs.find(({ length }) => length === 1) ?? [];
  const real = pairs.filter(({ length }) => length === 2);
  return [
    real.filter((pair) => matches.some(({ players }) => pair.every((id) => players.includes(id)))).length,
    bye === undefined ? 0 : Number(byes(bye) > fewest),
    bye === undefined ? 0 : wins(bye),
    real.reduce((sum, [a, b]) => sum + (wins(a) - wins(b)) ** 2, 0),
  ].reduce((total, part) => total * 1000 + part);
}

function everyPairing(ids) {
  if (ids.length === 0) return [[]];
  const without = (...gone) => everyPairing(ids.filter((id) => !gone.includes(id)));
  if (ids.length % 2 === 1) return ids.flatMap((id) => without(id).map((rest) => [[id], ...rest]));
  return ids.slice(1).flatMap((id) => without(ids[0], id).map((rest) => [[ids[0], id], ...rest]));
}

test.each(range(9).map((index) => index + 2))("a Swiss of %i is paired as well as trying all can", (size) => {
  for (const seed of range(4))
    playOut({ format: "swiss", rounds: size - 1 }, size, seed, (due, draw) => {
      const ids = draw.field.flatMap(({ id, isDropped }) => (isDropped ? [] : id));
      const best = Math.min(...everyPairing(ids).map((pairs) => costOf(pairs, draw)));
      expect(
        costOf(
          due.map(({ players }) => players),
          draw,
        ),
      ).toBe(best);
    });
});

test.each([
  ["swiss", null],
  ["swiss", 8],
  ["knockout", null],
])("%s with cut %s pairs each who is in once, nobody who left, and pays by place", (format, cut) => {
  for (const size of [...range(19).map((index) => index + 2), 31, 33, 64, 97, 128]) {
    const draw = playOut({ format, cut }, size, 1, (due, now) => {
      const paired = due.flatMap(({ players }) => players).sort();
      const stillIn = standingsOf(now).flatMap(({ id, isIn }) => (isIn ? id : []));
      const isCut = format === "swiss" && due[0].round === now.rounds + 1;
      expect(paired).toEqual((isCut ? stillIn.slice(0, cut) : stillIn).sort());
    });
    const standings = standingsOf(draw);
    const inCut = new Set(draw.matches.flatMap(({ slot, players }) => (slot === null ? [] : players)));
    expect(standings.slice(0, inCut.size).every(({ id }) => inCut.has(id))).toBe(true);
    for (const { id, points } of standings)
      expect(points).toBe(3 * draw.matches.filter(({ winnerId }) => winnerId === id).length);
    const places = standings.map(({ place }) => place);
    const paid = prizesOf(1001, [50, 30, 20], places).reduce((sum, gold) => sum + gold);
    expect(1001 - paid).toBeGreaterThanOrEqual(0);
    expect(1001 - paid).toBeLessThan(places.filter((place) => place === 1).length);
  }
});

test("in a league of 2 to 16 everyone meets everyone once, and a round off scores nothing", () => {
  for (const size of range(15).map((index) => index + 2)) {
    const { matches } = playOut({ format: "league" }, size, 1);
    const fixtures = matches.map(({ players }) => players.toSorted().join());
    expect([new Set(fixtures).size, fixtures.length]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    const turns = matches.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`));
    expect(new Set(turns).size).toBe(2 * fixtures.length);
  }
});

test("a bracket gives the byes to the best, and keeps the best two in different halves", () => {
  for (const size of range(126).map((index) => index + 3)) {
    const round = firstInBracket(range(size), 1);
    const byes = round.flatMap(({ players }) => (players.length === 1 ? players : [])).sort((a, b) => a - b);
    expect(byes).toEqual(range(2 * round.length - size));
    expect([0, 1].map((id) => round.find(({ players }) => players.includes(id)).slot < round.length / 2)).toEqual([
      true,
      false,
    ]);
  }
});

test("those who go out together share a place, and two finalists who both lose share first", () => {
  const matches = [
    [1, 0, [0, 3], 0],
    [1, 1, [1, 2], 1],
    [2, 0, [0, 1], null],
  ].map(([round, slot, players, winner]) => ({ ...bout(round, players, winner), slot }));
  const places = standingsOf({ field: fieldOf(4), matches }).map(({ place }) => place);
  expect(places).toEqual([1, 1, 3, 3]);
  expect(prizesOf(101, [50, 30, 20], places)).toEqual([40, 40, 10, 10]);
  expect(prizesOf(100, [50, 30, 20], [1, 2])).toEqual([70, 30]);
});

test.each([
  [false, 0.6164],
  [true, 0.633],
])("the worked opponents' rate, with a bye first: %s", (hasBye, rate) => {
  // A match cannot be drawn here, so each fraction stands as wins in rounds.
  const records = [
    [12, 24],
    [21, 24],
    [4, 15],
    [10, 21],
    [18, 24],
    [16, 24],
    [13, 24],
    [19, 24],
  ];
  const matches = records.flatMap(([wins, rounds], index) => {
    const id = index + 1;
    if (hasBye && index === 0) return [bout(1, [0], 0)];
    return [
      bout(id, [0, id], 0),
      ...range(rounds - 1).map((round) => bout(10 + round, [id, 9], round < wins ? id : 9)),
    ];
  });
  expect(standingsOf({ field: fieldOf(10), matches }).find(({ id }) => id === 0).opponentsRate).toBeCloseTo(rate, 4);
});
