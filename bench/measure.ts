export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** Alternates the two sides, so that both meet the same machine. The first round only warms up. */
export function sideBySide(rounds: number, one: () => number, other: () => number): [number, number] {
  const results = Array.from({ length: rounds + 1 }, () => [one(), other()] as const).slice(1);
  return [median(results.map(([first]) => first)), median(results.map(([, second]) => second))];
}

/** Milliseconds. */
export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const progress = (text: string): void => console.error(text);
