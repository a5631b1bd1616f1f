import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { characters, merges, receipts } from "../schema.ts";

/** For each character that has been merged away, the one that now has its belongings. */
export type Heirs = ReadonlyMap<number, number>;

export const heirOf = (heirs: Heirs, characterId: number): number => heirs.get(characterId) ?? characterId;

/** For SQL: `heirs ->> '$."7"'` is the heir of character 7, or null. */
export const heirsAsJson = (heirs: Heirs): string => JSON.stringify(Object.fromEntries(heirs));

export class MergeQueries {
  constructor(private readonly db: Db) {}

  add(merge: typeof merges.$inferInsert): void {
    this.db.insert(merges).values(merge).run();
  }

  /** By the merges that came after a receipt or a time, and that have not been reversed. */
  heirsSince({ guildId, at, id = 0 }: { guildId: string; at: number; id?: number }): Heirs {
    const isLater = sql`iif(${merges.receiptId} is null or ${id} = 0, ${merges.at} >= ${at}, ${merges.receiptId} > ${id})`;
    const stands = sql`not exists (select 1 from ${receipts} where ${receipts.reverses} = ${merges.receiptId})`;
    const later = this.db
      .select({ fromId: merges.fromId, intoId: merges.intoId })
      .from(merges)
      .innerJoin(characters, eq(characters.id, merges.fromId))
      .where(and(eq(characters.guildId, guildId), isLater, stands))
      .orderBy(desc(merges.id))
      .all();
    const heirs = new Map<number, number>();
    // Newest first, so each heir's own heir is known already.
    for (const { fromId, intoId } of later) heirs.set(fromId, heirOf(heirs, intoId));
    return heirs;
  }
}
