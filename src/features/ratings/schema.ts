import { integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";

const player = () => ({
  guildId: text("guild_id").notNull(),
  userId: text("user_id").notNull(),
  /** 0 for the games that a person played with no character. */
  characterId: integer("character_id").notNull(),
});

/** A cache: all of it follows from the stored games. */
export const ratings = sqliteTable(
  "ratings",
  {
    ...player(),
    mu: real("mu").notNull(),
    sigma: real("sigma").notNull(),
    games: integer("games").notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.userId, row.characterId] })],
);

/** A server's ratings are current if it has a row with nothing `missed`. */
export const ratedServers = sqliteTable("rated_servers", {
  guildId: text("guild_id").primaryKey(),
  /** Changes to its games that the ratings do not have. */
  missed: integer("missed").notNull(),
});

export type RatingRow = typeof ratings.$inferSelect;

/** The results of counted games, added up as they end, so that no listing reads them all. */
export const tallies = sqliteTable(
  "tallies",
  {
    ...player(),
    official: integer("official", { mode: "boolean" }).notNull(),
    played: integer("played").notNull(),
    won: integer("won").notNull(),
    drawn: integer("drawn").notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.userId, row.characterId, row.official] })],
);
