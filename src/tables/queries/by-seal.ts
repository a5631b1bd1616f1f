import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../../store/database.ts";
import { seats, type Table, tables } from "../schema.ts";

// These find the table that a record came from. They read all of a server's tables, so they are for a worker.

export function tableBySeal(db: Db, guildId: string, seal: string): Table | undefined {
  return db
    .select()
    .from(tables)
    .where(and(eq(tables.guildId, guildId), eq(tables.seal, seal)))
    .get();
}

/** The record of a game by hand has no seal, but it has its decks' fingerprints. */
export function tableByFingerprint(db: Db, guildId: string, fingerprint: string): Table | undefined {
  const hasDeck = sql`${seats.deck} ->> 'fingerprint' = ${fingerprint}`;
  return db
    .select({ table: tables })
    .from(tables)
    .crossJoin(seats)
    .where(and(eq(tables.guildId, guildId), eq(tables.mode, "hand"), eq(seats.tableId, tables.id), hasDeck))
    .orderBy(desc(tables.number))
    .get()?.table;
}
