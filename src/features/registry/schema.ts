import { sql } from "drizzle-orm";
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { tables } from "../../tables/schema.ts";
import type { Goods, Grant, Item } from "./goods.ts";

export const characters = sqliteTable(
  "characters",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    /** Empty for an owner who has no Discord account yet. */
    userId: text("user_id").notNull(),
    name: text("name").notNull(),
    /** Digits as typed, leading zeros included. */
    number: text("number"),
    active: integer("active", { mode: "boolean" }).notNull(),
    /** It keeps its belongings and its history, but neither plays nor trades, and its name is free. */
    retired: integer("retired", { mode: "boolean" }).notNull().default(false),
    /** The sum of its ledger entries, held gold included. */
    gold: integer("gold").notNull().default(0),
  },
  (character) => [
    index("characters_user").on(character.guildId, character.userId),
    uniqueIndex("characters_active").on(character.guildId, character.userId).where(sql`active`),
    check("characters_gold", sql`gold >= 0`),
  ],
);

/** In the ledger, the history and a copy's owner, null is the academy. */
const characterId = (name: string) => integer(name).references(() => characters.id);
const tableId = () => integer("table_id").references(() => tables.id);
const receiptId = () => integer("receipt_id").references(() => receipts.id);
const copyId = () => integer("copy_id").references(() => copies.id);

/** One event that moved gold or cards. Append-only, by triggers, as are the ledger and the transfers. */
export const receipts = sqliteTable(
  "receipts",
  {
    id: integer("id").primaryKey(),
    guildId: text("guild_id").notNull(),
    /** Counted from 1 on each server. Only referees see it: gaps would show how much others buy and trade. */
    number: integer("number").notNull(),
    kind: text("kind", {
      enum: [
        "purchase",
        "trade",
        "stake",
        "grant",
        "sale",
        "take",
        "import",
        "move",
        "reversal",
        "fee",
        "refund",
        "prize",
      ],
    }).notNull(),
    tableId: tableId(),
    /** The receipt that this one undoes. */
    reverses: integer("reverses").unique(),
    /** From the button that was pressed, which then works no more. */
    token: text("token").unique(),
    at: integer("at").notNull(),
  },
  (receipt) => [
    uniqueIndex("receipts_number").on(receipt.guildId, receipt.number),
    index("receipts_table").on(receipt.tableId),
  ],
);

const movement = () => ({
  id: integer("id").primaryKey(),
  receiptId: receiptId().notNull(),
  fromId: characterId("from_id"),
  toId: characterId("to_id"),
});

export const ledger = sqliteTable("ledger", { ...movement(), gold: integer("gold").notNull() }, (entry) => [
  index("ledger_receipt").on(entry.receiptId),
  index("ledger_from").on(entry.fromId),
  index("ledger_to").on(entry.toId),
  check("ledger_gold", sql`gold > 0 and typeof(gold) = 'integer'`),
]);

export const copies = sqliteTable(
  "copies",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    card: text("card").$type<Item>().notNull(),
    serial: integer("serial"),
    artist: text("artist").notNull(),
    designer: text("designer").notNull(),
    /** A copy that went back to the academy is kept for its history, and its serial is free again. */
    ownerId: characterId("owner_id"),
  },
  (copy) => [
    uniqueIndex("copies_serial").on(copy.guildId, copy.card, copy.serial).where(sql`owner_id is not null`),
    index("copies_returned").on(copy.guildId, copy.card, copy.serial).where(sql`owner_id is null`),
    index("copies_owner").on(copy.ownerId),
  ],
);

/** The copies' history. */
export const transfers = sqliteTable("transfers", { ...movement(), copyId: copyId().notNull() }, (transfer) => [
  index("transfers_receipt").on(transfer.receiptId),
  index("transfers_copy").on(transfer.copyId),
  index("transfers_from").on(transfer.fromId),
  index("transfers_to").on(transfer.toId),
]);

/** Who signs a card's new copies. */
export const makers = sqliteTable(
  "makers",
  {
    guildId: text("guild_id").notNull(),
    card: text("card").$type<Item>().notNull(),
    artist: text("artist").notNull(),
    designer: text("designer").notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.card] })],
);

/** A copy that lies on a table. Held gold needs no row: it is the stake of each running game that one sits in. */
export const holds = sqliteTable(
  "holds",
  {
    copyId: copyId().primaryKey(),
    tableId: tableId().notNull(),
  },
  (hold) => [index("holds_table").on(hold.tableId)],
);

/**
 * A character that is still in an official contest: an event of many games that takes entry fees, holds copies and pays
 * prizes. For every guard, all of its characters sit at one official table.
 */
export const entries = sqliteTable(
  "entries",
  {
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    characterId: characterId("character_id").notNull(),
    /** Its number on the server. */
    contest: integer("championship").notNull(),
  },
  (entry) => [primaryKey({ columns: [entry.characterId, entry.contest] })],
);

/** A copy of the deck that an entry plays with. */
export const entryHolds = sqliteTable("entry_holds", {
  copyId: copyId().primaryKey(),
  characterId: characterId("character_id").notNull(),
  contest: integer("championship").notNull(),
});

/** A loser's card that is still to be chosen, from their copies that the table holds. */
export const debts = sqliteTable(
  "debts",
  {
    tableId: tableId().notNull(),
    loserId: characterId("loser_id").notNull(),
    winnerId: characterId("winner_id").notNull(),
    deadline: integer("deadline").notNull(),
    /** The reminder, and after it the deadline. */
    wakeAt: integer("wake_at").notNull(),
    /** The end of the absence that the deadline waits out. */
    awayUntil: integer("away_until"),
    /** It came back from a backup, so its clock stands until a referee confirms the game. */
    awaitsReferee: integer("awaits_referee", { mode: "boolean" }).notNull().default(false),
  },
  (debt) => [primaryKey({ columns: [debt.tableId, debt.loserId] }), index("debts_wake").on(debt.wakeAt)],
);

/** A finished game whose stakes are not paid yet. All that it held while it ran stays held. */
export const heldStakes = sqliteTable("held_stakes", {
  tableId: tableId().primaryKey(),
  /** Null if it waits for a referee however long that takes: a game by hand, or in a restored backup. */
  deadline: integer("deadline"),
  /** The seats of the losers whose time ran out, less those who have agreed to pay. */
  awaited: text("awaited", { mode: "json" }).$type<number[]>().notNull(),
});

export const trades = sqliteTable(
  "trades",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    channelId: text("channel_id").notNull(),
    proposerId: characterId("proposer_id").notNull(),
    partnerId: characterId("partner_id").notNull(),
    gives: text("gives", { mode: "json" }).$type<Goods>().notNull(),
    asks: text("asks", { mode: "json" }).$type<Goods>().notNull(),
    /** The partner never learns of a `draft` or a `discarded` one. */
    status: text("status", {
      enum: ["draft", "discarded", "offered", "done", "declined", "withdrawn", "uncovered", "expired"],
    }).notNull(),
    /** Null once it is closed. */
    deadline: integer("deadline"),
  },
  (trade) => [
    index("trades_proposer").on(trade.proposerId),
    index("trades_partner").on(trade.partnerId),
    index("trades_deadline").on(trade.deadline).where(sql`deadline is not null`),
  ],
);

/** A grant that its referee may not know has gone through: the row goes once Discord has taken the answer. */
export const unansweredGrants = sqliteTable("unanswered_grants", {
  id: integer("id").primaryKey({ autoIncrement: true }),
  refereeId: text("referee_id").notNull(),
  characterId: characterId("character_id").notNull(),
  grant: text("grant", { mode: "json" }).$type<Grant>().notNull(),
  reason: text("reason").notNull(),
  receiptNumber: integer("receipt_number").notNull(),
  at: integer("at").notNull(),
});

/** A character's belongings went to another, and whatever is later returned or taken back follows them. */
export const merges = sqliteTable("merges", {
  id: integer("id").primaryKey(),
  fromId: characterId("from_id").notNull(),
  intoId: characterId("into_id").notNull(),
  /** Of the belongings, if there were any. Reversing it ends the following. */
  receiptId: receiptId(),
  at: integer("at").notNull(),
});

/** A referee's look at one person's secrets. */
export const looks = sqliteTable(
  "looks",
  {
    id: integer("id").primaryKey(),
    guildId: text("guild_id").notNull(),
    refereeId: text("referee_id").notNull(),
    /** Whose they were; null for everyone's. */
    userId: text("user_id"),
    /** The contests that the person was waiting for or playing in then, which the referee may therefore not enter. */
    bars: text("bars", { mode: "json" }).$type<string[]>().notNull(),
    at: integer("at").notNull(),
  },
  (look) => [index("looks_referee").on(look.refereeId, look.guildId), index("looks_time").on(look.guildId, look.at)],
);

export type UnansweredGrant = typeof unansweredGrants.$inferSelect;
export type Look = typeof looks.$inferSelect;
export type Entry = typeof entries.$inferSelect;
export type HeldStake = typeof heldStakes.$inferSelect;
export type Character = typeof characters.$inferSelect;
export type Receipt = typeof receipts.$inferSelect;
export type LedgerEntry = typeof ledger.$inferSelect;
export type Copy = typeof copies.$inferSelect;
export type Transfer = typeof transfers.$inferSelect;
export type Debt = typeof debts.$inferSelect;
export type Trade = typeof trades.$inferSelect;

/** A trigger adds a row when a character is renamed, so that erasing finds the old name in what others wrote. */
export const formerNames = sqliteTable("former_names", {
  characterId: characterId("character_id").notNull(),
  /** With its number, if it had one. */
  name: text("name").notNull(),
});
