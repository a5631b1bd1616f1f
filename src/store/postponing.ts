import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";

/** A time, moved on by the last `ms` before `now`. The part of those in which its clock stood still anyway is left out. */
export function postponed(time: SQLiteColumn, stoodUntil: SQLiteColumn, ms: number, now: number): SQL {
  return sql`${time} + min(${ms}, max(0, ${now} - coalesce(${stoodUntil}, 0)))`;
}
