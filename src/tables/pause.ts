import { type Phrase, phrase, Refusal } from "../lib/text/phrase.ts";
import { checkCanGoOn, checkPlayable, playOn } from "./apply-move.ts";
import { playersAt } from "./asking.ts";
import { tableControls } from "./controls.ts";
import { mentionsOf, oweDms, postAfter, tell } from "./notices.ts";
import { DAY, freshDeadline, NO_DEADLINE } from "./pace.ts";
import { seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** An agreed pause ends by itself, so that no table is left standing for ever. */
const LONGEST_PAUSE_DAYS = 60;
export const LONGEST_PAUSE = LONGEST_PAUSE_DAYS * DAY;

export function pauseTable(store: TableStore, table: Table, pausedBy: "referee" | "players", why: Phrase): Table {
  for (const seat of store.tables.seats(table.id)) store.tables.updateSeat(seat, { wantsPause: false });
  tell(store, table, [why]);
  const now = store.now();
  const isAgreed = pausedBy === "players";
  const timeLeft = isAgreed && table.deadline !== null ? table.deadline - Math.max(now, table.awayUntil ?? now) : null;
  const wakeAt = isAgreed ? now + LONGEST_PAUSE : null;
  return store.tables.update(table.id, { paused: true, pausedBy, ...NO_DEADLINE, wakeAt, timeLeft });
}

/** Whoever is up gets what they had left before an agreed pause, and their whole time after any other. */
export function resumeTable(store: TableStore, table: Table, why: Phrase): Table {
  tell(store, table, [why]);
  const clock = freshDeadline(store, table, table.timeLeft);
  const resumed = playOn(store, store.tables.update(table.id, { paused: false, timeLeft: null, ...clock }));
  oweDms(store, resumed, "turn");
  return resumed;
}

function playerAt(store: TableStore, table: Table, userId: string): SeatRow {
  const seat = seatOf(store, table, userId);
  if (playersAt(store, table).some((player) => player.seat === seat.seat)) return seat;
  throw new Refusal("play.objection.resigned");
}

export const yetToAgreeToPause = (store: TableStore, table: Table): SeatRow[] =>
  playersAt(store, table).filter(({ wantsPause }) => !wantsPause);

/** The game pauses once all who are still in it have asked. A button that only `agrees` starts no new request. */
export function askForPause(store: TableStore, table: Table, userId: string, { agrees = false } = {}): Table {
  return store.transaction(() => {
    const seat = playerAt(store, table, userId);
    checkPlayable(table);
    if (!table.policy.mayPause) throw new Refusal("table.refuse.noPauseInMatch");
    const isFirst = playersAt(store, table).every(({ wantsPause }) => !wantsPause);
    if (isFirst && agrees) throw new Refusal("table.refuse.noPauseAsked");
    store.tables.updateSeat(seat, { wantsPause: true });
    const ping = yetToAgreeToPause(store, table).flatMap((other) => other.userId ?? []);
    if (ping.length === 0)
      return pauseTable(store, table, "players", phrase("table.notice.paused", { days: LONGEST_PAUSE_DAYS }));
    if (!isFirst) return table;
    const { id, guildId, channelId, number } = table;
    const buttons = [{ id: tableControls.pause.id(id), label: phrase("table.button.agreeToPause") }];
    const text = [phrase("table.notice.pauseAsked", { name: seat.name, who: mentionsOf(ping) })];
    postAfter(store, table, { text, ping, buttons });
    const byDm = [phrase("table.notice.pauseAskedByDm", { name: seat.name, number, channelId })];
    for (const other of table.pace === "slow" ? ping : [])
      store.outbox.owe({ type: "post", guildId, to: { userId: other }, isUrgent: true, text: byDm, buttons });
    return table;
  });
}

/** Any player ends a pause that is not a referee's. Before a pause, this takes their request back. */
export function endPause(store: TableStore, table: Table, userId: string): Table {
  return store.transaction(() => {
    const seat = playerAt(store, table, userId);
    checkCanGoOn(table);
    if (table.paused && table.pausedBy === "referee") throw new Refusal("table.refuse.pausedBy.referee");
    if (table.paused) return resumeTable(store, table, phrase("table.notice.resumed", { name: seat.name }));
    if (!seat.wantsPause) throw new Refusal("table.refuse.notPaused");
    store.tables.updateSeat(seat, { wantsPause: false });
    postAfter(store, table, { text: [phrase("table.notice.pauseWithdrawn", { name: seat.name })] });
    return table;
  });
}
