import type { Seat } from "../../../engine/rules.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { did } from "../../../record/notation.ts";
import type { CardMove, Move, Trade } from "../moves.ts";
import { BUG_NAMES, type Size, TUFT_NAMES } from "../pieces.ts";

function writeTrade({ from, to }: Trade): string {
  if (to === 0) throw new RangeError("a tuft cannot grow into nothing");
  return from === 0 ? `új ${TUFT_NAMES[to]}` : `${TUFT_NAMES[from]} -> ${TUFT_NAMES[to]}`;
}

export function writeMove(move: Move, _seat: Seat, names: readonly string[]): string | null {
  switch (move.type) {
    case "take":
      return move.card === "egy bogár" ? `kijátszik ${move.card}` : `kijátszik ${move.card} ${move.place}`;
    case "grow":
      return `kijátszik ${move.card} ${move.trades.map(writeTrade).join(", ")}`;
    case "cut":
      return `kijátszik ${move.card} ${TUFT_NAMES[move.tuft]} -> ${names[move.target]}`;
    case "discard":
      return `eldob ${move.card}`;
    case "return":
      return `visszatesz ${BUG_NAMES[move.bug]}`;
    case "resign":
      return "felad";
    case "deal":
      return null;
  }
}

const cardOf = ({ card }: CardMove): Phrase => phrase(`katica.name.${card}`);
const tuftOf = (size: Size | 0): Phrase => phrase(`katica.tuft.${size}`);

const tellTrade = ({ from, to }: Trade): Phrase =>
  from === 0
    ? phrase("katica.move.newTuft", { tuft: tuftOf(to) })
    : phrase("katica.record.did.trade", { from: tuftOf(from), to: tuftOf(to) });

/** A record's move in the reader's language. */
export function tellMove(move: Move, _seat: Seat, names: readonly string[]): Phrase | null {
  switch (move.type) {
    case "take":
      return move.card === "egy bogár"
        ? did("report.did.play", cardOf(move))
        : phrase("katica.record.did.takeAt", { card: cardOf(move), place: move.place });
    case "grow":
      return phrase("katica.record.did.grow", { card: cardOf(move), trades: move.trades.map(tellTrade) });
    case "cut":
      return phrase("katica.record.did.cut", { card: cardOf(move), tuft: tuftOf(move.tuft), name: names[move.target] });
    case "discard":
      return did("report.did.discard", cardOf(move));
    case "return":
      return phrase("katica.record.did.return", { bug: phrase(`katica.bug.${move.bug}`) });
    case "resign":
      return phrase("report.did.resign");
    case "deal":
      return null;
  }
}
