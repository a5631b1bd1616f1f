import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { tables } from "../../tables/schema.ts";

/**
 * `returned` is a result that stands without its stakes. `decided` is a game by hand whose winner a referee has
 * confirmed or changed, and `overtaken` a game that was dealt with in any other way.
 */
const OUTCOMES = ["stands", "void", "returned", "decided", "withdrawn", "lapsed", "overtaken"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** It stays when it is over, since a player has one a game. */
export const disputes = sqliteTable(
  "disputes",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    tableId: integer("table_id")
      .notNull()
      .references(() => tables.id),
    seat: integer("seat").notNull(),
    /** It may name a card, so it is only for its writer and those who may referee the table. */
    reason: text("reason").notNull(),
    raisedAt: integer("raised_at").notNull(),
    /** The longest that it may hold the table. Once it is over, how long it did. */
    holdMs: integer("hold_ms").notNull(),
    /** Null once it no longer holds the table. */
    deadline: integer("deadline"),
    /** Null while it waits for a referee. */
    outcome: text("outcome", { enum: OUTCOMES }),
    refereeId: text("referee_id"),
    /** The referee's reason. */
    ruling: text("ruling").notNull().default(""),
    /** The table's move count at the outcome. */
    afterMove: integer("after_move").notNull().default(0),
    /** After the outcome, at a live table that has stood for long: the seats whose players have not said that they are back. */
    awaited: text("awaited", { mode: "json" }).$type<number[]>().notNull().default([]),
  },
  (dispute) => [
    uniqueIndex("disputes_seat").on(dispute.tableId, dispute.seat),
    index("disputes_deadline").on(dispute.deadline).where(sql`deadline is not null`),
    index("disputes_raised").on(dispute.raisedAt),
  ],
);

/** A result that can still be disputed. */
export const disputeWindows = sqliteTable(
  "dispute_windows",
  {
    tableId: integer("table_id")
      .primaryKey()
      .references(() => tables.id),
    deadline: integer("deadline").notNull(),
  },
  (window) => [index("dispute_windows_deadline").on(window.deadline)],
);

export type Dispute = typeof disputes.$inferSelect;
