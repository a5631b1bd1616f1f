import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Patch } from "./layout.ts";
import { type Card, goalFor, MAX_TURNS, type Size } from "./pieces.ts";
import type { Result, State } from "./state.ts";

export interface TableView {
  dealt: boolean;
  goal: number;
  players: (Patch & { resigned: boolean })[];
  row: Size[];
  supply: Size[];
  turn: Seat;
  turnsLeft: number;
  /** Who must choose a bug to return. */
  asked: Seat | null;
  result: Result | null;
}

export interface SeatView extends TableView {
  own: { seat: Seat; hand: Card[] };
}

/** The played cards are left out: a resigned player's hand lies among them. */
export function tableView(state: State): TableView {
  const { dealt, players, row, supply, turn, result } = state;
  return {
    dealt,
    goal: goalFor(players.length),
    players: players.map(({ bugs, tufts, resigned }) => ({ bugs, tufts, resigned })),
    row,
    supply,
    turn,
    turnsLeft: MAX_TURNS - state.turnsPlayed,
    asked: state.scared[0] ?? null,
    result,
  };
}

export function seatView(state: State, seat: Seat): SeatView {
  return { ...tableView(state), own: { seat, hand: at(state.players, seat).hand } };
}
