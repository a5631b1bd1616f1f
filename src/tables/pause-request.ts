import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { playersAt } from "./asking.ts";
import { oweDms, tell } from "./notices.ts";
import { DAY, NO_DEADLINE, timeLeftAt } from "./pace.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** An agreed pause ends by itself, so that no table is left standing for ever. */
const LONGEST_PAUSE_DAYS = 60;
export const LONGEST_PAUSE = LONGEST_PAUSE_DAYS * DAY;

export interface PauseRequest {
  askers: SeatRow[];
  holdouts: SeatRow[];
  lapsesAt: number;
}

/** The open request for a pause, among the people who are still in the game. */
export function pauseRequestAt(store: TableStore, table: Table): PauseRequest | undefined {
  if (table.pauseLapsesAt === null || table.status !== "running") return undefined;
  const players = playersAt(store, table);
  return {
    askers: players.filter(({ wantsPause }) => wantsPause),
    holdouts: players.filter(({ wantsPause }) => !wantsPause),
    lapsesAt: table.pauseLapsesAt,
  };
}

export function clearPauseRequest(store: TableStore, table: Table): Table {
  for (const seat of store.tables.seats(table.id)) store.tables.updateSeat(seat, { wantsPause: false });
  return store.tables.update(table.id, { pauseLapsesAt: null });
}

/** Ends a request with no pause, and says why. */
export function dropPauseRequest(store: TableStore, table: Table, why: Phrase): Table {
  tell(store, table, [why], { quiet: true });
  oweDms(store, table);
  return clearPauseRequest(store, table);
}

export function pauseTable(store: TableStore, table: Table, pausedBy: "referee" | "players", why: Phrase): Table {
  clearPauseRequest(store, table);
  tell(store, table, [why]);
  const now = store.now();
  const isAgreed = pausedBy === "players";
  const timeLeft = isAgreed ? timeLeftAt(table, now) : null;
  const wakeAt = isAgreed ? now + LONGEST_PAUSE : null;
  return store.tables.update(table.id, { paused: true, pausedBy, ...NO_DEADLINE, wakeAt, timeLeft });
}

/** After any change to a table, since a resignation can take away the last holdout, or the last who asked. */
export function judgePauseRequest(store: TableStore, table: Table): Table {
  const request = pauseRequestAt(store, table);
  if (!request) return table;
  if (request.askers.length === 0 || request.lapsesAt <= store.now())
    return dropPauseRequest(store, table, phrase("table.notice.pauseLapsed"));
  if (request.holdouts.length > 0) return table;
  return pauseTable(store, table, "players", phrase("table.notice.paused", { days: LONGEST_PAUSE_DAYS }));
}
