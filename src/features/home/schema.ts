import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Goods } from "../registry/goods.ts";

/** The referees whom the bot has seen at work. Discord lists a role's members only to a bot with a privileged intent. */
export const referees = sqliteTable(
  "referees",
  {
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    /** Where they last used a command, to mention them there if their DMs are closed. */
    channelId: text("channel_id"),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.userId] })],
);

/** What a server's referees know of already. */
export const desks = sqliteTable("desks", {
  guildId: text("guild_id").primaryKey(),
  knownKeys: text("known_keys", { mode: "json" }).$type<string[]>().notNull(),
  /** When they were last told. It is 0 once one of them has been to the desk since. */
  toldAt: integer("told_at").notNull(),
});

/** A member asks the referees for gold or cards. The row goes when it is answered, withdrawn, or a week old. */
export const goodsRequests = sqliteTable(
  "goods_requests",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    userId: text("user_id").notNull(),
    characterId: integer("character_id").notNull(),
    channelId: text("channel_id").notNull(),
    goods: text("goods", { mode: "json" }).$type<Goods>().notNull(),
    reason: text("reason").notNull(),
    at: integer("at").notNull(),
  },
  (row) => [index("goods_requests_guild").on(row.guildId)],
);

export type KnownReferee = typeof referees.$inferSelect;
export type Desk = typeof desks.$inferSelect;
export type GoodsRequest = typeof goodsRequests.$inferSelect;
