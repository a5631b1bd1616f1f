import type { Seat } from "../../../engine/rules.ts";
import type { Move, Trade } from "../moves.ts";
import { BUG_NAMES, TUFT_NAMES } from "../pieces.ts";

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
