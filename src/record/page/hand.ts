import { isTextKey, type Translate } from "../../lib/text/translate.ts";
import type { PlayerSummary } from "../notation.ts";

const deckSizeOf = (player: PlayerSummary): number | null =>
  "deckSize" in player && typeof player.deckSize === "number" ? player.deckSize : null;

/** What a game adds to a player's summary, in words: a deck's size, or bugs and tufts. */
export function otherFields(t: Translate, player: PlayerSummary): string {
  const listed = (names: unknown[]): string =>
    names
      .map((name) => {
        const key = `report.piece.${name}`;
        return isTextKey(key) ? t(key) : name;
      })
      .join(", ") || "–";
  const size = deckSizeOf(player);
  return [
    size !== null && t("report.deck", { size }),
    "bugs" in player && Array.isArray(player.bugs) && t("report.bugs", { list: listed(player.bugs) }),
    "tufts" in player && Array.isArray(player.tufts) && t("report.tufts", { list: listed(player.tufts) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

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
