import { and, asc, eq, gt, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { type Look, looks } from "../schema.ts";

export class LookQueries {
  constructor(private readonly db: Db) {}

  add(look: Omit<Look, "id">): void {
    this.db.insert(looks).values(look).run();
  }

  /** Oldest first. */
  since(guildId: string, time: number): Look[] {
    const isRecent = and(eq(looks.guildId, guildId), gt(looks.at, time));
    return this.db.select().from(looks).where(isRecent).orderBy(asc(looks.at)).all();
  }

  bars(guildId: string, refereeId: string, contest: string): boolean {
    const isBarring = sql`${contest} in (select value from json_each(${looks.bars}))`;
    const theirs = and(eq(looks.refereeId, refereeId), eq(looks.guildId, guildId), isBarring);
    return this.db.select({ id: looks.id }).from(looks).where(theirs).get() !== undefined;
  }
}
