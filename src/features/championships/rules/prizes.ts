/** The gold for each of `places`, which are in order and repeat where one is shared. */
export function prizesOf(pot: number, shares: readonly number[], places: readonly number[]): number[] {
  const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
  const sharing = (place: number): number => places.filter((other) => other === place).length;
  const below = places
    .filter((place) => place > 1)
    .map((place) =>
      Math.floor((pot * sum(shares.slice(place - 1, place - 1 + sharing(place)))) / (100 * sharing(place))),
    );
  return [...Array<number>(sharing(1)).fill(Math.floor((pot - sum(below)) / sharing(1))), ...below];
}
