import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Standing } from "../../engine/rules.ts";
import type { Card, Rank } from "../../games/negyvenes/catalogue.ts";
import type { Language } from "../../text/translate.ts";

export const guilds = sqliteTable("guilds", {
  id: text("id").primaryKey(),
  language: text("language").$type<Language>().notNull(),
  refereeRoleId: text("referee_role_id"),
});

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

export const dmChannels = sqliteTable("dm_channels", {
  userId: text("user_id").primaryKey(),
  channelId: text("channel_id"),
  /** Refused DMs count towards a ban of the host's address, so they are not tried again before this. */
  closedUntil: integer("closed_until").notNull(),
});
