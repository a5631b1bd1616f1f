import type { Seat } from "../../../engine/rules.ts";
import type { Phrase } from "../../../lib/text/phrase.ts";
import { did } from "../../../record/notation.ts";
import type { Catalogue } from "../catalogue.ts";
import { kindOf } from "../effects.ts";
import { type Move, writePick } from "../moves.ts";

export function writeMove(catalogue: Catalogue, move: Move, seat: Seat, names: readonly string[]): string | null {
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
    case "use":
      return `${catalogue.rank(move.rank).word ?? `használ ${move.rank}`}${arrow(...move.targets)}`;
    case "forty":
      return `negyven${arrow(...move.with)}`;
    case "pass":
      return "passz";
    case "spy":
      return `kémszem${arrow(move.target)}`;
    case "resign":
      return "felad";
    case "decline":
    case "resignLater":
    case "deal":
    case "misshapen":
      return null;
    default:
      return `${kindOf(move.type).word} ${move.cards.map(writePick).join(", ")}`.trim() + arrow(...move.seats);
  }
}

/** A record's move in the reader's language. */
export function tellMove(catalogue: Catalogue, move: Move, seat: Seat, names: readonly string[]): Phrase | null {
  const written = writeMove(catalogue, move, seat, names);
  if (written === null || move.type === "decline" || move.type === "resignLater") return null;
  if (move.type === "deal" || move.type === "misshapen") return null;
  // Only the first word of a line is a verb; the rest is cards, counts and names.
  const rest = written.replace(/^\S+ ?/, "").replace("->", "→");
  const hasOwnWord = move.type === "use" && catalogue.rank(move.rank).word !== undefined;
  return did(`report.did.${move.type}`, hasOwnWord ? `${move.rank} ${rest}`.trim() : rest);
}
