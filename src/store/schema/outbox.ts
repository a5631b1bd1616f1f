import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Phrase } from "../../lib/text/phrase.ts";

export interface OwedButton {
  id: string;
  label: Phrase;
}

/** A message of its own, to a channel or to a person's DMs. */
export interface Post {
  type: "post";
  guildId: string;
  to: { channelId: string } | { userId: string };
  text: Phrase[];
  /** Markdown that was ready to be sent, to go below the text. */
  worded?: string;
  ping?: string[];
  buttons?: OwedButton[];
  /** A DM that asks its reader to act. */
  isUrgent?: boolean;
  /** What goes in its place if it is a DM that cannot be sent. */
  ifClosed?: Pick<Post, "to" | "text" | "ping" | "buttons">;
}

/** What is owed, not how it will look: messages are built when they are sent, from the recipient's view. */
export type Owed =
  | { type: "move"; tableId: number; number: number }
  | { type: "notice"; tableId: number; text: Phrase[] }
  /** A board with no story before it is edited in place, unless it is to `repost`. Even if `quiet`, it calls `ping`. */
  | { type: "board"; tableId: number; repost?: boolean; quiet?: boolean; ping?: string[] }
  /** A board that a new one has replaced is deleted. */
  | { type: "oldBoard"; tableId: number; messageId: string }
  /**
   * A seat's DM is edited in place, unless its player is to be alerted. A `turn` does that only where they may miss it.
   * One that is `buried` under the answer to their own request comes anew, whatever DMs they want.
   */
  | { type: "dm"; tableId: number; seat: number; alert?: "turn" | "urgent" | "buried" }
  /** No message, but a move: a computer player is up. The seat that set it off is watching, and needs no alert. */
  | { type: "computer"; tableId: number; watcher?: number }
  /** Something of a feature's is brought up to date, by the deliverer that `of` names. */
  | { type: "update"; of: string; id: number; guildId: string }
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
