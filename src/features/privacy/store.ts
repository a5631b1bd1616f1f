import { desc, eq, gt, lte } from "drizzle-orm";
import { type Db, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { erasures } from "./schema.ts";

class ErasureQueries {
  constructor(private readonly db: Db) {}

  /** Gives its number. */
  add(at: number): number {
    return this.db.insert(erasures).values({ at }).returning().get().id;
  }

  setMark(number: number, mark: string): void {
    this.db.update(erasures).set({ mark }).where(eq(erasures.id, number)).run();
  }

  marks(): string[] {
    const rows = this.db.select().from(erasures).all();
    return rows.flatMap(({ mark }) => mark ?? []);
  }

  private readonly last = prepared(() => this.db.select({ id: erasures.id }).from(erasures).orderBy(desc(erasures.id)));

  /** It grows with each erasure, whichever process made it. */
  get count(): number {
    return this.last().get()?.id ?? 0;
  }

  countSince(time: number): number {
    return this.db.select({ id: erasures.id }).from(erasures).where(gt(erasures.at, time)).all().length;
  }

  /** The number of the last one whose traces may still be in the files. */
  lastUnwiped(): number | undefined {
    return this.db.select().from(erasures).where(eq(erasures.isWiped, false)).orderBy(desc(erasures.id)).get()?.id;
  }

  markWiped(upTo: number): void {
    this.db.update(erasures).set({ isWiped: true }).where(lte(erasures.id, upTo)).run();
  }
}

export const privacyQueries = ({ db }: Store) => ({ erasures: new ErasureQueries(db) });

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof privacyQueries> {}
}
