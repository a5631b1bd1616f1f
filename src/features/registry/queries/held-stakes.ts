import { and, eq } from "drizzle-orm";
import { type Db, DeadlineQueries, placeholder, prepared } from "../../../store/database.ts";
import { seats, type Table, tables } from "../../../tables/schema.ts";
import { type HeldStake, heldStakes } from "../schema.ts";

export class HeldStakeQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, heldStakes.tableId, heldStakes.deadline);
  }

  private readonly byTable = prepared(() =>
    this.db
      .select()
      .from(heldStakes)
      .where(eq(heldStakes.tableId, placeholder("tableId"))),
  );

  at(tableId: number): HeldStake | undefined {
    return this.byTable().get({ tableId });
  }

  /** A cross join is read in the order written: the few held stakes first, not all of a person's seats. */
  private readonly ofUser = prepared(() =>
    this.db
      .select({ table: tables })
      .from(heldStakes)
      .crossJoin(seats)
      .innerJoin(tables, eq(tables.id, heldStakes.tableId))
      .where(and(eq(seats.tableId, heldStakes.tableId), eq(seats.userId, placeholder("userId")))),
  );

  tablesOf(userId: string): Table[] {
    return this.ofUser()
      .all({ userId })
      .map(({ table }) => table);
  }

  private readonly inGuild = prepared(() =>
    this.db
      .select({ table: tables })
      .from(heldStakes)
      .crossJoin(tables)
      .where(and(eq(tables.id, heldStakes.tableId), eq(tables.guildId, placeholder("guildId")))),
  );

  onServer(guildId: string): Table[] {
    return this.inGuild()
      .all({ guildId })
      .map(({ table }) => table);
  }

  add(held: HeldStake): void {
    this.db.insert(heldStakes).values(held).run();
  }

  update(tableId: number, changes: Partial<HeldStake>): void {
    this.db.update(heldStakes).set(changes).where(eq(heldStakes.tableId, tableId)).run();
  }

  remove(tableId: number): void {
    this.db.delete(heldStakes).where(eq(heldStakes.tableId, tableId)).run();
  }
}
