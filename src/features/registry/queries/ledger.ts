import { and, asc, count, desc, eq, getTableColumns, inArray, isNull, max, type SQL, sql } from "drizzle-orm";
import { type Db, insertInto, placeholder, prepared } from "../../../store/database.ts";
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
import { type Heirs, heirsAsJson } from "./merges.ts";

export type MovedCopy = Transfer & { copy: Copy };

const withCopy = (row: { transfers: Transfer; copies: Copy }): MovedCopy => ({ ...row.transfers, copy: row.copies });

// The range of ids and the plus make SQLite read neither the whole receipt nor the character's whole history.
const transfersOn = (side: SQL): SQL => sql`select id from transfers where ${side} = ${placeholder("characterId")}
  and id >= (select min(id) from transfers where receipt_id = ${placeholder("id")})
  and id <= (select max(id) from transfers where receipt_id = ${placeholder("id")}) and +receipt_id = ${placeholder("id")}`;
const isTheirTransfer = sql`${transfers.id} in (${transfersOn(sql`from_id`)} union all ${transfersOn(sql`to_id`)})`;

/** The receipt is no reversal, and has not been reversed. */
const stands = sql`${receipts.reverses} is null and not exists (select 1 from receipts reversal where reversal.reverses = ${receipts.id})`;

/** Receipts and what they moved. A purse or an owner changes only here or in bulk, together with its entry. */
export class LedgerQueries {
  constructor(
    private readonly db: Db,
    private readonly now: () => number,
  ) {}

  private readonly insertReceipt = prepared(() => insertInto(this.db, receipts).returning());
  private readonly lastNumber = prepared(() =>
    this.db
      .select({ number: max(receipts.number) })
      .from(receipts)
      .where(eq(receipts.guildId, placeholder("guildId"))),
  );

  open({
    tableId = null,
    reverses = null,
    token = null,
    ...receipt
  }: Omit<typeof receipts.$inferInsert, "id" | "number" | "at">): Receipt {
    const last = this.lastNumber().get({ guildId: receipt.guildId });
    const number = (last?.number ?? 0) + 1;
    return this.insertReceipt().get({ tableId, reverses, token, ...receipt, number, at: this.now() });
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

  private readonly insertTransfer = prepared(() => insertInto(this.db, transfers));
  private readonly setOwner = prepared(() =>
    this.db
      .update(copies)
      .set({ ownerId: placeholder("toId") })
      .where(eq(copies.id, placeholder("copyId"))),
  );

  addTransfer(transfer: Omit<Transfer, "id">): void {
    this.insertTransfer().run(transfer);
    this.setOwner().run(transfer);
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

  /** Entries of a receipt that was reversed do not count, and neither do those of the reversal. */
  hasUsedPurse(characterId: number): boolean {
    const entries = this.db
      .select({ id: ledger.id })
      .from(ledger)
      .innerJoin(receipts, eq(receipts.id, ledger.receiptId));
    return entries.where(and(eq(ledger.toId, characterId), stands)).get() !== undefined;
  }

  /** The copies that a character has had and has parted with. One that came by a reversed receipt was never theirs. */
  formerCopies(characterId: number): Copy[] {
    return this.db
      .selectDistinct(getTableColumns(copies))
      .from(transfers)
      .innerJoin(copies, eq(copies.id, transfers.copyId))
      .innerJoin(receipts, eq(receipts.id, transfers.receiptId))
      .where(and(eq(transfers.toId, characterId), sql`${copies.ownerId} is not ${characterId}`, stands))
      .all();
  }

  ofTable(tableId: number): Receipt[] {
    return this.where(eq(receipts.tableId, tableId));
  }

  ofCharacter(characterId: number, limit: number): Receipt[] {
    const latestIn = (moved: typeof ledger | typeof transfers): number[] =>
      [moved.fromId, moved.toId].flatMap((side) =>
        this.db
          .selectDistinct({ id: moved.receiptId })
          .from(moved)
          .where(eq(side, characterId))
          .orderBy(desc(moved.id))
          .limit(limit)
          .all()
          .map(({ id }) => id),
      );
    return this.where(inArray(receipts.id, [...latestIn(ledger), ...latestIn(transfers)]), limit);
  }

  private readonly entriesIn = prepared(() =>
    this.db
      .select()
      .from(ledger)
      .where(eq(ledger.receiptId, placeholder("id")))
      .orderBy(asc(ledger.id)),
  );

  entries({ id }: Receipt): LedgerEntry[] {
    return this.entriesIn().all({ id });
  }

  // An import's receipt has tens of thousands of rows, so none of the following reads them all out.

  /** The pluses keep SQLite to the receipt's index, and off the character's whole history. */
  private readonly theirEntries = prepared(() => {
    const isTheirs = sql`${placeholder("characterId")} in (+${ledger.fromId}, +${ledger.toId})`;
    return this.db
      .select()
      .from(ledger)
      .where(and(eq(ledger.receiptId, placeholder("id")), isTheirs))
      .orderBy(asc(ledger.id));
  });

  entriesOf({ id }: Receipt, characterId: number): LedgerEntry[] {
    return this.theirEntries().all({ id, characterId });
  }

  private transfersWhere(condition: SQL | undefined) {
    return this.db
      .select()
      .from(transfers)
      .innerJoin(copies, eq(copies.id, transfers.copyId))
      .where(condition)
      .orderBy(asc(transfers.id));
  }

  private readonly theirTransfers = prepared(() =>
    this.transfersWhere(isTheirTransfer).limit(sql.placeholder("limit")),
  );

  /** The first of a receipt's transfers to or from a character, and how many there are. */
  transfersOf({ id }: Receipt, characterId: number, limit: number): { first: MovedCopy[]; count: number } {
    const first = this.theirTransfers().all({ id, characterId, limit }).map(withCopy);
    if (first.length < limit) return { first, count: first.length };
    const all = this.db.select({ count: count() }).from(transfers).where(isTheirTransfer);
    return { first, count: all.get({ id, characterId })?.count ?? 0 };
  }

  /** Copies that have moved on since, are owed, or have had their serial issued anew. What games hold is secret. */
  unreturnable(receipt: Receipt, heirs: Heirs, limit: number): MovedCopy[] {
    const heir = sql`coalesce(${heirsAsJson(heirs)} ->> ('$."' || ${transfers.toId} || '"'), ${transfers.toId})`;
    const condition = sql`(${copies.ownerId} is not ${heir}
      or ${copies.id} in (select copy_id from holds join tables on tables.id = table_id 
        where status != 'running' and table_id not in (select table_id from held_stakes))
      or ${transfers.toId} is null and exists (select 1 from copies other where other.owner_id is not null
        and (other.guild_id, other.card, other.serial) = (${copies.guildId}, ${copies.card}, ${copies.serial})))`;
    return this.transfersWhere(and(eq(transfers.receiptId, receipt.id), condition))
      .limit(limit)
      .all()
      .map(withCopy);
  }

  private readonly sidesOf = prepared(() =>
    this.db
      .selectDistinct({ fromId: transfers.fromId, toId: transfers.toId })
      .from(transfers)
      .where(eq(transfers.receiptId, placeholder("id")))
      .orderBy(transfers.fromId, transfers.toId),
  );

  /** Between whom a receipt's copies went. */
  sides({ id }: Receipt): Pick<Transfer, "fromId" | "toId">[] {
    return this.sidesOf().all({ id });
  }

  /** The same, with the card of each copy. */
  handovers({ id }: Receipt): (Pick<Transfer, "fromId" | "toId"> & { cards: string[] })[] {
    const cards = sql`group_concat(${copies.card}, char(10))`.mapWith((joined: string) => joined.split("\n"));
    return this.db
      .select({ fromId: transfers.fromId, toId: transfers.toId, cards })
      .from(transfers)
      .innerJoin(copies, eq(copies.id, transfers.copyId))
      .where(eq(transfers.receiptId, id))
      .groupBy(transfers.fromId, transfers.toId)
      .all();
  }

  /** Newest first. A numbered copy that was taken back and issued anew is the same copy, though it has a new row. */
  history({ id, guildId, card, serial }: Copy): { receipt: Receipt; toId: number | null }[] {
    const isAlike = and(eq(copies.guildId, guildId), eq(copies.card, card), eq(copies.serial, serial ?? 0));
    const returned = this.db
      .select({ id: copies.id })
      .from(copies)
      .where(and(isAlike, isNull(copies.ownerId)))
      .all();
    return this.db
      .select({ receipt: receipts, toId: transfers.toId })
      .from(transfers)
      .innerJoin(receipts, eq(receipts.id, transfers.receiptId))
      .where(inArray(transfers.copyId, [id, ...returned.map((copy) => copy.id)]))
      .orderBy(desc(transfers.id))
      .all();
  }
}
