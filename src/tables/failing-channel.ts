import { tableLane } from "../store/outbox-queries.ts";
import type { OutboxRow } from "../store/schema/outbox.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { tablesOfPlayer } from "./asking.ts";
import { oweHand, oweHands, tell } from "./notices.ts";
import { freshDeadline } from "./pace.ts";
import { seatOf } from "./person.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Longer than any ordinary delivery, and shorter than the time from a reminder to its deadline. */
const LATE_MS = 10_000;
const HOLD_DAYS = 7;
const HOLD_MS = HOLD_DAYS * 24 * 60 * 60 * 1000;

function tellPlayers(store: TableStore, { id, guildId }: Table, text: Phrase): void {
  for (const { userId } of store.tables.seats(id))
    if (userId !== null) store.outbox.owe({ type: "post", guildId, to: { userId }, text: [text], isUrgent: true });
}

const WAS_UNSEEN = phrase("table.notice.wasUnseen");

/** The line that the channel will get afterwards marks an outage that the players have been told of. */
export const isChannelFailing = (store: TableStore, tableId: number): boolean =>
  store.outbox
    .inLane(tableLane(tableId))
    .some(({ owed }) => owed.type === "notice" && owed.text[0]?.key === WAS_UNSEEN.key);

/** Tells the players by DM, once an outage. */
export function warnOfFailingChannel(store: TableStore, table: Table): void {
  if (table.mode === "hand" || isChannelFailing(store, table.id)) return;
  tell(store, table, [WAS_UNSEEN]);
  const { number, channelId } = table;
  tellPlayers(store, table, phrase("table.notice.unseen", { number, channelId, days: HOLD_DAYS }));
  oweHands(store, table, "turn");
}

/** For a table that is due: its clock waits for the channel, for a week. Any longer, and silence would dodge a stake. */
export function holdClockIfChannelFails(store: TableStore, tableId: number, undelivered: readonly OutboxRow[]): void {
  const oldest = undelivered.find(({ owed }) => owed.type !== "post");
  if (!oldest || store.now() - oldest.at < LATE_MS) return;
  const table = store.tables.get(tableId);
  const lastMoveAt = store.log.lastPlayerMoveAt(tableId);
  const canBeLostOnTime = table.status === "running" || (table.status === "lobby" && table.matchId !== null);
  if (!canBeLostOnTime || table.paused || store.now() - Math.max(oldest.at, lastMoveAt) >= HOLD_MS) return;
  store.tables.update(tableId, freshDeadline(store, table));
  oweHands(store, table);
}

/** Owes a table's board and hands afresh, for when Discord may have lost them. */
export function showAgain(store: TableStore, table: Table): void {
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  oweHands(store, table);
}

/** Owes a person the hands of their running games. */
export function showHandsAgain(store: TableStore, userId: string): void {
  for (const table of tablesOfPlayer(store, userId))
    if (table.moveCount > 0) oweHand(store, table.id, seatOf(store, table, userId).seat);
}
