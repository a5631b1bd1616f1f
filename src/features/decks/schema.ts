import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Standing } from "../../games/negyvenes/automatic.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";

/** What a person has chosen to keep on one server. */
export const members = sqliteTable(
  "members",
  {
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    answers: text("answers").$type<Standing["answers"]>().notNull(),
    rankPrompts: integer("rank_prompts", { mode: "boolean" }).notNull(),
    /** The deck's contents in catalogue order, never an order that was played. */
    deck: text("deck", { mode: "json" }).$type<Card[]>().notNull(),
    ranks: text("ranks", { mode: "json" }).$type<Rank[]>().notNull(),
  },
  (member) => [primaryKey({ columns: [member.guildId, member.userId] })],
);

export type Member = typeof members.$inferSelect;
