import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { TableKind } from "../../engine/seating.ts";
import type { DecidedBy, Format } from "./rules/draw.ts";

export const championships = sqliteTable(
  "championships",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    /** Counted from 1 on each server. */
    number: integer("number").notNull(),
    channelId: text("channel_id").notNull(),
    /** Where its matches' threads are made: its channel, or that one's parent if it is a thread. */
    threadsIn: text("threads_in").notNull(),
    name: text("name").notNull(),
    format: text("format").$type<Format>().notNull(),
    kind: text("kind").$type<TableKind>().notNull(),
    pace: text("pace", { enum: ["live", "slow"] }).notNull(),
    /** Of a Swiss. Null until the start, if it is left to the number of entrants. */
    rounds: integer("rounds"),
    bestOf: integer("best_of").notNull(),
    cut: integer("cut"),
    fee: integer("fee").notNull(),
    purse: integer("purse").notNull(),
    shares: text("shares", { mode: "json" }).$type<number[]>().notNull(),
    status: text("status", { enum: ["signup", "running", "finished", "cancelled"] }).notNull(),
    /** The referees who announced it and started it. */
    announcerId: text("announcer_id"),
    refereeId: text("referee_id"),
    startedAt: integer("started_at").notNull().default(0),
    /**
     * `held` gives referees time to look at a result that the clock decided. Once `released`, it is not held again.
     * `refunded` is final: the championship was called off, and takes no more corrections.
     */
    pot: text("pot", { enum: ["pending", "held", "released", "refunded"] })
      .notNull()
      .default("pending"),
    /** When an idle sign-up is cancelled, or a held pot is paid. Null if it waits for a referee. */
    deadline: integer("deadline"),
    /** It came back from a backup, and waits for a referee to resume it. */
    isSuspended: integer("suspended", { mode: "boolean" }).notNull().default(false),
    /** The match that was decided last while it ran, byes and forfeits aside. */
    lastMatchId: integer("last_match_id"),
    /** The entrant who was dropped last, for as long as nothing has been played or ruled since. */
    lastDropId: integer("last_drop_id"),
    seed: text("seed").notNull(),
    /** The rolls of the draw. Each picks from the entrants who are left, in the order that they signed up. */
    rolls: text("rolls", { mode: "json" }).$type<{ sides: number; result: number; name: string }[]>().notNull(),
    /** Empty until the start. */
    rulesetHash: text("ruleset_hash").notNull().default(""),
    boardMessageId: text("board_message_id"),
    /** The stage that the board was posted for. The next gets a new one, below the talk. */
    boardStage: text("board_stage").notNull().default(""),
  },
  (row) => [
    uniqueIndex("championships_number").on(row.guildId, row.number),
    uniqueIndex("championships_live").on(row.channelId).where(sql`status in ('signup', 'running')`),
    index("championships_channel").on(row.channelId),
    index("championships_deadline").on(row.deadline).where(sql`deadline is not null`),
  ],
);

const championshipId = () =>
  integer("championship_id")
    .notNull()
    .references(() => championships.id);

export const entrants = sqliteTable(
  "entrants",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    championshipId: championshipId(),
    /** Null for a computer player. */
    userId: text("user_id"),
    characterId: integer("character_id"),
    /** No two in a championship are alike. */
    name: text("name").notNull(),
    /** The kept deck that they entered with: 0 for the base deck, and null for their oldest. */
    deckId: integer("deck_id"),
    /** Secret, and fixed at the start. */
    cards: text("cards", { mode: "json" }).$type<string[]>().notNull().default([]),
    ranks: text("ranks", { mode: "json" }).$type<string[]>().notNull().default([]),
    seeding: integer("seeding").notNull().default(0),
    isDropped: integer("dropped", { mode: "boolean" }).notNull().default(false),
    /** A referee dropped them. */
    isDisqualified: integer("disqualified", { mode: "boolean" }).notNull().default(false),
    /** The rounds that they lost by not being there. It is kept here since a correction rewrites or removes a match. */
    missedRounds: text("missed_rounds", { mode: "json" }).$type<number[]>().notNull().default([]),
    /** They had said "ready" for a game by the time that matches were last taken back. */
    wasReady: integer("was_ready", { mode: "boolean" }).notNull().default(false),
    /** What their place has won, once the pot is released. */
    prize: integer("prize").notNull().default(0),
    /** The gold that they have had from the pot. It differs from their prize if a correction could not move it all. */
    received: integer("received").notNull().default(0),
  },
  (row) => [uniqueIndex("entrants_user").on(row.championshipId, row.userId)],
);

/** Its games are the tables that name it. */
export const matches = sqliteTable(
  "matches",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    championshipId: championshipId(),
    round: integer("round").notNull(),
    slot: integer("slot"),
    players: text("players", { mode: "json" }).$type<number[]>().notNull(),
    by: text("decided_by").$type<DecidedBy>(),
    winnerId: integer("winner_id"),
    /** Those who lost it by not being there. */
    absent: text("absent", { mode: "json" }).$type<number[]>().notNull().default([]),
    /** Null while it has nowhere to be played. */
    channelId: text("channel_id"),
    /** The message that its thread starts from. A message takes one thread, so a repeat makes no second. */
    starterId: text("starter_id"),
    /** How many threads it has lost. */
    displaced: integer("displaced").notNull().default(0),
  },
  (row) => [index("matches_championship").on(row.championshipId), index("matches_channel").on(row.channelId)],
);

export type Championship = typeof championships.$inferSelect;
export type Entrant = typeof entrants.$inferSelect;
export type MatchRow = typeof matches.$inferSelect;
