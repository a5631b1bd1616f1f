import { and, eq, lte, or } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { given } from "../../../store/database.ts";
import { type Debt, debts } from "../schema.ts";

export type DebtClock = Pick<Debt, "deadline" | "wakeAt" | "awayUntil">;

/** A debt is stored for as long as it is open. */
export class DebtQueries {
  private readonly due;

  constructor(private readonly db: Db) {
    const isDue = lte(debts.wakeAt, given("now"));
    this.due = db.selectDistinct({ id: debts.tableId }).from(debts).where(isDue).prepare();
  }

  add(debt: typeof debts.$inferInsert): void {
    this.db.insert(debts).values(debt).run();
  }

  atTable(tableId: number): Debt[] {
    return this.db.select().from(debts).where(eq(debts.tableId, tableId)).all();
  }

  owedBy(loserId: number): Debt[] {
    return this.db.select().from(debts).where(eq(debts.loserId, loserId)).all();
  }

  ofOrTo(characterId: number): Debt[] {
    return this.db
      .select()
      .from(debts)
      .where(or(eq(debts.loserId, characterId), eq(debts.winnerId, characterId)))
      .all();
  }

  /** The tables whose debts the clock must look at by `now`. */
  dueTables(now: number): number[] {
    return this.due.all({ now }).map(({ id }) => id);
  }

  /** A table's debts share one deadline. */
  setClock(tableId: number, clock: DebtClock): void {
    this.db.update(debts).set(clock).where(eq(debts.tableId, tableId)).run();
  }

  remove({ tableId, loserId }: Debt): void {
    this.db
      .delete(debts)
      .where(and(eq(debts.tableId, tableId), eq(debts.loserId, loserId)))
      .run();
  }
}
