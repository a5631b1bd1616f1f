import { asc, eq } from "drizzle-orm";
import { type Db, insertInto, placeholder } from "./database.ts";
import { type OutboxRow, type Owed, outbox } from "./schema/outbox.ts";

export const tableLane = (tableId: number): string => `table:${tableId}`;
export const tableOfLane = (lane: string): number | undefined =>
  lane.startsWith("table:") ? Number(lane.slice(6)) : undefined;
export const userLane = (userId: string): string => `user:${userId}`;
export const dmLane = (tableId: number, seat: number): string => `dm:${tableId}:${seat}`;
export const computerLane = (tableId: number): string => `computer:${tableId}`;
export const isComputerLane = (lane: string): boolean => lane.startsWith("computer:");
export const updateLane = (of: string, id: number): string => `${of}:${id}`;
export const isChannelLane = (lane: string): boolean => !/^(user|dm|computer):/.test(lane);

function laneOf(owed: Owed): string {
  if (owed.type === "post") return "userId" in owed.to ? userLane(owed.to.userId) : `channel:${owed.to.channelId}`;
  if (owed.type === "update") return updateLane(owed.of, owed.id);
  if (owed.type === "computer") return computerLane(owed.tableId);
  return owed.type === "dm" ? dmLane(owed.tableId, owed.seat) : tableLane(owed.tableId);
}

function prepare(db: Db) {
  return {
    add: insertInto(db, outbox).prepare(),
    inLane: db
      .select()
      .from(outbox)
      .where(eq(outbox.lane, placeholder("lane")))
      .orderBy(asc(outbox.id))
      .prepare(),
    remove: db
      .delete(outbox)
      .where(eq(outbox.id, placeholder("id")))
      .prepare(),
  };
}

export class OutboxQueries {
  /** Called inside the transaction, which may yet be rolled back: a listener looks at the lane later. */
  onOwed: (lane: string) => void = () => {};
  private readonly prepared: ReturnType<typeof prepare>;

  constructor(
    private readonly db: Db,
    private readonly now: () => number,
  ) {
    this.prepared = prepare(db);
  }

  /** Give a post a table's lane to have it follow that table's story and board. */
  owe(owed: Owed, lane: string = laneOf(owed)): void {
    this.prepared.add.run({ lane, owed, at: this.now() });
    this.onOwed(lane);
  }

  inLane(lane: string): OutboxRow[] {
    return this.prepared.inLane.all({ lane });
  }

  lanes(): string[] {
    return this.db
      .selectDistinct({ lane: outbox.lane })
      .from(outbox)
      .all()
      .map(({ lane }) => lane);
  }

  remove(rows: readonly OutboxRow[]): void {
    for (const { id } of rows) this.prepared.remove.run({ id });
  }
}
