import { and, desc, eq, inArray, isNotNull, lte, notInArray, or, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { type Trade, trades } from "../schema.ts";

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

  openFrom(proposerIds: number[]): Trade[] {
    const open = and(inArray(trades.proposerId, proposerIds), isNotNull(trades.deadline));
    return this.db.select().from(trades).where(open).all();
  }

  /** Offers that were sent by or to these characters: open ones first, then the newest. */
  latest(characterIds: number[], limit: number): Trade[] {
    const theirs = or(inArray(trades.proposerId, characterIds), inArray(trades.partnerId, characterIds));
    return this.db
      .select()
      .from(trades)
      .where(and(theirs, notInArray(trades.status, ["draft", "discarded"])))
      .orderBy(sql`${trades.deadline} is null`, desc(trades.id))
      .limit(limit)
      .all();
  }

  due(now: number): number[] {
    const rows = this.db.select({ id: trades.id }).from(trades).where(lte(trades.deadline, now)).all();
    return rows.map(({ id }) => id);
  }
}
