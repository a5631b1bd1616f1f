import { phrase } from "../lib/text/phrase.ts";
import { remindUnready } from "./arranged.ts";
import { abandon } from "./ending.ts";
import { retryDms, showAgain } from "./failing-channel.ts";
import type { Timer } from "./hooks.ts";
import { isUnderInquiry } from "./inquiry.ts";
import { tell } from "./notices.ts";
import { allowanceAt, awayUntilAt, freshDeadline, isOutOfTime } from "./pace.ts";
import { resumeTable } from "./pause.ts";
import { judgePauseRequest, LONGEST_PAUSE } from "./pause-request.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

function remindLobby(store: TableStore, lobby: Table): void {
  if (lobby.policy.seats === "reserved") remindUnready(store, lobby);
  else tell(store, lobby, [phrase("table.notice.lobbyReminder")]);
}

function closeLobby(store: TableStore, lobby: Table): void {
  const why = lobby.policy.seats === "reserved" ? "table.notice.notReady" : "table.notice.idle";
  abandon(store, lobby, "closed", phrase(why), "absence");
}

/** An inquiry outlasts the pause beneath it. */
function endLongestPause(store: TableStore, table: Table): void {
  if (isUnderInquiry(table)) showAgain(store, store.tables.update(table.id, { pausedBy: "inquiry", wakeAt: null }));
  else resumeTable(store, table, phrase("table.notice.pauseRanOut"));
}

function attend(store: TableStore, table: Table): void {
  const lifecycle = store.lifecycles[table.mode];
  const isLobby = table.status === "lobby";
  if (table.paused) endLongestPause(store, table);
  else if (lifecycle.isBusy?.(store, table)) return;
  else if (!isOutOfTime(store, table)) {
    store.tables.update(table.id, { wakeAt: table.deadline, awayUntil: null });
    if (isLobby) remindLobby(store, table);
    else lifecycle.remind(store, table);
  } else if (isLobby) closeLobby(store, table);
  else lifecycle.timeOut(store, table);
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
    postponeAll(ms) {
      store.tables.postponeAll(ms, store.now());
      for (const { id, inquirySince } of store.tables.underInquiry())
        store.tables.update(id, { inquirySince: inquirySince && inquirySince + ms });
    },
    show: (id) => showAgain(store, store.tables.get(id)),
  };
}

/** For a time that is no deadline of anyone's, and so is not moved by an outage. */
const momentTimer = (
  store: TableStore,
  time: "awayUntil" | "pauseLapsesAt",
  attend: (table: Table) => void,
): Timer => ({
  due: (by) => store.tables.reached(time, by),
  attend: (id) => attend(store.tables.get(id)),
  timing: () => undefined,
  restart() {},
  postponeAll() {},
});

type OnError = (error: unknown, id: number) => void;

const timersOf = (store: TableStore): Timer[] => [
  momentTimer(store, "pauseLapsesAt", (table) => judgePauseRequest(store, table)),
  momentTimer(store, "awayUntil", ({ id }) => showAgain(store, store.tables.update(id, { awayUntil: null }))),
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

/** Sends the reminders and takes the defaults that are due, but for those that a waiting press may have been in time for. */
export function tick(store: TableStore, onError: OnError, longestWaitMs = 0): void {
  forEachDue(store, store.now() - longestWaitMs, onError, (timer, id) => timer.attend(id));
  retryDms(store);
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
export function restoreDeadlines(store: TableStore, lostMs: number, onError: OnError): void {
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
