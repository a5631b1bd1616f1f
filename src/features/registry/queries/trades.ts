import { and, asc, desc, eq, isNotNull, lte, notInArray, or, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { type Trade, trades } from "../schema.ts";

const wasSent = notInArray(trades.status, ["draft", "discarded"]);

export class TradeQueries {
  constructor(private readonly db: Db) {}

  find(id: number): Trade | undefined {
    return this.db.select().from(trades).where(eq(trades.id, id)).get();
  }

  create(trade: Omit<Trade, "id">): Trade {
    return this.db.insert(trades).values(trade).returning().get();
  }

  update(trade: Trade, changes: Partial<Trade>): Trade {
    this.db.update(trades).set(changes).where(eq(trades.id, trade.id)).run();
    return { ...trade, ...changes };
  }

  open(): Trade[] {
    return this.db.select().from(trades).where(isNotNull(trades.deadline)).all();
  }

  openFrom(proposerIds: number[]): Trade[] {
    return this.open().filter(({ proposerId }) => proposerIds.includes(proposerId));
  }

  /** Offers that were sent by or to these characters: open ones first, then the newest. */
  latest(characterIds: number[], limit: number): Trade[] {
    const sides = [trades.proposerId, trades.partnerId];
    const newest = characterIds.flatMap((id) =>
      sides.flatMap((side) =>
        this.db
          .select()
          .from(trades)
          .where(and(eq(side, id), wasSent))
          .orderBy(desc(trades.id))
          .limit(limit)
          .all(),
      ),
    );
    const open = this.open().filter(
      ({ status, proposerId, partnerId }) =>
        status === "offered" && characterIds.some((id) => id === proposerId || id === partnerId),
    );
    return [...open, ...newest.filter(({ deadline }) => deadline === null)]
      .sort((a, b) => Number(a.deadline === null) - Number(b.deadline === null) || b.id - a.id)
      .slice(0, limit);
  }

  /** All that a character proposed, and all that was sent to it. */
  knownTo(characterId: number): Trade[] {
    const wasSentToIt = and(eq(trades.partnerId, characterId), wasSent);
    return this.db
      .select()
      .from(trades)
      .where(or(eq(trades.proposerId, characterId), wasSentToIt))
      .orderBy(asc(trades.id))
      .all();
  }

  postponeAll(ms: number): void {
    this.db
      .update(trades)
      .set({ deadline: sql`${trades.deadline} + ${ms}` })
      .where(isNotNull(trades.deadline))
      .run();
  }

  due(now: number): number[] {
    const rows = this.db.select({ id: trades.id }).from(trades).where(lte(trades.deadline, now)).all();
    return rows.map(({ id }) => id);
  }
}
