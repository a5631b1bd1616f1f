import { drive, sealedDie } from "../engine/driver.ts";
import { type GameTypes, type Seat, toldTo } from "../engine/rules.ts";
import { computerLane } from "../store/outbox-queries.ts";
import { nextUnaided, playOn, type TableMove } from "./apply-move.ts";
import { askedAfter, askedAt } from "./asking.ts";
import { rulesAt } from "./rules.ts";
import type { Table } from "./schema.ts";
import { stateOf } from "./state.ts";
import type { TableStore } from "./store.ts";

/** Then other tables get their turn. A move takes 1 to 3 milliseconds. */
const MOST_AT_ONCE = 24;

/** Plays on from the stored table with its sealed dice, and stores nothing. Each computer knows only its own seat. */
function thinkAhead(store: TableStore, stored: Table, most: number): unknown[] {
  const { rules } = rulesAt(store, stored);
  const table = { ...stored, asked: askedAt(store, stored) };
  const seated = store.tables.seats(table.id);
  const told = store.log.moves(table.id).map(({ events }) => events);
  const moves: unknown[] = [];
  const think = (seat: Seat, state: unknown): unknown => {
    if (moves.length === most) return undefined;
    moves.push(
      rules.computerMove(
        rules.seatView(state, seat),
        told.map((events) => toldTo(seat, events)),
      ),
    );
    return moves.at(-1);
  };
  drive<GameTypes, TableMove>(rules, stateOf(store, table), {
    next: (state) => nextUnaided(store, table, seated, state, think),
    die: sealedDie(table.seed, table.rollCount),
    played(made, played) {
      told.push(played.events);
      table.asked = askedAfter(rules, table.asked, { ...played, mover: made.seat, number: told.length });
    },
  });
  return moves;
}

/**
 * Makes the moves of the computers that are up. They think before a transaction of their own, so a person's move is on
 * the disk whatever becomes of theirs. A person's planned move may bring them up again.
 */
export function moveComputers(store: TableStore, tableId: number, most = MOST_AT_ONCE): void {
  const owed = store.outbox.inLane(computerLane(tableId));
  const last = owed.at(-1)?.owed;
  if (last?.type !== "computer") return;
  const table = store.tables.get(tableId);
  const thought = table.status === "running" ? thinkAhead(store, table, most) : [];
  const left = most - thought.length;
  store.transaction(() => {
    store.outbox.remove(owed);
    if (left < most) playOn(store, table, { thought, watcher: last.watcher });
  });
  if (left > 0 && left < most) moveComputers(store, tableId, left);
}
