import { phrase } from "../lib/text/phrase.ts";
import { computerLane } from "../store/outbox-queries.ts";
import { playOn } from "./apply-move.ts";
import { awaitedAt, waitedFor } from "./asking.ts";
import type { Lifecycle } from "./lifecycle.ts";
import { isOnLastChance, timeOut } from "./missed-turns.ts";
import { oweDms, tell } from "./notices.ts";
import { ALLOWANCE, isOutOfTime } from "./pace.ts";
import { rulesAt } from "./rules.ts";
import type { Table } from "./schema.ts";
import { stateOf, waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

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
