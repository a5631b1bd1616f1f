import { at } from "../engine/rules.ts";
import { phrase } from "../text/phrase.ts";
import { applyMove } from "./apply-move.ts";
import { abandon } from "./ending.ts";
import type { Timer } from "./hooks.ts";
import { tell } from "./notices.ts";
import { allowanceAt, freshDeadline } from "./pace.ts";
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
    timing(id) {
      const table = store.tables.get(id);
      const allowance = allowanceAt(store, table);
      return table.deadline !== null && allowance ? { deadline: table.deadline, allowance } : undefined;
    },
    restart(id) {
      const table = store.tables.get(id);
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

/**
 * After a break in time. Nobody could move while the bot was away, so a deadline that fell then starts afresh. So does
 * one further off than its whole time, which was set by a clock that was ahead.
 */
export function mendDeadlines(store: TableStore, onError: OnError): void {
  const mend = (timer: Timer, id: number): void => {
    const timing = timer.timing(id);
    if (!timing) return;
    const left = timing.deadline - store.now();
    if (left <= GRACE_MS || left > timing.allowance + GRACE_MS) timer.restart(id);
  };
  store.transaction(() => forEachDue(store, Number.MAX_SAFE_INTEGER, onError, mend));
}
