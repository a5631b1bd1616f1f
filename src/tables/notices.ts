import type { Seat } from "../engine/rules.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { tableLane } from "../store/outbox-queries.ts";
import type { Owed, Post } from "../store/schema/outbox.ts";
import { awaitedAt } from "./asking.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Adds lines to the table's story. The board moves below them. */
export function tell(store: TableStore, table: Table, text: Phrase[], { quiet }: { quiet?: boolean } = {}): void {
  store.outbox.owe({ type: "notice", tableId: table.id, text });
  store.outbox.owe({ type: "board", tableId: table.id, quiet });
  if (!quiet) oweDms(store, table);
}

type Alert = (Owed & { type: "dm" })["alert"];

export function oweDm(store: TableStore, tableId: number, seat: Seat, alert?: Alert): void {
  store.outbox.owe({ type: "dm", tableId, seat, alert });
}

/** Each player's DM says how the table stands, so it is owed whenever that changes. An alert is for those who are up. */
export function oweDms(store: TableStore, table: Table, alert?: Alert): void {
  if (table.moveCount === 0) return;
  const awaited = alert ? awaitedAt(store, table).map(({ seat }) => seat) : [];
  for (const { seat, userId } of store.tables.seats(table.id))
    if (userId !== null) oweDm(store, table.id, seat, awaited.includes(seat) ? alert : undefined);
}

export const mentionsOf = (userIds: readonly string[]): Phrase[] =>
  userIds.map((userId) => phrase("table.mention", { userId }));

/** A message that follows the story, and leaves the board where it is. */
export function postAfter(store: TableStore, table: Table, post: Pick<Post, "text" | "ping" | "buttons">): void {
  store.outbox.owe(
    { type: "post", guildId: table.guildId, to: { channelId: table.channelId }, ...post },
    tableLane(table.id),
  );
}

/** A slow game's DM tells everything of its table, so no other message about that table goes to its players. */
export const hasWholeDm = ({ pace, moveCount }: Pick<Table, "pace" | "moveCount">): boolean =>
  pace === "slow" && moveCount > 0;

export function oweWholeDms(store: TableStore, table: Table): void {
  if (hasWholeDm(table)) oweDms(store, table);
}

/** Tells a player something that their table's whole DM would show. Any other table's players get `post`. */
export function tellPlayer(
  store: TableStore,
  table: Table,
  userId: string,
  post: Pick<Post, "text" | "buttons" | "isUrgent">,
): void {
  const seat = hasWholeDm(table) ? store.tables.seats(table.id).find((each) => each.userId === userId) : undefined;
  if (seat) oweDm(store, table.id, seat.seat, post.isUrgent ? "urgent" : undefined);
  else store.outbox.owe({ type: "post", guildId: table.guildId, to: { userId }, ...post });
}

/** An ended table's DMs show how its rematch stands. */
export function oweRematchDms(store: TableStore, { rematchOf }: Table): void {
  if (rematchOf !== null) oweWholeDms(store, store.tables.get(rematchOf));
}
