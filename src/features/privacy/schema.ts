import { integer, sqliteTable } from "drizzle-orm/sqlite-core";

/** That someone was erased, and nothing of who. Its id is the number in their alias and their neutral name. */
export const erasures = sqliteTable("erasures", {
  id: integer("id").primaryKey(),
  at: integer("at").notNull(),
  /** Deleted rows linger in the files until those are written anew. */
  isWiped: integer("wiped", { mode: "boolean" }).notNull().default(false),
});
