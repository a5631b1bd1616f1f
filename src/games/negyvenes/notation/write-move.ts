import type { Seat } from "../../../engine/rules.ts";
import { type Move, writePick } from "../moves.ts";

export function writeMove(move: Move, seat: Seat, names: readonly string[]): string | null {
  const arrow = (...seats: Seat[]): string =>
    seats.length === 0 ? "" : ` -> ${seats.map((other) => names[other]).join(", ")}`;
  switch (move.type) {
    case "draw":
      return move.count === 1 ? "húz" : `húz ${move.count}`;
    case "swap":
      return `csere ${move.cards.map(writePick).join(", ")}${move.extra > 0 ? ` +${move.extra}` : ""}`;
    case "play":
      return `kijátszik ${writePick(move.pick)}${arrow(...move.targets)}`;
    case "takeBack":
      return `visszahúz${move.from === seat ? "" : arrow(move.from)}`;
    case "koponya":
      return `koponya${arrow(move.target)}`;
    case "pestis":
      return "pestis";
    case "forty":
      return `negyven${arrow(...move.with)}`;
    case "pass":
      return "passz";
    case "spy":
      return `kémszem${arrow(move.target)}`;
    case "resign":
      return "felad";
    case "answer":
      return `válasz ${writePick(move.pick)}`;
    case "leave":
      return "otthagy";
    case "keep":
      return `megtart ${move.card}`;
    case "discard":
      return `eldob ${move.cards.join(", ")}`;
    case "take":
      return `elvesz ${move.card}${arrow(move.from)}`;
    case "vandor":
      return `vándor${arrow(move.thief, move.victim)}`;
    case "koldus":
      return `koldus ${move.card}`;
    case "decline":
    case "resignLater":
    case "deal":
    case "misshapen":
      return null;
  }
}
