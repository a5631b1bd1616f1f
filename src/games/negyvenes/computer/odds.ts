/** The totals that some cards can add up to, each with its chance. */
export type Odds = readonly { sum: number; chance: number }[];

export const NOTHING: Odds = [{ sum: 0, chance: 1 }];

/** The sum of `count` blind picks from `values`, or of all of them if there are fewer. Their order plays no part. */
export function oddsOfSum(values: readonly number[], count: number): Odds {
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
  return bySum.map((found, sum) => ({ sum, chance: found / all })).filter(({ chance }) => chance > 0);
}

export const negated = (odds: Odds): Odds => odds.map(({ sum, chance }) => ({ sum: -sum, chance }));
