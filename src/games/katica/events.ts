import type { Seat } from "../../engine/rules.ts";
import type { Trade } from "./moves.ts";
import type { Card, Size } from "./pieces.ts";
import type { Result } from "./state.ts";

/** Every event is public but `drew`, which only the drawer is told. */
export type Event =
  | { type: "dealt"; starter: Seat; goal: number }
  | { type: "took"; seat: Seat; card: Card; bug: Size }
  | { type: "grew"; seat: Seat; card: Card; trades: Trade[] }
  | { type: "cut"; seat: Seat; target: Seat; tuft: Size }
  | { type: "discarded"; seat: Seat; card: Card }
  | { type: "drew"; card: Card }
  | { type: "reshuffled" }
  | { type: "magnified"; seat: Seat; anyExposed: boolean }
  | { type: "returned"; seat: Seat; bug: Size }
  | { type: "resigned"; seat: Seat }
  | { type: "ended"; result: Result };
