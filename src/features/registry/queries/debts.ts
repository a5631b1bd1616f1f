import { and, eq, lte, or } from "drizzle-orm";
import { type Db, placeholder } from "../../../store/database.ts";
import { postponed } from "../../../store/postponing.ts";
import { type Table, tables } from "../../../tables/schema.ts";
import { type Debt, debts } from "../schema.ts";

export type DebtClock = Pick<Debt, "deadline" | "wakeAt" | "awayUntil">;

/** A debt is stored for as long as it is open. */
export class DebtQueries {
  private readonly due;

  constructor(private readonly db: Db) {
    const isDue = and(lte(debts.wakeAt, placeholder("now")), eq(debts.awaitsReferee, false));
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
  setClock(tableId: number, clock: DebtClock & Partial<Pick<Debt, "awaitsReferee">>): void {
    this.db.update(debts).set(clock).where(eq(debts.tableId, tableId)).run();
  }

  postponeAll(ms: number, now: number): void {
    const [deadline, wakeAt] = [debts.deadline, debts.wakeAt].map((time) => postponed(time, debts.awayUntil, ms, now));
    this.db.update(debts).set({ deadline, wakeAt }).run();
  }

  /** Stops the clock of every debt. Gives their tables. */
  leaveAllToReferees(): number[] {
    const stopped = this.db.update(debts).set({ awaitsReferee: true }).returning().all();
    return [...new Set(stopped.map(({ tableId }) => tableId))];
  }

  tablesAwaitingReferee(guildId: string): Table[] {
    const rows = this.db.selectDistinct({ table: tables }).from(debts).crossJoin(tables);
    return rows
      .where(and(eq(debts.awaitsReferee, true), eq(tables.id, debts.tableId), eq(tables.guildId, guildId)))
      .all()
      .map(({ table }) => table);
  }

  remove({ tableId, loserId }: Debt): void {
    this.db
      .delete(debts)
      .where(and(eq(debts.tableId, tableId), eq(debts.loserId, loserId)))
      .run();
  }
}
