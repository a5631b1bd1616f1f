import { at } from "../lib/lists.ts";
import { nameOf, type Plan, playerOf, type Simulated, sideCount, sideOf } from "./simulation.ts";

export type Result = Omit<Simulated, "record">;

interface Rate {
  wins: number;
  /** The share of the decided games that were won, with its 95% interval. Null if no game was decided. */
  share: { value: number; low: number; high: number } | null;
}

type Spread = Record<"mean" | "min" | "median" | "p90" | "max", number>;

export interface Statistics {
  plan: Plan;
  games: number;
  decided: number;
  sides: (Rate & { name: string })[];
  starter: Rate;
  moves: Spread;
  rolls: Spread;
}

const Z = 1.96;

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
export function rateOf(wins: number, decided: number): Rate {
  if (decided === 0) return { wins, share: null };
  const middle = (wins + Z ** 2 / 2) / (decided + Z ** 2);
  const margin = (Z * Math.sqrt((wins * (decided - wins)) / decided + Z ** 2 / 4)) / (decided + Z ** 2);
  return {
    wins,
    share: { value: wins / decided, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) },
  };
}

function spreadOf(values: number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const quantile = (part: number): number => at(sorted, Math.max(0, Math.ceil(part * sorted.length) - 1));
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return { mean, min: quantile(0), median: quantile(0.5), p90: quantile(0.9), max: quantile(1) };
}

export function statisticsOf(plan: Plan, results: readonly Result[]): Statistics {
  const decided = results.filter(({ winners }) => winners.length > 0);
  const rate = (won: (result: Result) => boolean): Rate => rateOf(decided.filter(won).length, decided.length);
  return {
    plan,
    games: results.length,
    decided: decided.length,
    sides: Array.from({ length: sideCount(plan) }, (_, side) => ({
      name: plan.teams > 0 ? `Team ${side + 1} (${playerOf(plan, side)})` : nameOf(plan, side),
      ...rate(({ winners }) => winners.some((seat) => sideOf(plan, seat) === side)),
    })),
    starter: rate(({ winners, first }) => winners.includes(first)),
    moves: spreadOf(results.map(({ moves }) => moves)),
    rolls: spreadOf(results.map(({ rolls }) => rolls)),
  };
}

export function statisticsText({ plan, games, decided, sides, starter, moves, rolls }: Statistics): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rateLine = (name: string, { wins, share }: Rate): string => {
    const shares = share && `${percent(share.value).padStart(8)}  (${percent(share.low)} to ${percent(share.high)})`;
    return `  ${name.padEnd(18)}${String(wins).padStart(7)}${shares ?? ""}`;
  };
  const spreadLine = (name: string, { mean, min, median, p90, max }: Spread): string =>
    `${name} a game: mean ${mean.toFixed(1)}, median ${median}, 90% within ${p90}, range ${min} to ${max}`;
  const table = [
    `${plan.players} players`,
    plan.teams > 0 && `${plan.teams} teams`,
    plan.specials > 0 && `special cards each: ${plan.specials}`,
    plan.ranks > 0 && `ranks each: ${plan.ranks}`,
  ];
  return [
    `${plan.game}, ${table.filter(Boolean).join(", ")}, seed ${plan.seed}`,
    ...(plan.brings?.length ? [`${at(sides, 0).name} brings: ${plan.brings.join(", ")}`] : []),
    `Games: ${games} (${decided} decided, ${games - decided} with no winner)`,
    "Wins, and their share of the decided games (95% interval):",
    ...sides.map((side) => rateLine(side.name, side)),
    rateLine("Whoever started", starter),
    spreadLine("Moves", moves),
    spreadLine("Rolls", rolls),
  ].join("\n");
}
