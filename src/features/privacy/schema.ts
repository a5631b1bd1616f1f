import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** That someone was erased. Its id is the number in their alias and their neutral name. */
export const erasures = sqliteTable("erasures", {
  id: integer("id").primaryKey(),
  at: integer("at").notNull(),
  /** Who it was, as keyed hashes: its line in the list of erasures. Null if it is older than that list. */
  mark: text("mark"),
  /** Deleted rows linger in the files until they are overwritten. */
  isWiped: integer("wiped", { mode: "boolean" }).notNull().default(false),
});
