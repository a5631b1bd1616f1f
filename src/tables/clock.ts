import { phrase } from "../lib/text/phrase.ts";
import { computerLane } from "../store/outbox-queries.ts";
import { remindUnready } from "./arranged.ts";
import { awaitedAt } from "./asking.ts";
import { closeIdle } from "./by-hand/ending.ts";
import { abandon } from "./ending.ts";
import { showAgain } from "./failing-channel.ts";
import type { Timer } from "./hooks.ts";
import { isOnLastChance, timeOut } from "./missed-turns.ts";
import { oweHands, tell } from "./notices.ts";
import { allowanceAt, awayUntilAt, freshDeadline } from "./pace.ts";
import { LONGEST_PAUSE, resumeTable } from "./pause.ts";
import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

/** The names of those whom a running table waits for. */
export const waitedFor = (store: TableStore, table: Table): string =>
  awaitedAt(store, table)
    .map(({ name }) => name)
    .join(", ");

function remind(store: TableStore, table: Table): void {
  store.tables.update(table.id, { wakeAt: table.deadline, awayUntil: null });
  if (table.status === "lobby" && table.matchId !== null) {
    remindUnready(store, table);
    return;
  }
  if (table.status === "lobby" || table.mode === "hand") {
    tell(store, table, [phrase(table.status === "lobby" ? "table.notice.lobbyReminder" : "hand.notice.reminder")]);
    return;
  }
  const wait = waitingAt(store, table);
  const isLast = wait?.kind === "turn" && isOnLastChance(store, table.id, wait.seat);
  const name = waitedFor(store, table);
  if (name === "") return;
  tell(store, table, [
    phrase(isLast ? "table.notice.lastReminder" : "table.notice.reminder", {
      name,
      count: awaitedAt(store, table).length,
    }),
  ]);
  oweHands(store, table, "urgent");
}

/** Only a computer whose move keeps failing is timed out, like a person. */
const THINKING_MS = 30_000;

function isComputerThinking(store: TableStore, { id }: Table): boolean {
  const owed = store.outbox.inLane(computerLane(id)).at(-1);
  return owed !== undefined && Math.abs(store.now() - owed.at) < THINKING_MS;
}

function attend(store: TableStore, table: Table): void {
  const isOut = ({ deadline }: Table): boolean => deadline !== null && deadline <= store.now();
  if (table.paused) resumeTable(store, table, phrase("table.notice.pauseRanOut"));
  else if (isComputerThinking(store, table)) return;
  else if (!isOut(table)) remind(store, table);
  else if (table.status === "lobby")
    abandon(
      store,
      table,
      "closed",
      phrase(table.matchId === null ? "table.notice.idle" : "table.notice.notReady"),
      "absence",
    );
  else if (table.mode === "hand") closeIdle(store, table);
  // Several players may share the deadline.
  else for (let late = table; isOut(late) && !isComputerThinking(store, late); ) late = timeOut(store, late);
}

function tableTimer(store: TableStore): Timer {
  return {
    due: (by) => store.tables.due(by),
    attend: (id) => attend(store, store.tables.get(id)),
    timing(id) {
      const table = store.tables.get(id);
      if (table.paused && table.wakeAt !== null) return { deadline: table.wakeAt, allowance: LONGEST_PAUSE };
      const allowance = allowanceAt(store, table);
      if (table.deadline === null || !allowance) return undefined;
      return {
        deadline: table.deadline,
        allowance: allowance + (awayUntilAt(store, table) ?? store.now()) - store.now(),
      };
    },
    restart(id) {
      const table = store.tables.get(id);
      store.tables.update(id, table.paused ? { wakeAt: store.now() + LONGEST_PAUSE } : freshDeadline(store, table));
      if (!table.paused) tell(store, table, [phrase("table.notice.downtime")]);
    },
    postponeAll: (ms) => store.tables.postponeAll(ms, store.now()),
    show: (id) => showAgain(store, store.tables.get(id)),
  };
}

type OnError = (error: unknown, id: number) => void;

const timersOf = (store: TableStore): Timer[] => [
  tableTimer(store),
  ...store.hooks.flatMap(({ timers = [] }) => timers),
];

/** One failure does not stop the others. */
function forEachDue(store: TableStore, by: number, onError: OnError, work: (timer: Timer, id: number) => void): void {
  for (const timer of timersOf(store)) {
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

/** Time in which the bot could not answer is never counted against anyone. */
export function postponeDeadlines(store: TableStore, lostMs: number): void {
  store.transaction(() => {
    for (const timer of timersOf(store)) timer.postponeAll(lostMs);
  });
}

/** Too little time to notice that the bot is back. */
const GRACE_MS = 15_000;
/** A deadline that has moved by less of its whole time than this is not worth a request to show it anew. */
const SHARE_WORTH_SHOWING = 0.1;

/**
 * After an outage of `lostMs`, which every deadline gets back. One that fell meanwhile starts afresh. So does one
 * further off than its whole time, which was set by a clock that was ahead.
 */
export function mendDeadlines(store: TableStore, lostMs: number, onError: OnError): void {
  const mend = (timer: Timer, id: number): void => {
    const timing = timer.timing(id);
    if (!timing) return;
    const left = timing.deadline - store.now();
    if (left - lostMs <= GRACE_MS || left > timing.allowance + GRACE_MS) timer.restart(id);
    else if (lostMs > timing.allowance * SHARE_WORTH_SHOWING) timer.show?.(id);
  };
  store.transaction(() => {
    postponeDeadlines(store, lostMs);
    forEachDue(store, Number.MAX_SAFE_INTEGER, onError, mend);
    store.clock.noteRunning(store.now());
  });
}
