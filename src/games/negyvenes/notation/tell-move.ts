import type { Seat } from "../../../engine/rules.ts";
import type { Phrase } from "../../../lib/text/phrase.ts";
import { did } from "../../../record/notation.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Move } from "../moves.ts";
import { writeMove } from "./write-move.ts";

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
