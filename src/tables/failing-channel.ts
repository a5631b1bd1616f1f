import { phrase } from "../lib/text/phrase.ts";
import { tableLane, userLane } from "../store/outbox-queries.ts";
import type { OutboxRow } from "../store/schema/outbox.ts";
import { awaitedAt, playersAt, tablesOfPlayer } from "./asking.ts";
import { oweDm, oweDms, tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { seatOf } from "./person.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Longer than any ordinary delivery, and shorter than the time from a reminder to its deadline. */
const LATE_MS = 10_000;
export const HOLD_DAYS = 7;
const HOLD_MS = HOLD_DAYS * 24 * 60 * 60 * 1000;

const WAS_UNSEEN = phrase("table.notice.wasUnseen");

/** The line that the channel will get afterwards marks an outage that the players have been told of. */
export const isChannelFailing = (store: TableStore, tableId: number): boolean =>
  store.outbox
    .inLane(tableLane(tableId))
    .some(({ owed }) => owed.type === "notice" && owed.text[0]?.key === WAS_UNSEEN.key);

/** Each player's DM says so, and alerts them once an outage. */
export function warnOfFailingChannel(store: TableStore, table: Table): void {
  if (!store.lifecycles[table.mode].knowsMoves || isChannelFailing(store, table.id)) return;
  tell(store, table, [WAS_UNSEEN]);
  for (const { seat } of playersAt(store, table)) oweDm(store, table.id, seat, "urgent");
}

/** A running game can, and so can a reserved seat whose player is not ready. */
export const canBeLostOnTime = ({ status, policy }: Table): boolean =>
  status === "running" || (status === "lobby" && policy.seats === "reserved");

function takesDms(store: TableStore, userId: string): boolean {
  const { wanted, closedUntil } = store.people.dm(userId);
  const [waiting] = store.outbox.inLane(userLane(userId));
  return wanted !== "off" && closedUntil === 0 && !(waiting && store.now() - waiting.at >= LATE_MS);
}

/** A table that waits for no absence does not wait for someone who has left, or for a Ready that a DM can ask for. */
function isWorthWaitingAt(store: TableStore, table: Table): boolean {
  if (table.policy.waitsForAbsences) return true;
  const isLobby = table.status === "lobby";
  const awaited = isLobby ? store.tables.seats(table.id).filter(({ ready }) => !ready) : awaitedAt(store, table);
  return awaited.some(
    ({ userId }) => userId !== null && !store.people.dm(userId).hasLeft && !(isLobby && takesDms(store, userId)),
  );
}

/** For a table that is due: its clock waits for the channel, for a week. Any longer, and silence would dodge a stake. */
export function holdClockIfChannelFails(store: TableStore, tableId: number, undelivered: readonly OutboxRow[]): void {
  const oldest = undelivered.find(({ owed }) => owed.type !== "post");
  if (!oldest || store.now() - oldest.at < LATE_MS) return;
  const table = store.tables.get(tableId);
  const hasWaitedAWeek = store.now() - Math.max(oldest.at, store.log.lastPlayerMoveAt(tableId)) >= HOLD_MS;
  if (!canBeLostOnTime(table) || table.paused || hasWaitedAWeek || !isWorthWaitingAt(store, table)) return;
  store.transaction(() => {
    store.tables.update(tableId, freshDeadline(store, table));
    if (table.status === "lobby" && !isChannelFailing(store, tableId)) tell(store, table, [WAS_UNSEEN]);
    oweDms(store, table);
    for (const hooks of store.hooks) hooks.onClockStopped?.(table);
  });
}

/** Owes a table's board and hands afresh, for when Discord may have lost them. */
export function showAgain(store: TableStore, table: Table): void {
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  for (const seat of store.tables.seats(table.id)) store.tables.updateSeat(seat, { dmDigest: null });
  oweDms(store, table);
}

/** Owes a person the hands of their running games. */
export function showDmsAgain(store: TableStore, userId: string): void {
  for (const table of tablesOfPlayer(store, userId))
    if (table.moveCount > 0) oweDm(store, table.id, seatOf(store, table, userId).seat);
}

/** The DMs that Discord would not change are tried again, until a week after their game. */
export function retryDms(store: TableStore): void {
  for (const seat of store.tables.dmsToRetry(store.now()))
    store.transaction(() => {
      store.tables.updateSeat(seat, { dmRetryAt: null });
      if (store.now() - (seat.endedAt ?? store.now()) < HOLD_MS) oweDm(store, seat.tableId, seat.seat, "turn");
    });
}
