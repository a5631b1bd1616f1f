import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Standing } from "../../games/negyvenes/automatic.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";

/** A person's standing answers on one server. */
export const members = sqliteTable(
  "members",
  {
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    answers: text("answers").$type<Standing["answers"]>().notNull(),
    rankPrompts: integer("rank_prompts", { mode: "boolean" }).notNull(),
  },
  (member) => [primaryKey({ columns: [member.guildId, member.userId] })],
);

export type Member = typeof members.$inferSelect;

export const keptDecks = sqliteTable(
  "kept_decks",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    /** Null if its maker had no character. Their first one then has it. */
    characterId: integer("character_id"),
    /** Empty until its owner gives it one. */
    name: text("name").notNull(),
    /** In catalogue order, never in an order that was played. */
    cards: text("cards", { mode: "json" }).$type<Card[]>().notNull(),
    ranks: text("ranks", { mode: "json" }).$type<Rank[]>().notNull(),
    /** Highest for the deck that its owner chose last. */
    recency: integer("recency").notNull().default(0),
  },
  (deck) => [index("kept_decks_user").on(deck.guildId, deck.userId)],
);

export type KeptDeckRow = typeof keptDecks.$inferSelect;
