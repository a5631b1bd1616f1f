import { and, eq, getTableColumns, isNull, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { type Copy, copies, receipts, transfers } from "../schema.ts";

/** The copies that a character has had and has parted with. One that came by a reversed receipt was never theirs. */
export function formerCopies(db: Db, characterId: number): Copy[] {
  const stands = sql`not exists (select 1 from receipts reversal where reversal.reverses = ${receipts.id})`;
  const isGone = sql`${copies.ownerId} is not ${characterId}`;
  return db
    .selectDistinct(getTableColumns(copies))
    .from(transfers)
    .innerJoin(copies, eq(copies.id, transfers.copyId))
    .innerJoin(receipts, eq(receipts.id, transfers.receiptId))
    .where(and(eq(transfers.toId, characterId), isGone, isNull(receipts.reverses), stands))
    .all();
}
