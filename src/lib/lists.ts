/** The entry at an index that is known to exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no entry ${index} in a list of ${items.length}`);
  return item;
}

/** 0, 1 … `last`. */
export const countTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, number) => number);

export const copiesIn = <Item>(items: readonly Item[], item: Item): number =>
  items.filter((other) => other === item).length;

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
