import type { Timer } from "../../tables/hooks.ts";
import { oweDm } from "../../tables/notices.ts";
import { DAY } from "../../tables/pace.ts";
import { peopleAt } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";

// The time after a result in which it can be disputed.

export const SHORT_WINDOW_MINUTES = 30;
export const LONG_WINDOW_DAYS = 3;
const SHORT_WINDOW = SHORT_WINDOW_MINUTES * 60_000;

/** Only such a game shows the button. Any other is disputed by command. */
export const isPlayedForSomething = ({ policy, wager }: Table): boolean => policy.isContested || Boolean(wager);

export const hasTwoPeople = (store: TableStore, table: Table): boolean => peopleAt(store, table).length > 1;

/** It is short only where every player has just seen the result. */
function windowAt(store: TableStore, table: Table): number {
  const wasAway = store.tables.seats(table.id).some(({ seat }) => store.log.missedATurn(table.id, seat));
  return table.pace === "slow" || table.mode === "hand" || wasAway ? LONG_WINDOW_DAYS * DAY : SHORT_WINDOW;
}

export function openWindow(store: TableStore, table: Table): void {
  if (hasTwoPeople(store, table)) store.disputeWindows.set(table.id, store.now() + windowAt(store, table));
}

/** After a dispute, so that one player's cannot use up the others' time. */
export function keepWindowOpen(store: TableStore, { id }: Table): void {
  store.disputeWindows.set(id, Math.max(store.disputeWindows.deadlineOf(id) ?? 0, store.now() + SHORT_WINDOW));
}

/** The button is taken off the messages that show it. Nothing new is sent for that. */
function closeWindow(store: TableStore, table: Table): void {
  store.disputeWindows.remove(table.id);
  if (!isPlayedForSomething(table)) return;
  if (table.boardMessageId !== null) store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  for (const { seat, dmMessageId } of store.tables.seats(table.id))
    if (dmMessageId !== null) oweDm(store, table.id, seat);
}

export function windowTimer(store: TableStore): Timer {
  return {
    due: (by) => store.disputeWindows.due(by),
    attend: (id) => closeWindow(store, store.tables.get(id)),
    timing(id) {
      const deadline = store.disputeWindows.deadlineOf(id);
      return deadline === undefined ? undefined : { deadline, allowance: windowAt(store, store.tables.get(id)) };
    },
    restart: (id) => openWindow(store, store.tables.get(id)),
    postponeAll: (ms) => store.disputeWindows.postponeAll(ms),
  };
}
