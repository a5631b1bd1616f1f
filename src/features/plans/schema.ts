import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { tables } from "../../tables/schema.ts";
import type { StopReason } from "./rules.ts";

/** A plan is its owner's secret. It is deleted when its deal ends. */
export const plans = sqliteTable(
  "plans",
  {
    tableId: integer("table_id")
      .notNull()
      .references(() => tables.id),
    seat: integer("seat").notNull(),
    drawTo: integer("draw_to"),
    forty: integer("forty", { mode: "boolean" }).notNull(),
    stopped: text("stopped").$type<StopReason>(),
  },
  (plan) => [primaryKey({ columns: [plan.tableId, plan.seat] })],
);

export type PlanRow = typeof plans.$inferSelect;
