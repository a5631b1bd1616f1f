import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { isTextKey } from "../lib/text/translate.ts";
import type { PlayerSummary } from "./notation.ts";

/** Katica's cards are named in the reader's language. Those of Negyvenes keep their names, whatever these are. */
export function cardName(player: PlayerSummary, card: string): Phrase | string {
  const key = `report.piece.${card}`;
  return "bugs" in player && isTextKey(key) ? phrase(key) : card;
}

/** A whole hand, with commas. */
export function handNames(player: PlayerSummary): Phrase | string {
  const names = player.hand.map((card) => cardName(player, card));
  if (names.every((name) => typeof name === "string")) return names.join(", ") || "–";
  return names.reduce((earlier, next) => phrase("report.listed", { earlier, next }));
}
