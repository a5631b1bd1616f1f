import { and, desc, eq, gt, lte, notInArray, or } from "drizzle-orm";
import type { Db } from "./database.ts";
import { type Confirmation, confirmations } from "./schema/confirmations.ts";

const LASTS_MS = 24 * 60 * 60 * 1000;
const MOST_A_PERSON = 20;

export class ConfirmationQueries {
  constructor(
    private readonly db: Db,
    private readonly now: () => number,
  ) {}

  /** Gives its id. It also clears out those that have run out, and the person's oldest if they have too many. */
  add(asked: Omit<Confirmation, "id" | "at">): number {
    const { db } = this;
    const isTheirs = eq(confirmations.userId, asked.userId);
    const theirs = db.select({ id: confirmations.id }).from(confirmations).where(isTheirs);
    const newest = theirs.orderBy(desc(confirmations.id)).limit(MOST_A_PERSON - 1);
    const hasRunOut = lte(confirmations.at, this.now() - LASTS_MS);
    const isSurplus = and(isTheirs, notInArray(confirmations.id, newest));
    db.delete(confirmations).where(or(hasRunOut, isSurplus)).run();
    return db
      .insert(confirmations)
      .values({ ...asked, at: this.now() })
      .returning()
      .get().id;
  }

  find(id: number, userId: string): Confirmation | undefined {
    const isOpen = gt(confirmations.at, this.now() - LASTS_MS);
    return this.db
      .select()
      .from(confirmations)
      .where(and(eq(confirmations.id, id), eq(confirmations.userId, userId), isOpen))
      .get();
  }

  latest(userId: string, step: string): Confirmation | undefined {
    const isOpen = gt(confirmations.at, this.now() - LASTS_MS);
    return this.db
      .select()
      .from(confirmations)
      .where(and(eq(confirmations.userId, userId), eq(confirmations.step, step), isOpen))
      .orderBy(desc(confirmations.id))
      .get();
  }

  /** False if it was gone already. */
  remove(id: number): boolean {
    return this.db.delete(confirmations).where(eq(confirmations.id, id)).run().changes > 0;
  }

  removeAll(): void {
    this.db.delete(confirmations).run();
  }
}
