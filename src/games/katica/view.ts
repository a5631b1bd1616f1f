import { at, type Seat } from "../../engine/rules.ts";
import type { Patch } from "./layout.ts";
import { type Card, goalFor, MAX_TURNS, type Size } from "./pieces.ts";
import type { Result, State } from "./state.ts";

export interface View {
  dealt: boolean;
  goal: number;
  players: (Patch & { resigned: boolean })[];
  row: Size[];
  supply: Size[];
  deckSize: number;
  turn: Seat;
  turnsLeft: number;
  /** Who must choose a bug to return. */
  asked: Seat | null;
  result: Result | null;
  /** Null in the table's view. */
  own: { seat: Seat; hand: Card[] } | null;
}

export type SeatView = View & { own: NonNullable<View["own"]> };

/** The played cards are left out: a resigned player's hand lies among them. */
export function tableView(state: State): View {
  const { dealt, players, row, supply, turn, result } = state;
  return {
    dealt,
    goal: goalFor(players.length),
    players: players.map(({ bugs, tufts, resigned }) => ({ bugs, tufts, resigned })),
    row,
    supply,
    deckSize: state.deck.length,
    turn,
    turnsLeft: MAX_TURNS - state.turnsPlayed,
    asked: state.scared[0] ?? null,
    result,
    own: null,
  };
}

export function seatView(state: State, seat: Seat): SeatView {
  return { ...tableView(state), own: { seat, hand: at(state.players, seat).hand } };
}

export function seated(view: View): SeatView {
  if (!view.own) throw new RangeError("the table has no hand");
  return { ...view, own: view.own };
}
