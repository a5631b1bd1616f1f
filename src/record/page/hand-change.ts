import type { PlayerSummary } from "../notation.ts";
import { deckSizeOf } from "./other-fields.ts";

export interface HandChange {
  kept: readonly string[];
  came: readonly string[];
  went: readonly string[];
}

/** Cards arrive at the end of a hand, so what was kept is the longest start of the new hand that the old one holds. */
export function handChange(before: PlayerSummary | undefined, after: PlayerSummary): HandChange {
  if (!before) return { kept: [], came: after.hand, went: [] };
  // A 4 that was swapped for another 4 shows only in the deck.
  const drawn = (deckSizeOf(before) ?? 0) - (deckSizeOf(after) ?? 0);
  const mayBeKept = after.hand.slice(0, Math.max(0, after.hand.length - drawn));
  const kept: string[] = [];
  const went: string[] = [];
  for (const card of before.hand) (card === mayBeKept[kept.length] ? kept : went).push(card);
  return { kept, came: after.hand.slice(kept.length), went };
}
