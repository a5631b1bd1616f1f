import { and, asc, eq, getTableColumns, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Db, insertInto, placeholder, prepared } from "../../../store/database.ts";
import type { Item, Makers } from "../goods.ts";
import { type Character, type Copy, characters, copies, entryHolds, holds, makers } from "../schema.ts";

/** `heldAt` is the id of a table, and `heldFor` the number of a contest. */
export type PlacedCopy = Copy & { heldAt: number | null; heldFor: number | null };

export const isFree = ({ heldAt, heldFor }: PlacedCopy): boolean => heldAt === null && heldFor === null;

const isOfCard = and(eq(copies.guildId, placeholder("guildId")), eq(copies.card, placeholder("card")));
const isIssued = and(isOfCard, isNotNull(copies.ownerId));
const hasSerial = eq(copies.serial, placeholder("serial"));
const wasTaken = sql`exists (select 1 from transfers join receipts on receipts.id = receipt_id where copy_id = ${copies.id} and kind = 'take')`;

/** The registry's copies, who signs them, and the tables that hold them. */
export class CopyQueries {
  constructor(private readonly db: Db) {}

  private placed(condition: SQL | undefined) {
    return this.db
      .select({ ...getTableColumns(copies), heldAt: holds.tableId, heldFor: entryHolds.contest })
      .from(copies)
      .leftJoin(holds, eq(holds.copyId, copies.id))
      .leftJoin(entryHolds, eq(entryHolds.copyId, copies.id))
      .where(condition)
      .orderBy(asc(copies.serial), asc(copies.id));
  }

  private readonly byId = prepared(() => this.placed(eq(copies.id, placeholder("id"))));

  get(id: number): PlacedCopy {
    const copy = this.byId().get({ id });
    if (!copy) throw new RangeError(`no copy ${id}`);
    return copy;
  }

  private readonly byOwner = prepared(() => this.placed(eq(copies.ownerId, placeholder("characterId"))));

  ownedBy(characterId: number): PlacedCopy[] {
    return this.byOwner().all({ characterId });
  }

  private readonly byTable = prepared(() => this.placed(eq(holds.tableId, placeholder("tableId"))));

  heldAt(tableId: number): PlacedCopy[] {
    return this.byTable().all({ tableId });
  }

  private readonly issuedAs = prepared(() => this.placed(and(isIssued, hasSerial)));

  bySerial(guildId: string, card: Item, serial: number): PlacedCopy | undefined {
    return this.issuedAs().get({ guildId, card, serial });
  }

  private readonly takenAs = prepared(() => this.placed(and(isOfCard, hasSerial, isNull(copies.ownerId), wasTaken)));

  /** The copy with this serial that a referee last took back. One whose issue was only reversed never was. */
  takenBack(guildId: string, card: Item, serial: number): PlacedCopy | undefined {
    return this.takenAs().all({ guildId, card, serial }).at(-1);
  }

  private readonly serials = prepared(() => this.db.select({ serial: copies.serial }).from(copies).where(isIssued));

  takenSerials(guildId: string, card: Item): Set<number | null> {
    return new Set(
      this.serials()
        .all({ guildId, card })
        .map(({ serial }) => serial),
    );
  }

  wasEverPrinted(guildId: string, card: Item): boolean {
    const isCopy = and(eq(copies.guildId, guildId), eq(copies.card, card));
    return this.db.select({ id: copies.id }).from(copies).where(isCopy).get() !== undefined;
  }

  withOwners(guildId: string): { copy: Copy; owner: Character }[] {
    return this.db
      .select({ copy: copies, owner: characters })
      .from(copies)
      .innerJoin(characters, eq(characters.id, copies.ownerId))
      .where(and(eq(copies.guildId, guildId), isNotNull(copies.ownerId)))
      .all();
  }

  private readonly insert = prepared(() => insertInto(this.db, copies, "ownerId").returning());

  /** The copy has no owner until its first transfer. */
  print(copy: Omit<Copy, "id" | "ownerId">): Copy {
    return this.insert().get(copy);
  }

  private readonly makersOfCard = prepared(() =>
    this.db
      .select({ artist: makers.artist, designer: makers.designer })
      .from(makers)
      .where(and(eq(makers.guildId, placeholder("guildId")), eq(makers.card, placeholder("card")))),
  );

  makers(guildId: string, card: Item): Makers | undefined {
    return this.makersOfCard().get({ guildId, card });
  }

  saveMakers(guildId: string, card: Item, names: Makers): void {
    this.db
      .insert(makers)
      .values({ guildId, card, ...names })
      .onConflictDoUpdate({ target: [makers.guildId, makers.card], set: names })
      .run();
  }

  hold(held: readonly Copy[], tableId: number): void {
    for (const { id } of held) this.db.insert(holds).values({ copyId: id, tableId }).run();
  }

  release(held: readonly Copy[]): void {
    for (const { id } of held) this.db.delete(holds).where(eq(holds.copyId, id)).run();
  }
}
