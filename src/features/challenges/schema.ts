import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { tables } from "../../tables/schema.ts";

/** A seat that is kept for someone. The row outlasts its lobby by a day, since it counts against its sender's limit. */
export const invitations = sqliteTable(
  "invitations",
  {
    tableId: integer("table_id")
      .notNull()
      .references(() => tables.id),
    userId: text("user_id").notNull(),
    fromId: text("from_id").notNull(),
    isDeclined: integer("declined", { mode: "boolean" }).notNull().default(false),
    at: integer("at").notNull(),
  },
  (row) => [primaryKey({ columns: [row.tableId, row.userId] }), index("invitations_user").on(row.userId)],
);

export type Invitation = typeof invitations.$inferSelect;
