import { at, sumOf } from "../../../lib/lists.ts";
import type { Holding } from "./card-layouts.ts";
import type { HandGuess } from "./hand-guess.ts";
import type { Odds } from "./odds.ts";

/** All that the viewer can tell of another hand. */
export interface RivalHand {
  /** A guess for each set of known cards that the hand can have. Only a steal makes more than one. */
  cases: readonly { guess: HandGuess; chance: number }[];
  /** Over all cases. */
  totals: Odds;
  /** Its owner would have called by now. */
  cannotBeForty: boolean;
  /** False if the viewer may know more of where cards went than these cases say. */
  isExact: boolean;
}

/** Weighs each set of known cards by how well it fits the way the hand was played. */
export function weighCases(played: HandGuess, holdings: readonly Holding[]): Pick<RivalHand, "cases" | "totals"> {
  const weighed = holdings.map(({ known, weight }) => {
    const { guess, fit } = played.given(known);
    return { guess, weight: weight * fit };
  });
  const all = sumOf(weighed.map(({ weight }) => weight));
  const cases = weighed.map(({ guess, weight }) => ({ guess, chance: weight / all }));
  if (cases.length === 1) return { cases, totals: at(cases, 0).guess.totals };
  const chances = new Map<number, number>();
  for (const { guess, chance: ofCase } of cases)
    for (const { sum, chance } of guess.totals) chances.set(sum, (chances.get(sum) ?? 0) + ofCase * chance);
  return { cases, totals: [...chances].map(([sum, chance]) => ({ sum, chance })) };
}
