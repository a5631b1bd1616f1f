import { and, asc, desc, eq, isNotNull, not, notInArray, or, type SQL } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { DeadlineQueries } from "../../../store/database.ts";
import { type Trade, trades } from "../schema.ts";

const wasSent = notInArray(trades.status, ["draft", "discarded"]);

export class TradeQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, trades.id, trades.deadline);
  }

  private where(condition: SQL | undefined) {
    return this.db.select().from(trades).where(condition);
  }

  find(id: number): Trade | undefined {
    return this.where(eq(trades.id, id)).get();
  }

  create(trade: Omit<Trade, "id">): Trade {
    return this.db.insert(trades).values(trade).returning().get();
  }

  update(trade: Trade, changes: Partial<Trade>): Trade {
    this.db.update(trades).set(changes).where(eq(trades.id, trade.id)).run();
    return { ...trade, ...changes };
  }

  removeUnsent(proposerId: number): void {
    this.db
      .delete(trades)
      .where(and(eq(trades.proposerId, proposerId), not(wasSent)))
      .run();
  }

  open(): Trade[] {
    return this.where(isNotNull(trades.deadline)).all();
  }

  /** Offers that were sent by or to these characters: open ones first, then the newest. */
  latest(characterIds: number[], limit: number): Trade[] {
    const sides = characterIds.flatMap((id) => [eq(trades.proposerId, id), eq(trades.partnerId, id)]);
    const newest = sides.flatMap((side) => this.where(and(side, wasSent)).orderBy(desc(trades.id)).limit(limit).all());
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
    const isKnown = or(eq(trades.proposerId, characterId), and(eq(trades.partnerId, characterId), wasSent));
    return this.where(isKnown).orderBy(asc(trades.id)).all();
  }
}
