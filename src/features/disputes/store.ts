import { and, asc, eq, getTableColumns, gte, isNotNull, type SQL } from "drizzle-orm";
import { type Db, DeadlineQueries, insertInto, placeholder, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { seats, type Table, tables } from "../../tables/schema.ts";
import { type Dispute, disputes, disputeWindows } from "./schema.ts";

/** With its table's server, and whoever raised it. */
export type RaisedDispute = Dispute & { guildId: string; userId: string | null; name: string };
/** It holds its table. A table has one such at most. */
export type OpenDispute = RaisedDispute & { deadline: number };

const isOpen = (dispute: RaisedDispute): dispute is OpenDispute => dispute.deadline !== null;

class DisputeQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, disputes.id, disputes.deadline);
  }

  /** The cross joins have SQLite begin with the disputes, of which there are few. */
  private where(condition: SQL | undefined) {
    const isTheirs = and(eq(seats.tableId, disputes.tableId), eq(seats.seat, disputes.seat));
    return this.db
      .select({ ...getTableColumns(disputes), guildId: tables.guildId, userId: seats.userId, name: seats.name })
      .from(disputes)
      .crossJoin(tables)
      .crossJoin(seats)
      .where(and(eq(tables.id, disputes.tableId), isTheirs, condition));
  }

  private readonly ofTable = prepared(() =>
    this.where(eq(disputes.tableId, placeholder("tableId"))).orderBy(asc(disputes.id)),
  );

  /** Oldest first. */
  at(tableId: number): RaisedDispute[] {
    return this.ofTable().all({ tableId });
  }

  openAt(tableId: number): OpenDispute | undefined {
    return this.at(tableId).find(isOpen);
  }

  private readonly holding = prepared(() => this.where(isNotNull(disputes.deadline)).orderBy(asc(disputes.deadline)));

  /** On every server, the first to lapse first. */
  allOpen(): OpenDispute[] {
    return this.holding().all().filter(isOpen);
  }

  findOpen(id: number): OpenDispute | undefined {
    return this.where(eq(disputes.id, id)).all().find(isOpen);
  }

  raisedBy({ guildId, userId }: { guildId: string; userId: string }, since = 0): RaisedDispute[] {
    return this.where(and(gte(disputes.raisedAt, since), eq(tables.guildId, guildId), eq(seats.userId, userId))).all();
  }

  add(dispute: typeof disputes.$inferInsert): void {
    this.db.insert(disputes).values(dispute).run();
  }

  update(id: number, changes: Partial<Dispute>): void {
    this.db.update(disputes).set(changes).where(eq(disputes.id, id)).run();
  }
}

class WindowQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, disputeWindows.tableId, disputeWindows.deadline);
  }

  private readonly ofTable = prepared(() =>
    this.db
      .select()
      .from(disputeWindows)
      .where(eq(disputeWindows.tableId, placeholder("tableId"))),
  );

  deadlineOf(tableId: number): number | undefined {
    return this.ofTable().get({ tableId })?.deadline;
  }

  tablesOf(userId: string): Table[] {
    const isTheirs = and(eq(seats.tableId, disputeWindows.tableId), eq(seats.userId, userId));
    const rows = this.db.select({ table: tables }).from(disputeWindows).crossJoin(seats).crossJoin(tables);
    return rows
      .where(and(isTheirs, eq(tables.id, disputeWindows.tableId)))
      .all()
      .map(({ table }) => table);
  }

  private readonly replace = prepared(() =>
    insertInto(this.db, disputeWindows).onConflictDoUpdate({
      target: disputeWindows.tableId,
      set: { deadline: placeholder("deadline") },
    }),
  );

  set(tableId: number, deadline: number): void {
    this.replace().run({ tableId, deadline });
  }

  remove(tableId: number): void {
    this.db.delete(disputeWindows).where(eq(disputeWindows.tableId, tableId)).run();
  }
}

export function disputeQueries({ db }: Store) {
  return { disputes: new DisputeQueries(db), disputeWindows: new WindowQueries(db) };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof disputeQueries> {}
}
