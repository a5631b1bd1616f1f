import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Language } from "../../lib/text/translate.ts";

export const guilds = sqliteTable("guilds", {
  id: text("id").primaryKey(),
  language: text("language").$type<Language>().notNull(),
  refereeRoleId: text("referee_role_id"),
  /** Of a table that is opened without one. */
  pace: text("pace", { enum: ["live", "slow"] })
    .notNull()
    .default("live"),
});

export const dmChannels = sqliteTable("dm_channels", {
  userId: text("user_id").primaryKey(),
  channelId: text("channel_id"),
  /** Refused DMs count towards a ban of the host's address, so they are not tried again before this. */
  closedUntil: integer("closed_until").notNull(),
  /** Discord refused the last DM because they share no server with the bot. */
  hasLeft: integer("has_left", { mode: "boolean" }).notNull().default(false),
  /** With `turns`, only what needs them to act. */
  wanted: text("wanted", { enum: ["all", "turns", "off"] })
    .notNull()
    .default("all"),
});
