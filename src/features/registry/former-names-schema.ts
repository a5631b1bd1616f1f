import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { characters } from "./schema.ts";

/** A trigger adds a row when a character is renamed, so that erasing finds the old name in what others wrote. */
export const formerNames = sqliteTable("former_names", {
  characterId: integer("character_id")
    .notNull()
    .references(() => characters.id),
  /** With its number, if it had one. */
  name: text("name").notNull(),
});
