import type { Seat } from "../../../engine/rules.ts";
import type { Event } from "../events.ts";
import { without } from "../moves.ts";
import type { Card } from "../ruleset.ts";

export type Steal = Extract<Event, { type: "stole" }>;

export interface Loot {
  taken: Card[];
  /** Those that went into the thief's hand. */
  kept: Card[];
}

const movesNoCard = (event: Event): boolean =>
  event.type === "declined" || event.type === "woke" || (event.type === "stole" && event.count === 0);

/**
 * The cards that a steal moved, if the viewer's `events` name them all. They do not while the thief is still choosing,
 * nor if the cards were mixed with another victim's or intercepted.
 */
export function lootOf(steal: Steal, events: readonly Event[], viewer: Seat): Loot | undefined {
  const told = events.filter((event) => !movesNoCard(event));
  const place = told.indexOf(steal);
  const [before, after] = [told.slice(0, place), told.slice(place + 1)];
  const lost = steal.from === viewer ? before.pop() : undefined;
  if (before.findLast(({ type }) => type !== "lost")?.type === "stole") return undefined;

  const [first] = after;
  const keptCount = first?.type === "kept" ? first.count : 0;
  if (keptCount > 0) after.shift();
  const gained = keptCount > 0 && steal.seat === viewer ? after.shift() : undefined;
  const [last] = after;
  const rejected = keptCount < steal.count && last?.type === "discarded" && last.seat === steal.seat ? last.cards : [];

  const taken = lost?.type === "lost" ? lost.cards : [...(gained?.type === "gained" ? gained.cards : []), ...rejected];
  const isWhole = taken.length === steal.count && keptCount + rejected.length === steal.count;
  return isWhole ? { taken, kept: without(taken, rejected) } : undefined;
}
