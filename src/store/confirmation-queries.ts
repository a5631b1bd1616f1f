import { and, desc, eq, gt, lte } from "drizzle-orm";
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
    db.delete(confirmations)
      .where(lte(confirmations.at, this.now() - LASTS_MS))
      .run();
    const theirs = db
      .select({ id: confirmations.id })
      .from(confirmations)
      .where(eq(confirmations.userId, asked.userId));
    for (const { id } of theirs
      .orderBy(desc(confirmations.id))
      .all()
      .slice(MOST_A_PERSON - 1))
      this.remove(id);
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

  /** False if it was gone already. */
  remove(id: number): boolean {
    return this.db.delete(confirmations).where(eq(confirmations.id, id)).run().changes > 0;
  }

  removeAll(): void {
    this.db.delete(confirmations).run();
  }
}
