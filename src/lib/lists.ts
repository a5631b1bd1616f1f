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

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The first of the items with the highest score. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return at(items, scores.indexOf(Math.max(...scores)));
}

/** The groups stand in the order of their first items. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
