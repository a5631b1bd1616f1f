/** The totals that some cards can add up to, each with its chance. */
export type Odds = readonly { sum: number; chance: number }[];

export const NO_POINTS: Odds = [{ sum: 0, chance: 1 }];

/** The sum of `count` blind picks from `given`, or of all of them if there are fewer. Their order plays no part. */
export function oddsOfSum(given: readonly number[], count: number): Odds {
  // A rank can make a card count less than nothing, and sums are used as indices.
  const lowest = Math.min(0, ...given);
  const values = given.map((value) => value - lowest);
  const picks = Math.min(count, values.length);
  const width = picks * Math.max(0, ...values) + 1;
  // Entry `picked * width + sum` counts the ways in which so many cards make that sum.
  const ways = new Float64Array((picks + 1) * width);
  ways[0] = 1;
  for (const value of values) {
    for (let from = picks * width - 1; from >= 0; from -= 1) {
      const found = ways[from];
      if (found) ways[from + width + value] = (ways[from + width + value] ?? 0) + found;
    }
  }
  const bySum = [...ways.subarray(picks * width)];
  const all = bySum.reduce((sum, found) => sum + found, 0);
  return bySum
    .map((found, sum) => ({ sum: sum + picks * lowest, chance: found / all }))
    .filter(({ chance }) => chance > 0);
}

export const negated = (odds: Odds): Odds => odds.map(({ sum, chance }) => ({ sum: -sum, chance }));

/** The odds of two independent sums added up. */
export function together(one: Odds, other: Odds): Odds {
  if (one === NO_POINTS || other === NO_POINTS) return one === NO_POINTS ? other : one;
  const chances = new Map<number, number>();
  for (const a of one)
    for (const b of other) chances.set(a.sum + b.sum, (chances.get(a.sum + b.sum) ?? 0) + a.chance * b.chance);
  return [...chances].map(([sum, chance]) => ({ sum, chance }));
}
