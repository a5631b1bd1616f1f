/** What each claim gets of `available`: all of it if there is enough, and otherwise its share, in whole gold. */
export function inProportion(available: number, claims: readonly number[]): number[] {
  const total = claims.reduce((sum, claim) => sum + claim, 0);
  if (available >= total) return [...claims];
  const shares = claims.map((claim) => Number((BigInt(claim) * BigInt(available)) / BigInt(total)));
  let left = available - shares.reduce((sum, share) => sum + share, 0);
  // Rounding leaves less than one gold a claim, which goes to the first of them.
  return shares.map((share, index) => (share < (claims[index] ?? 0) && left-- > 0 ? share + 1 : share));
}
