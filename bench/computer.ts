import { resolve } from "node:path";
import { planOf } from "../src/cli/simulate.ts";
import { copiesIn } from "../src/lib/lists.ts";
import type { Strategy } from "../src/simulation/play-out.ts";
import { simulateGame } from "../src/simulation/simulation.ts";
import { rateOf } from "../src/simulation/statistics.ts";
import { rounded } from "./measure.ts";

const GAMES = 10_000;

/** The games of `negyvenes simulate negyvenes --games 10000 --seed lanawin`. */
function winsAgainst(rival?: Strategy) {
  const plan = planOf("negyvenes", { games: GAMES, seed: "lanawin" });
  const winners = Array.from(
    { length: GAMES },
    (_, index) => simulateGame({ ...plan, rival }, index + 1).winners,
  ).flat();
  const { value, low, high } = rateOf(copiesIn(winners, 0), winners.length).share;
  return { share: rounded(value), interval: [low, high].map(rounded) };
}

/** `otherCheckout` has another version of the computer player to play against. */
export async function benchComputer(otherCheckout?: string) {
  const { share, interval } = winsAgainst();
  const results = { computerVsBaseline: share, computerVsBaselineInterval: interval };
  if (otherCheckout === undefined) return results;
  const { computerMove } = await import(resolve(otherCheckout, "src/games/negyvenes/computer/computer.ts"));
  const other = winsAgainst(computerMove);
  return { ...results, computerVsRival: other.share, computerVsRivalInterval: other.interval };
}
