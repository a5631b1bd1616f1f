import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planOf, progressBar } from "../../src/cli/simulate.ts";
import { GAMES } from "../../src/games/index.ts";
import { checkRecord } from "../../src/record/check.ts";
import { simulateGame } from "../../src/simulation/simulation.ts";
import { rateOf, statisticsOf, statisticsText } from "../../src/simulation/statistics.ts";
import { tempFolder } from "../support/world.ts";
import { negyvenes } from "./program.ts";

const plan = (game, options = {}) => planOf(game, { games: 1, seed: "s", ...options });

test.each([
  ["negyvenes", {}],
  ["negyvenes", { players: 8, specials: 27, ranks: 3 }],
  ["negyvenes", { players: 3, specials: 10, ranks: 3, opponent: "baseline" }],
  ["negyvenes", { teams: 2, specials: 6, ranks: 2 }],
  ["katica", {}],
  ["katica", { players: 4 }],
])("%s %j leaves sealed records that audit clean, with the same winners and length", (game, options) => {
  for (let number = 1; number <= 4; number += 1) {
    const { record, winners, moves, rolls } = simulateGame(plan(game, options), number);
    const report = checkRecord(record(), Object.values(GAMES));
    expect(report).toMatchObject({ verdict: "clean", winners, checks: { sealOpened: true, rollsChecked: rolls } });
    expect(report.steps.filter(({ move }) => move)).toHaveLength(moves);
  }
});

test("a seed repeats its games, and the seats take turns to start", () => {
  const record = (seed, number) => simulateGame(plan("negyvenes", { seed, specials: 5 }), number).record();
  expect(record("a", 1)).toBe(record("a", 1));
  expect(new Set([record("a", 1), record("a", 2), record("b", 1)]).size).toBe(3);
  const starters = [1, 2, 3].map((number) => checkRecord(record("a", number), Object.values(GAMES)).steps[1].move.seat);
  expect(starters).toEqual([0, 1, 0]);
});

test("the baseline is the default opponent only in two-player base Negyvenes", () => {
  const plans = [plan("Negyvenes"), plan("negyvenes", { players: 3 }), plan("negyvenes", { ranks: 1 }), plan("katica")];
  expect(plans.map(({ opponent }) => opponent)).toEqual(["baseline", "computer", "computer", "computer"]);
});

test.each([
  ["poker", {}, "Choose negyvenes or katica"],
  ["negyvenes", { games: 0 }, "--games must be 1 to 1000000"],
  ["negyvenes", { players: 9 }, "--players must be 2 to 8"],
  ["negyvenes", { teams: 1 }, "--teams must be 2 to 4"],
  ["negyvenes", { teams: 2, players: 5 }, "5 players do not make 2 equal teams"],
  ["negyvenes", { ranks: 4 }, "--ranks must be 0 to 3"],
  ["negyvenes", { specials: 28 }, "--specials must be 0 to 27"],
  ["katica", { players: 5 }, "--players must be 2 to 4"],
  ["katica", { teams: 2 }, "no teams"],
  ["katica", { opponent: "baseline" }, "no baseline"],
])("%s %j is refused: %s", (game, options, message) => {
  expect(() => plan(game, options)).toThrow(message);
});

test("shares count decided games only, by team", () => {
  const results = [[0, 2], [0, 2], [1, 3], []].map((winners, first) => ({
    winners,
    first,
    moves: first + 1,
    rolls: 5,
  }));
  const statistics = statisticsOf(plan("negyvenes", { teams: 2 }), results);
  expect(statistics).toMatchObject({ games: 4, decided: 3, starter: { wins: 1 } });
  expect(statistics.sides.map(({ share }) => share.value)).toEqual([2 / 3, 1 / 3]);
  expect(statistics.moves).toEqual({ mean: 2.5, min: 1, median: 2, p90: 4, max: 4 });
  expect(statisticsText(statisticsOf(plan("katica"), results.slice(3)))).not.toContain("NaN");
  expect(rateOf(80, 100).share).toEqual({
    value: 0.8,
    low: expect.closeTo(0.7112, 3),
    high: expect.closeTo(0.8666, 3),
  });
});

test("the bar redraws one line on a terminal, and takes ten in a log", () => {
  const drawn = (isTTY) => {
    let text = "";
    const show = progressBar(1000, { isTTY, write: (part) => (text += part) });
    for (let done = 1; done <= 1000; done += 1) show(done);
    return text;
  };
  expect(drawn(true)).toMatch(/^(\r\[[#-]{30}\][^\r\n]+)+1000\/1000\n$/);
  expect(drawn(false).trim().split("\n")).toHaveLength(10);
});

test("the command writes a record a game, keeps progress off stdout, and overwrites nothing", () => {
  const folder = tempFolder();
  const args = ["simulate", "negyvenes", "--games", "12", "--out", "new/games", "--json"];
  const { status, stdout, stderr } = negyvenes(folder, ...args);
  expect([status, JSON.parse(stdout).games]).toEqual([0, 12]);
  expect(stderr).toContain("100% 12/12");
  const files = readdirSync(join(folder, "new/games"));
  expect([files.length, files[0]]).toEqual([12, "negyvenes-01.txt"]);

  const kept = join(folder, "new/games", files[0]);
  writeFileSync(kept, "mine");
  expect(negyvenes(folder, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining("exists already") });
  expect(readFileSync(kept, "utf8")).toBe("mine");
  expect(negyvenes(folder, "simulate", "katica", "--games", "1.5").stderr).toContain("whole number");
});
