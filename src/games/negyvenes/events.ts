import type { Seat } from "../../engine/rules.ts";
import type { Question } from "./moves.ts";
import type { Card, Rank } from "./ruleset.ts";
import type { Result } from "./state.ts";

/** Someone's hand as others see it: in catalogue order. */
export interface ShownHand {
  seat: Seat;
  cards: Card[];
  total: number;
}

export type PublicEvent =
  | { type: "dealt"; deal: number; starter: Seat }
  | { type: "drew"; seat: Seat; count: number }
  | { type: "swapped"; seat: Seat; cards: Card[]; count: number }
  | { type: "played"; seat: Seat; card: Card; targets: Seat[] }
  | { type: "used"; seat: Seat; rank: Rank; targets: Seat[] }
  | { type: "answered"; seat: Seat; card: Card }
  | { type: "declined"; seat: Seat; question: Question["type"] }
  | { type: "discarded"; seat: Seat; cards: Card[] }
  /** `by` is the card or rank that took it, or "takeBack". */
  | { type: "tookFromPile"; seat: Seat; card: Card; from: Seat; by: string }
  | { type: "left"; seat: Seat; card: Card }
  | { type: "looked"; seat: Seat; targets: Seat[] }
  | { type: "stole"; seat: Seat; from: Seat; count: number }
  | { type: "intercepted"; seat: Seat; thief: Seat; victim: Seat }
  | { type: "kept"; seat: Seat; count: number }
  | { type: "exchanged"; targets: Seat[] }
  /** `count` is the number of turns to miss, by default one. */
  | { type: "jailed"; seat: Seat; count?: number }
  | {
      type: "poisoned" | "missedTurn" | "woke" | "passed" | "forcedToPass" | "leaving" | "resigned";
      seat: Seat;
    }
  | { type: "called"; seat: Seat; with: Seat[]; hands: ShownHand[]; points: number | null }
  | { type: "showdown"; hands: ShownHand[]; stalled: boolean }
  | { type: "ended"; result: Result };

export type PrivateEvent =
  { type: "gained"; cards: Card[] } | { type: "lost"; cards: Card[] } | { type: "saw"; hand: ShownHand };

export type Event = PublicEvent | PrivateEvent;
