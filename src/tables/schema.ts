import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Seat, Told } from "../engine/rules.ts";
import type { SealedDeck, TableKind } from "../engine/seating.ts";
import type { Phrase } from "../lib/text/phrase.ts";
import type { SettledKind } from "../record/roll-reasons.ts";
import type { Verdict } from "../record/verdict.ts";
import { CASUAL_POLICY, type Policy } from "./policy.ts";

/** Never changed, by triggers. */
export const rulesets = sqliteTable("rulesets", {
  hash: text("hash").primaryKey(),
  body: text("body", { mode: "json" }).notNull(),
});

/** An open question to one seat. */
export interface Asked {
  seat: Seat;
  /** The move count when it was put. Buttons from then on still answer it. */
  since: number;
  /** Given ahead of its place, and secret until it is played. */
  reply?: unknown;
}

export const FAULTS_OF_PLAY = ["move", "wrong-die", "missing-roll", "surplus-roll"] as const;

/** It holds no name and no free text, so it gives away no card and an erasure has nothing to find in it. */
export type MovesCheck =
  /** `winner` is -1 for nobody. */
  | { verdict: "clean"; winner: Seat }
  | { verdict: "unfinished" }
  /** `roll` is the place, from 0, of the game's roll that stands on that line of the checked record. */
  | { verdict: "illegal"; code: (typeof FAULTS_OF_PLAY)[number]; line: number; roll?: number };

export const tables = sqliteTable(
  "tables",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    /** What people call it: counted from 1 on each server. */
    number: integer("number").notNull(),
    channelId: text("channel_id").notNull(),
    game: text("game").notNull(),
    rulesetHash: text("ruleset_hash").notNull().default(""),
    kind: text("kind").$type<TableKind>().notNull(),
    policy: text("policy", { mode: "json" }).$type<Policy>().notNull().default(CASUAL_POLICY),
    /** Names its lifecycle. */
    mode: text("mode", { enum: ["bot", "hand"] })
      .notNull()
      .default("bot"),
    pace: text("pace", { enum: ["live", "slow"] }).notNull(),
    teams: integer("teams").notNull(),
    stake: integer("stake").notNull(),
    /** The scene that it is played in, and a stake in words. Both are free text, and the bot enforces no wager. */
    title: text("title"),
    wager: text("wager"),
    /** Everyone at it gets odds and hints, and it does not count. */
    hints: integer("hints", { mode: "boolean" }).notNull().default(false),
    /** Null when a die picks who starts. */
    firstUserId: text("first_user_id"),
    judgeId: text("judge_id"),
    seed: text("seed").notNull(),
    seal: text("seal").notNull(),
    status: text("status", { enum: ["lobby", "running", "finished", "void", "closed"] }).notNull(),
    paused: integer("paused", { mode: "boolean" }).notNull().default(false),
    /** It means something only while the table is paused. */
    pausedBy: text("paused_by", { enum: ["referee", "restore", "players", "inquiry"] })
      .notNull()
      .default("referee"),
    setup: text("setup", { mode: "json" }),
    /** Read it through `stateOf`, which rebuilds it from the log if its shape is not this version's. */
    cachedState: text("state", { mode: "json" }),
    stateShape: text("state_shape"),
    moveCount: integer("move_count").notNull().default(0),
    /** Buttons carry the open question's number, which is this much more than `moveCount`. A restore raises it. */
    questionShift: integer("question_shift").notNull().default(0),
    /** Read it through `askedAt`. */
    asked: text("asked", { mode: "json" }).$type<Asked[]>().notNull().default([]),
    rollCount: integer("roll_count").notNull().default(0),
    deadline: integer("deadline"),
    /** When the clock next looks at this table: the reminder, and after it the deadline. */
    wakeAt: integer("wake_at"),
    /** The end of the absence that the deadline waits out. */
    awayUntil: integer("away_until"),
    /** In a pause that the players agreed on, or an inquiry: the time that was left. */
    timeLeft: integer("time_left"),
    /** While it is under inquiry: the moment at which its clocks stand. An outage moves it on, as it does them. */
    inquirySince: integer("inquiry_since"),
    /** While some of its players ask for a pause: when that request lapses. */
    pauseLapsesAt: integer("pause_lapses_at"),
    /** What a feature arranged it for. Only that feature reads it. */
    matchId: integer("match_id"),
    rematchOf: integer("rematch_of"),
    boardMessageId: text("board_message_id"),
    verdict: text("verdict").$type<Verdict>(),
    /** In a game by hand, whose `verdict` is of its deck rolls alone: a referee's latest check of the moves. */
    movesCheck: text("moves_check", { mode: "json" }).$type<MovesCheck>(),
    /** A referee has made the result of a game by hand count. */
    confirmed: integer("confirmed", { mode: "boolean" }).notNull().default(false),
    openedAt: integer("opened_at").notNull(),
    endedAt: integer("ended_at"),
  },
  (table) => [
    uniqueIndex("tables_number").on(table.guildId, table.number),
    uniqueIndex("tables_live").on(table.channelId).where(sql`status in ('lobby', 'running')`),
    index("tables_channel").on(table.channelId),
    index("tables_match").on(table.matchId).where(sql`match_id is not null`),
    index("tables_unconfirmed")
      .on(table.guildId, table.endedAt)
      .where(sql`mode = 'hand' and status = 'finished' and not confirmed`),
    index("tables_pause").on(table.pauseLapsesAt).where(sql`pause_lapses_at is not null`),
    index("tables_inquiry").on(table.inquirySince).where(sql`inquiry_since is not null`),
    index("tables_away").on(table.awayUntil).where(sql`away_until is not null`),
    index("tables_wake").on(table.wakeAt).where(sql`wake_at is not null`),
  ],
);

const tableId = () =>
  integer("table_id")
    .notNull()
    .references(() => tables.id);

export const seats = sqliteTable(
  "seats",
  {
    tableId: tableId(),
    seat: integer("seat").notNull(),
    /** Null for a computer player. */
    userId: text("user_id"),
    characterId: integer("character_id"),
    name: text("name").notNull(),
    deck: text("deck", { mode: "json" }).$type<SealedDeck>(),
    won: integer("won", { mode: "boolean" }).notNull().default(false),
    /** They shared first place in a game with no winner. */
    tied: integer("tied", { mode: "boolean" }).notNull().default(false),
    agreedToOpen: integer("agreed_to_open", { mode: "boolean" }).notNull().default(false),
    /** The one that they picked in the lobby, from 0. */
    team: integer("team"),
    /** Marks of an official table's terms: as this player last accepted them, and as they were last asked to. */
    acceptedTerms: text("accepted_terms").notNull().default(""),
    askedTerms: text("asked_terms").notNull().default(""),
    /** In a game by hand: the seat that they say has won, or -1 for nobody. */
    endsWith: integer("ends_with"),
    /** In a lobby with reserved seats. */
    ready: integer("ready", { mode: "boolean" }).notNull().default(false),
    wantsPause: integer("wants_pause", { mode: "boolean" }).notNull().default(false),
    /** The one message in their DMs that shows this table. */
    dmMessageId: text("dm_message_id"),
    /** Of what that message shows, so that it is not edited into the same. */
    dmDigest: text("dm_digest"),
    /** Discord refused to bring that message up to date, so it is tried again then. */
    dmRetryAt: integer("dm_retry_at"),
    /** The table's, kept here too so that a person's live and latest tables are found without reading all of theirs. */
    endedAt: integer("ended_at"),
  },
  (seat) => [
    primaryKey({ columns: [seat.tableId, seat.seat] }),
    uniqueIndex("seats_user").on(seat.userId, seat.tableId),
    index("seats_dm_retry").on(seat.dmRetryAt).where(sql`dm_retry_at is not null`),
    index("seats_ended").on(seat.userId, seat.endedAt),
  ],
);

export const moves = sqliteTable(
  "moves",
  {
    tableId: tableId(),
    number: integer("number").notNull(),
    seat: integer("seat").notNull(),
    move: text("move", { mode: "json" }).notNull(),
    /** Kept as they were told, so that a later fix of the rules never rewrites a game. */
    events: text("events", { mode: "json" }).$type<Told<unknown>[]>().notNull(),
    madeBy: text("made_by", { enum: ["player", "computer", "table", "clock", "referee"] }).notNull(),
    /** Its player had settled it in advance. Only they may know that. */
    isPlanned: integer("planned", { mode: "boolean" }).notNull().default(false),
    /** It was its maker's turn: it answered no choice, and is no resignation out of turn. */
    onTurn: integer("on_turn", { mode: "boolean" }).notNull(),
    at: integer("at").notNull(),
  },
  (move) => [primaryKey({ columns: [move.tableId, move.number] })],
);

/** Append-only, by triggers. A free roll has no table, number or move, and a seat only in a game by hand. */
export const rolls = sqliteTable(
  "rolls",
  {
    id: integer("id").primaryKey(),
    guildId: text("guild_id").notNull(),
    channelId: text("channel_id").notNull(),
    tableId: integer("table_id").references(() => tables.id),
    number: integer("number"),
    moveNumber: integer("move_number"),
    seat: integer("seat"),
    userId: text("user_id"),
    /** The game by hand that a free roll counts in. */
    handTableId: integer("hand_table_id"),
    /** Null for a sealed roll, and for a free one from before every kind was stored. */
    kind: text("kind").$type<SettledKind>(),
    character: text("character").notNull(),
    sides: integer("sides").notNull(),
    result: integer("result").notNull(),
    reason: text("reason").notNull(),
    at: integer("at").notNull(),
  },
  (roll) => [
    uniqueIndex("rolls_number").on(roll.tableId, roll.number),
    index("rolls_by_hand").on(roll.handTableId).where(sql`hand_table_id is not null`),
    index("rolls_free_channel").on(roll.channelId).where(sql`table_id is null`),
    index("rolls_free_user").on(roll.guildId, roll.userId).where(sql`table_id is null`),
  ],
);

export const talk = sqliteTable(
  "talk",
  {
    id: integer("id").primaryKey(),
    tableId: tableId(),
    afterMove: integer("after_move").notNull(),
    seat: integer("seat").notNull(),
    text: text("text").notNull(),
  },
  (said) => [index("talk_table").on(said.tableId)],
);

/** What referees did, and why. */
export const interventions = sqliteTable(
  "interventions",
  {
    id: integer("id").primaryKey(),
    guildId: text("guild_id").notNull(),
    refereeId: text("referee_id").notNull(),
    /** The `/referee` subcommand. */
    action: text("action").notNull(),
    tableId: integer("table_id").references(() => tables.id),
    /** Of a character that was mended, so that erasing finds the names that it had. */
    characterId: integer("character_id"),
    /** Worded when shown. Their text keys are stored, so renaming one takes a migration. */
    facts: text("facts", { mode: "json" }).$type<Phrase[]>().notNull().default([]),
    /** The text that an old entry's facts were made from. Nothing reads it. */
    detail: text("detail")
      .notNull()
      .$default(() => ""),
    reason: text("reason").notNull(),
    at: integer("at").notNull(),
  },
  (intervention) => [
    index("interventions_guild").on(intervention.guildId),
    index("interventions_table").on(intervention.tableId),
  ],
);

export const absences = sqliteTable(
  "absences",
  { userId: text("user_id").notNull(), from: integer("from").notNull(), until: integer("until").notNull() },
  (absence) => [index("absences_user").on(absence.userId)],
);

/** One row, which tells at the next start how long the bot was away. */
export const clockReadings = sqliteTable("clock_readings", {
  id: integer("id").primaryKey(),
  lastRanAt: integer("last_ran_at").notNull(),
});

export type Absence = typeof absences.$inferSelect;
export type Table = typeof tables.$inferSelect;
export type SeatRow = typeof seats.$inferSelect;
export type MoveRow = typeof moves.$inferSelect;
export type RollRow = typeof rolls.$inferSelect;
export type Intervention = typeof interventions.$inferSelect;
