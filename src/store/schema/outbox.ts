import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Phrase } from "../../text/phrase.ts";

/** A message of its own, to a channel or to a person's DMs. */
export interface Post {
  type: "post";
  guildId: string;
  to: { channelId: string } | { userId: string };
  text: Phrase[];
  ping?: string[];
  buttons?: { label: Phrase; id: string }[];
}

/** What is owed, not how it will look: messages are built when they are sent, from the recipient's view. */
export type Owed =
  | { type: "move"; tableId: number; number: number }
  | { type: "notice"; tableId: number; text: Phrase[] }
  /** A board with no story before it is edited in place, unless it is to `repost`. */
  | { type: "board"; tableId: number; repost?: boolean; quiet?: boolean }
  | { type: "hand"; tableId: number; seat: number }
  | Post;

export const outbox = sqliteTable(
  "outbox",
  {
    /** Never reused: Discord drops a message whose nonce it has just seen. */
    id: integer("id").primaryKey({ autoIncrement: true }),
    /** One lane is delivered in order, and never waits for another. */
    lane: text("lane").notNull(),
    owed: text("owed", { mode: "json" }).$type<Owed>().notNull(),
    at: integer("at").notNull(),
  },
  (row) => [index("outbox_lane").on(row.lane)],
);

export type OutboxRow = typeof outbox.$inferSelect;
