import { and, asc, eq, gt, sql } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../../store/database.ts";
import { type Look, looks } from "../schema.ts";

export class LookQueries {
  constructor(private readonly db: Db) {}

  add(look: Omit<Look, "id">): void {
    this.db.insert(looks).values(look).run();
  }

  private readonly recent = prepared(() => {
    const isRecent = and(eq(looks.guildId, placeholder("guildId")), gt(looks.at, placeholder("time")));
    return this.db.select().from(looks).where(isRecent).orderBy(asc(looks.at));
  });

  /** Oldest first. */
  since(guildId: string, time: number): Look[] {
    return this.recent().all({ guildId, time });
  }

  private readonly barring = prepared(() => {
    const isBarring = sql`${placeholder("contest")} in (select value from json_each(${looks.bars}))`;
    const theirs = and(eq(looks.refereeId, placeholder("refereeId")), eq(looks.guildId, placeholder("guildId")));
    return this.db.select({ id: looks.id }).from(looks).where(and(theirs, isBarring));
  });

  bars(guildId: string, refereeId: string, contest: string): boolean {
    return this.barring().get({ guildId, refereeId, contest }) !== undefined;
  }
}
