import { and, asc, desc, eq, inArray, max, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../../store/database.ts";
import { given, placeholders } from "../../../store/database.ts";
import {
  type Copy,
  characters,
  copies,
  type LedgerEntry,
  ledger,
  type Receipt,
  receipts,
  type Transfer,
  transfers,
} from "../schema.ts";

function prepare(db: Db) {
  return {
    addTransfer: db
      .insert(transfers)
      .values(placeholders("receiptId", "copyId", "fromId", "toId"))
      .prepare(),
    setOwner: db
      .update(copies)
      .set({ ownerId: given("toId") })
      .where(eq(copies.id, given("copyId")))
      .prepare(),
  };
}

/** Receipts and what they moved. A purse or an owner changes only here, together with its entry. */
export class LedgerQueries {
  private readonly prepared: ReturnType<typeof prepare>;

  constructor(
    private readonly db: Db,
    private readonly now: () => number,
  ) {
    this.prepared = prepare(db);
  }

  open(receipt: Omit<typeof receipts.$inferInsert, "id" | "number" | "at">): Receipt {
    const last = this.db
      .select({ number: max(receipts.number) })
      .from(receipts)
      .where(eq(receipts.guildId, receipt.guildId))
      .get();
    return this.db
      .insert(receipts)
      .values({ ...receipt, number: (last?.number ?? 0) + 1, at: this.now() })
      .returning()
      .get();
  }

  addEntry(entry: Omit<LedgerEntry, "id">): void {
    this.db.insert(ledger).values(entry).run();
    this.addToPurse(entry.fromId, -entry.gold);
    this.addToPurse(entry.toId, entry.gold);
  }

  private addToPurse(characterId: number | null, gold: number): void {
    if (characterId === null) return;
    const sum = sql`${characters.gold} + ${gold}`;
    this.db.update(characters).set({ gold: sum }).where(eq(characters.id, characterId)).run();
  }

  addTransfer(transfer: Omit<Transfer, "id">): void {
    this.prepared.addTransfer.run(transfer);
    this.prepared.setOwner.run(transfer);
  }

  /** Newest first. */
  private where(condition: SQL | undefined, limit = -1): Receipt[] {
    return this.db.select().from(receipts).where(condition).orderBy(desc(receipts.id)).limit(limit).all();
  }

  byNumber(guildId: string, number: number): Receipt | undefined {
    return this.where(and(eq(receipts.guildId, guildId), eq(receipts.number, number)))[0];
  }

  isUsed(token: string): boolean {
    return this.where(eq(receipts.token, token)).length > 0;
  }

  isReversed({ id }: Receipt): boolean {
    return this.where(eq(receipts.reverses, id)).length > 0;
  }

  ofTable(tableId: number): Receipt[] {
    return this.where(eq(receipts.tableId, tableId));
  }

  ofCharacter(characterId: number, limit: number): Receipt[] {
    const touchedIn = (moved: typeof ledger | typeof transfers): SQL => {
      const theirs = or(eq(moved.fromId, characterId), eq(moved.toId, characterId));
      return inArray(receipts.id, this.db.select({ id: moved.receiptId }).from(moved).where(theirs));
    };
    return this.where(or(touchedIn(ledger), touchedIn(transfers)), limit);
  }

  entries({ id }: Receipt): LedgerEntry[] {
    return this.db.select().from(ledger).where(eq(ledger.receiptId, id)).orderBy(asc(ledger.id)).all();
  }

  transfers({ id }: Receipt): (Transfer & { copy: Copy })[] {
    return this.db
      .select()
      .from(transfers)
      .innerJoin(copies, eq(copies.id, transfers.copyId))
      .where(eq(transfers.receiptId, id))
      .orderBy(asc(transfers.id))
      .all()
      .map((row) => ({ ...row.transfers, copy: row.copies }));
  }

  /** Newest first. */
  history({ id }: Copy): { receipt: Receipt; toId: number | null }[] {
    return this.db
      .select({ receipt: receipts, toId: transfers.toId })
      .from(transfers)
      .innerJoin(receipts, eq(receipts.id, transfers.receiptId))
      .where(eq(transfers.copyId, id))
      .orderBy(desc(transfers.id))
      .all();
  }
}
