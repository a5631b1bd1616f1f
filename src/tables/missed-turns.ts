import type { Seat } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { phrase } from "../lib/text/phrase.ts";
import { applyMove, resignSeat } from "./apply-move.ts";
import { playersAt } from "./asking.ts";
import { abandon } from "./ending.ts";
import { oweDm } from "./notices.ts";
import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export const MISSED_TURNS_TO_RESIGN = 3;

/** Whether the next turn that a seat misses is their last. */
export const isOnLastChance = (store: TableStore, tableId: number, seat: Seat): boolean =>
  store.log.turnsMissedInARow(tableId, seat) >= MISSED_TURNS_TO_RESIGN - 1;

/** As `leaver` is about to be resigned. Turns may not have come round evenly, so one missed by each other can do. */
function isDeserted(store: TableStore, table: Table, leaver: Seat): boolean {
  const missed = store.log.missedSinceAnyoneMoved(table.id);
  const isSilent = missed.filter((seat) => seat === leaver).length >= MISSED_TURNS_TO_RESIGN - 1;
  return playersAt(store, table).every(
    ({ seat }) => isOnLastChance(store, table.id, seat) || (isSilent && missed.includes(seat)),
  );
}

/** Takes the default for whoever has run out of time, or resigns for one who keeps doing so. */
export function timeOut(store: TableStore, table: Table): Table {
  const wait = waitingAt(store, table);
  if (!wait) throw new RangeError("a table that waits for nobody has a deadline");
  const { id: tableId } = table;
  const { seat } = wait;
  oweDm(store, tableId, seat, "urgent");
  if (wait.kind === "choice" || !isOnLastChance(store, tableId, seat))
    return applyMove(store, tableId, { seat, move: wait.fallback, madeBy: "clock" });
  // Otherwise the last of them to stay away would win.
  if (isDeserted(store, table, seat))
    return abandon(
      store,
      table,
      "void",
      phrase("table.notice.deserted"),
      store.log.wasLeftToTheClock(tableId) ? "absence" : "other",
    );
  const values = { name: at(store.tables.seats(tableId), seat).name, count: MISSED_TURNS_TO_RESIGN };
  store.outbox.owe({ type: "notice", tableId, text: [phrase("table.notice.missedTurns", values)] });
  return resignSeat(store, table, seat, "clock");
}
