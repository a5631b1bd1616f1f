import { and, eq, lte, or } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../../store/database.ts";
import { postponed } from "../../../store/postponing.ts";
import { type Table, tables } from "../../../tables/schema.ts";
import { type Debt, debts } from "../schema.ts";

export type DebtClock = Pick<Debt, "deadline" | "wakeAt" | "awayUntil">;

/** A debt is stored for as long as it is open. */
export class DebtQueries {
  constructor(private readonly db: Db) {}

  add(debt: typeof debts.$inferInsert): void {
    this.db.insert(debts).values(debt).run();
  }

  private readonly byTable = prepared(() =>
    this.db
      .select()
      .from(debts)
      .where(eq(debts.tableId, placeholder("tableId"))),
  );

  atTable(tableId: number): Debt[] {
    return this.byTable().all({ tableId });
  }

  private readonly byLoser = prepared(() =>
    this.db
      .select()
      .from(debts)
      .where(eq(debts.loserId, placeholder("loserId"))),
  );

  owedBy(loserId: number): Debt[] {
    return this.byLoser().all({ loserId });
  }

  ofOrTo(characterId: number): Debt[] {
    return this.db
      .select()
      .from(debts)
      .where(or(eq(debts.loserId, characterId), eq(debts.winnerId, characterId)))
      .all();
  }

  private readonly due = prepared(() =>
    this.db
      .selectDistinct({ id: debts.tableId })
      .from(debts)
      .where(and(lte(debts.wakeAt, placeholder("now")), eq(debts.awaitsReferee, false))),
  );

  /** The tables whose debts the clock must look at by `now`. */
  dueTables(now: number): number[] {
    return this.due()
      .all({ now })
      .map(({ id }) => id);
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

  private readonly leftToReferees = prepared(() =>
    this.db
      .selectDistinct({ table: tables })
      .from(debts)
      .crossJoin(tables)
      .where(
        and(eq(debts.awaitsReferee, true), eq(tables.id, debts.tableId), eq(tables.guildId, placeholder("guildId"))),
      ),
  );

  tablesAwaitingReferee(guildId: string): Table[] {
    return this.leftToReferees()
      .all({ guildId })
      .map(({ table }) => table);
  }

  remove({ tableId, loserId }: Debt): void {
    this.db
      .delete(debts)
      .where(and(eq(debts.tableId, tableId), eq(debts.loserId, loserId)))
      .run();
  }
}
