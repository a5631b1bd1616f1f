import type { Seat } from "../../../engine/rules.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { did } from "../../../record/notation.ts";
import type { Move, Trade } from "../moves.ts";
import type { Size } from "../pieces.ts";

const tuftOf = (size: Size | 0): Phrase => phrase(`katica.tuft.${size}`);

const tellTrade = ({ from, to }: Trade): Phrase =>
  from === 0
    ? phrase("katica.move.newTuft", { tuft: tuftOf(to) })
    : phrase("katica.record.did.trade", { from: tuftOf(from), to: tuftOf(to) });

/** A record's move in the reader's language. */
export function tellMove(move: Move, _seat: Seat, names: readonly string[]): Phrase | null {
  switch (move.type) {
    case "take":
      return did("report.did.play", move.card === "egy bogár" ? move.card : `${move.card} ${move.place}`);
    case "grow":
      return phrase("katica.record.did.grow", { card: move.card, trades: move.trades.map(tellTrade) });
    case "cut":
      return phrase("katica.record.did.cut", { card: move.card, tuft: tuftOf(move.tuft), name: names[move.target] });
    case "discard":
      return did("report.did.discard", move.card);
    case "return":
      return phrase("katica.record.did.return", { bug: phrase(`katica.bug.${move.bug}`) });
    case "resign":
      return phrase("report.did.resign");
    case "deal":
      return null;
  }
}
