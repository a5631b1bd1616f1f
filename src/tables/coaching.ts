import { type Seat, type SeenMove, toldTo } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { type Phrase, Refusal } from "../lib/text/phrase.ts";
import type { PlayerSummary } from "../record/notation.ts";
import { stateFor } from "./asking.ts";
import { memoryOf } from "./disclosure.ts";
import { rulesAt } from "./rules.ts";
import type { MoveRow, Table } from "./schema.ts";
import { replayedState } from "./state.ts";
import type { TableStore } from "./store.ts";

/** Whether odds and hints are there for a seat: against computers alone, or at a table that was opened with them. */
export function isCoached(store: TableStore, table: Table, seated = store.tables.seats(table.id)): boolean {
  const isPractice = store.lifecycles[table.mode].knowsMoves && !table.policy.isContested;
  return isPractice && (table.hints || seated.filter(({ userId }) => userId !== null).length === 1);
}

export function checkCoached(store: TableStore, table: Table): void {
  if (isCoached(store, table)) return;
  throw new Refusal(table.policy.isContested ? "coach.refuse.official" : "coach.refuse.notCoached");
}

export interface SeenTurn extends SeenMove {
  row: Pick<MoveRow, "number" | "seat" | "madeBy" | "isPlanned" | "onTurn">;
  /** If it was this seat's, whoever made it for them. */
  ownMove?: unknown;
  own: PlayerSummary;
}

/** A game again, move by move, with no more than one seat was shown. */
export function seenBy(store: TableStore, table: Table, seat: Seat): SeenTurn[] {
  const { rules, notation } = rulesAt(store, table);
  const seen: SeenTurn[] = [];
  replayedState(store, table, ({ number, seat: mover, madeBy, isPlanned, onTurn, move, events }, { before, state }) => {
    const ownMove = mover === seat ? move : undefined;
    seen.push({
      row: { number, seat: mover, madeBy, isPlanned, onTurn },
      before: seen.at(-1)?.after ?? rules.seatView(before, seat),
      after: rules.seatView(state, seat),
      events: toldTo(seat, events),
      ownMove,
      chosen: madeBy === "player" ? ownMove : undefined,
      own: at(notation.summary(state).players, seat),
    });
  });
  return seen;
}

/** The computer player's move in a person's place, and why. */
export function hintFor(store: TableStore, table: Table, seat: Seat): { move: unknown; why: Phrase } {
  const { rules } = rulesAt(store, table);
  const view = rules.seatView(stateFor(store, table, seat), seat);
  const memory = memoryOf(store, table, seat);
  const move = rules.computerMove(view, memory);
  const names = store.tables.seats(table.id).map(({ name }) => name);
  return { move, why: rules.coach.reasonFor(move, view, memory, names) };
}
