import { and, eq, lt } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { unansweredGrants as grants, type UnansweredGrant } from "../schema.ts";

export class UnansweredGrantQueries {
  constructor(private readonly db: Db) {}

  add(grant: Omit<UnansweredGrant, "id">): UnansweredGrant {
    return this.db.insert(grants).values(grant).returning().get();
  }

  by(refereeId: string): UnansweredGrant[] {
    return this.db.select().from(grants).where(eq(grants.refereeId, refereeId)).all();
  }

  setReason(id: number, reason: string): void {
    this.db.update(grants).set({ reason }).where(eq(grants.id, id)).run();
  }

  remove(id: number): void {
    this.db.delete(grants).where(eq(grants.id, id)).run();
  }

  removeOlder(refereeId: string, than: number): void {
    this.db
      .delete(grants)
      .where(and(eq(grants.refereeId, refereeId), lt(grants.at, than)))
      .run();
  }
}
