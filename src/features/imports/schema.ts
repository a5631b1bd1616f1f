import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { characters } from "../registry/schema.ts";

/** Who plays a character with no account, in the words of the sheet that it came from. Only referees see it. */
export const playerHints = sqliteTable("player_hints", {
  characterId: integer("character_id")
    .primaryKey()
    .references(() => characters.id),
  player: text("player").notNull(),
});

/** A member's word that a character with no account is theirs. One that has ended stays until its deadline. */
export const claims = sqliteTable(
  "claims",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    characterId: integer("character_id")
      .notNull()
      .references(() => characters.id),
    userId: text("user_id").notNull(),
    /** As the server showed them. A menu cannot show a mention. */
    userName: text("user_name").notNull(),
    /** Where it was made, and where its maker is called if their DMs are closed. */
    channelId: text("channel_id").notNull(),
    /** `lost`: someone else got the character. `gone`: it was merged or retired. */
    status: text("status", { enum: ["open", "withdrawn", "approved", "declined", "lost", "gone", "lapsed"] }).notNull(),
    at: integer("at").notNull(),
    deadline: integer("deadline").notNull(),
  },
  (claim) => [
    index("claims_user").on(claim.guildId, claim.userId),
    index("claims_deadline").on(claim.deadline),
    uniqueIndex("claims_open").on(claim.characterId, claim.userId).where(sql`status = 'open'`),
  ],
);

export type Claim = typeof claims.$inferSelect;
