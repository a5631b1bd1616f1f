import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A step that a person has been shown, and has yet to confirm. The row goes when its button is pressed. */
export const confirmations = sqliteTable(
  "confirmations",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    userId: text("user_id").notNull(),
    step: text("step").notNull(),
    args: text("args", { mode: "json" }).notNull(),
    /** A hash of what the person was told would happen. */
    digest: text("digest").notNull(),
    at: integer("at").notNull(),
  },
  (row) => [index("confirmations_user").on(row.userId)],
);

export type Confirmation = typeof confirmations.$inferSelect;
