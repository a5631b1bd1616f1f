import { at } from "../engine/rules.ts";
import { phrase } from "../text/phrase.ts";
import { applyMove } from "./apply-move.ts";
import { abandon } from "./ending.ts";
import type { Timer } from "./hooks.ts";
import { tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

export function takeDefault(store: TableStore, table: Table, madeBy: "clock" | "referee"): Table {
  const wait = waitingAt(store, table);
  return wait
    ? applyMove(store, table.id, { seat: wait.seat, move: wait.fallback, madeBy, evenIfPaused: madeBy === "referee" })
    : table;
}

/** The name of whoever a running table waits for. */
export function waitedFor(store: TableStore, table: Table): string | undefined {
  const wait = waitingAt(store, table);
  return wait ? at(store.tables.seats(table.id), wait.seat).name : undefined;
}

function attend(store: TableStore, table: Table): void {
  if (table.deadline !== null && store.now() < table.deadline) {
    store.tables.update(table.id, { wakeAt: table.deadline });
    const values = { name: waitedFor(store, table), at: Math.round(table.deadline / 1000) };
    tell(store, table, [
      phrase(table.status === "lobby" ? "table.notice.lobbyReminder" : "table.notice.reminder", values),
    ]);
  } else if (table.status === "lobby") abandon(store, table, "closed", phrase("table.notice.idle"));
  else takeDefault(store, table, "clock");
}

function tableTimer(store: TableStore): Timer {
  return {
    due: (by) => store.tables.due(by),
    attend: (id) => attend(store, store.tables.get(id)),
    prolong(id, soon) {
      const table = store.tables.get(id);
      if (table.deadline === null || table.deadline > soon) return;
      store.tables.update(id, freshDeadline(store, table));
      tell(store, table, [phrase("table.notice.downtime")]);
    },
  };
}

type OnError = (error: unknown, id: number) => void;

/** One failure does not stop the others. */
function forEachDue(store: TableStore, by: number, onError: OnError, work: (timer: Timer, id: number) => void): void {
  for (const timer of [tableTimer(store), ...store.hooks.flatMap(({ timers = [] }) => timers)]) {
    for (const id of timer.due(by)) {
      try {
        store.transaction(() => work(timer, id));
      } catch (error) {
        onError(error, id);
      }
    }
  }
}

/** Sends the reminders and takes the defaults that are due. */
export function tick(store: TableStore, onError: OnError): void {
  forEachDue(store, store.now(), onError, (timer, id) => timer.attend(id));
}

/** Too little time to notice that the bot is back. */
const GRACE_MS = 15_000;

/** Nobody could move while the bot was away, so a deadline that fell then starts afresh. */
export function forgiveDowntime(store: TableStore, onError: OnError): void {
  const soon = store.now() + GRACE_MS;
  store.transaction(() => forEachDue(store, soon, onError, (timer, id) => timer.prolong(id, soon)));
}
