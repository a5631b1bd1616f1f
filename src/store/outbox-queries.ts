import { asc, eq } from "drizzle-orm";
import { type Db, insertInto, placeholder, prepared } from "./database.ts";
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

export class OutboxQueries {
  /** Called inside the transaction, which may yet be rolled back: a listener looks at the lane later. */
  onOwed: (lane: string) => void = () => {};

  constructor(
    private readonly db: Db,
    private readonly now: () => number,
  ) {}

  private readonly insert = prepared(() => insertInto(this.db, outbox));

  /** Give a post a table's lane to have it follow that table's story and board. */
  owe(owed: Owed, lane: string = laneOf(owed)): void {
    this.insert().run({ lane, owed, at: this.now() });
    this.onOwed(lane);
  }

  private readonly byLane = prepared(() =>
    this.db
      .select()
      .from(outbox)
      .where(eq(outbox.lane, placeholder("lane")))
      .orderBy(asc(outbox.id)),
  );

  inLane(lane: string): OutboxRow[] {
    return this.byLane().all({ lane });
  }

  lanes(): string[] {
    return this.db
      .selectDistinct({ lane: outbox.lane })
      .from(outbox)
      .all()
      .map(({ lane }) => lane);
  }

  private readonly removeById = prepared(() => this.db.delete(outbox).where(eq(outbox.id, placeholder("id"))));

  remove(rows: readonly OutboxRow[]): void {
    for (const { id } of rows) this.removeById().run({ id });
  }
}
