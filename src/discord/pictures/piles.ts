import { at, groupBy } from "../../lib/lists.ts";
import { COLOUR } from "./palette.ts";
import { type Sprite, sprite } from "./sprite.ts";
import { shrunkToFit, text } from "./svg.ts";

export type Pile<Item> = { item: Item; count: number };

export function singly<Item>(items: readonly Item[]): Pile<Item>[] {
  return items.map((item) => ({ item, count: 1 }));
}

/** Each pile stands where the first of its items did. */
export function piled<Item>(items: readonly Item[], kindOf: (item: Item) => unknown = (item) => item): Pile<Item>[] {
  return [...groupBy(items, kindOf).values()].map((alike) => ({ item: at(alike, 0), count: alike.length }));
}

export function countBadge(count: number): Sprite {
  const label = `×${count}`;
  return sprite(label, 50, 32, () => {
    const style = shrunkToFit(label, 38, { size: 24, fill: COLOUR.white, font: "sans" });
    return `<rect x="1" y="1" width="48" height="30" rx="15" fill="${COLOUR.ink}" stroke="${COLOUR.white}" stroke-width="2"/>
      ${text(label, 24, 16, style)}`;
  });
}
