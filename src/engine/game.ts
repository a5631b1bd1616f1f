import type { SubmittedDeck } from "../games/negyvenes/decks.ts";
import type { RecordedGame } from "../record/notation.ts";
import type { GameTypes, Seat } from "./rules.ts";

export const TABLE_KINDS = ["base", "friendly", "official"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** A full lobby, as a game needs it to set itself up. */
export interface Seating {
  kind: TableKind;
  /** How many teams; 0 outside team play. */
  teams: number;
  first: Seat | "roll";
  /** One a seat; null in a game that has no decks of one's own. */
  decks: (SubmittedDeck | null)[];
}

export interface Payment {
  loser: Seat;
  winner: Seat;
}

/** All that tables, the audit and the simulator know of a game. */
export interface Game<T extends GameTypes = GameTypes> extends RecordedGame<T> {
  minSeats: number;
  maxSeats: number;
  /** Whether players bring their own decks. Only then is anything secret once the game is over. */
  ownDecks: boolean;
  /** Throws a `Refusal` if the game cannot start with this seating. */
  setupFor(seating: Seating): T["setup"];
  /** Who pays whom when it is over, in a game that is played for stakes. */
  payments?(state: T["state"]): Payment[];
  /** The computer player's move, from its own seat's view alone. */
  computerMove(view: T["view"]): T["move"];
}
