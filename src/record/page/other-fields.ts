import { isTextKey, type Translate } from "../../lib/text/translate.ts";
import type { PlayerSummary } from "../notation.ts";

export const deckSizeOf = (player: PlayerSummary): number | null =>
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
