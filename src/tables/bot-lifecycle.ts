import type { Seat } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import { phrase } from "../lib/text/phrase.ts";
import { computerLane } from "../store/outbox-queries.ts";
import { applyMove, playOn, resignSeat } from "./apply-move.ts";
import { awaitedAt, playersAt, waitedFor } from "./asking.ts";
import { abandon } from "./ending.ts";
import type { Lifecycle } from "./lifecycle.ts";
import { oweDm, oweDms, tell } from "./notices.ts";
import { ALLOWANCE, isOutOfTime } from "./pace.ts";
import { rulesAt } from "./rules.ts";
import type { Table } from "./schema.ts";
import { stateOf, waitingAt } from "./state.ts";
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

/** Only a computer whose move keeps failing is timed out, like a person. */
const THINKING_MS = 30_000;

function isComputerThinking(store: TableStore, { id }: Table): boolean {
  const owed = store.outbox.inLane(computerLane(id)).at(-1);
  return owed !== undefined && Math.abs(store.now() - owed.at) < THINKING_MS;
}

function remind(store: TableStore, table: Table): void {
  const wait = waitingAt(store, table);
  const isLast = wait?.kind === "turn" && isOnLastChance(store, table.id, wait.seat);
  const values = { name: waitedFor(store, table), count: awaitedAt(store, table).length };
  if (values.count === 0) return;
  tell(store, table, [phrase(isLast ? "table.notice.lastReminder" : "table.notice.reminder", values)]);
  oweDms(store, table, "urgent");
}

/** The bot deals, judges each move, and moves for whoever runs out of time. */
export const botLifecycle: Lifecycle<TableStore> = {
  knowsMoves: true,
  openedNotice: "table.notice.opened",
  drawFirstSeat: () => "roll",
  begin: (store, table, _, starter) => playOn(store, table, { watcher: starter?.seat }),
  allowance(store, table) {
    const wait = waitingAt(store, table);
    return wait ? ALLOWANCE[table.pace][wait.kind] : undefined;
  },
  isBusy: isComputerThinking,
  remind,
  timeOut(store, table) {
    // Several players may share the deadline.
    for (let late = table; isOutOfTime(store, late) && !isComputerThinking(store, late); ) late = timeOut(store, late);
  },
  payments: (store, table) =>
    table.verdict === "clean" ? (rulesAt(store, table).rules.payments?.(stateOf(store, table)) ?? []) : [],
};
