import { and, asc, eq, getTableColumns, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import { type Db, insertInto, placeholder } from "../../../store/database.ts";
import type { Item, Makers } from "../goods.ts";
import { type Character, type Copy, characters, copies, entryHolds, holds, makers } from "../schema.ts";

/** `heldAt` is the id of a table, and `heldFor` the number of a contest. */
export type PlacedCopy = Copy & { heldAt: number | null; heldFor: number | null };

export const isFree = ({ heldAt, heldFor }: PlacedCopy): boolean => heldAt === null && heldFor === null;

function prepare(db: Db) {
  const placed = (condition: SQL | undefined) =>
    db
      .select({ ...getTableColumns(copies), heldAt: holds.tableId, heldFor: entryHolds.contest })
      .from(copies)
      .leftJoin(holds, eq(holds.copyId, copies.id))
      .leftJoin(entryHolds, eq(entryHolds.copyId, copies.id))
      .where(condition)
      .orderBy(asc(copies.serial), asc(copies.id))
      .prepare();
  const ofCard = and(eq(copies.guildId, placeholder("guildId")), eq(copies.card, placeholder("card")));
  const issued = and(ofCard, isNotNull(copies.ownerId));
  const hasSerial = eq(copies.serial, placeholder("serial"));
  const wasTaken = sql`exists (select 1 from transfers join receipts on receipts.id = receipt_id where copy_id = ${copies.id} and kind = 'take')`;
  return {
    byId: placed(eq(copies.id, placeholder("id"))),
    ownedBy: placed(eq(copies.ownerId, placeholder("characterId"))),
    heldAt: placed(eq(holds.tableId, placeholder("tableId"))),
    bySerial: placed(and(issued, hasSerial)),
    takenBack: placed(and(ofCard, hasSerial, isNull(copies.ownerId), wasTaken)),
    serials: db.select({ serial: copies.serial }).from(copies).where(issued).prepare(),
    print: insertInto(db, copies, "ownerId").returning().prepare(),
    makers: db
      .select({ artist: makers.artist, designer: makers.designer })
      .from(makers)
      .where(and(eq(makers.guildId, placeholder("guildId")), eq(makers.card, placeholder("card"))))
      .prepare(),
  };
}

/** The registry's copies, who signs them, and the tables that hold them. */
export class CopyQueries {
  private readonly prepared: ReturnType<typeof prepare>;

  constructor(private readonly db: Db) {
    this.prepared = prepare(db);
  }

  get(id: number): PlacedCopy {
    const copy = this.prepared.byId.get({ id });
    if (!copy) throw new RangeError(`no copy ${id}`);
    return copy;
  }

  ownedBy(characterId: number): PlacedCopy[] {
    return this.prepared.ownedBy.all({ characterId });
  }

  heldAt(tableId: number): PlacedCopy[] {
    return this.prepared.heldAt.all({ tableId });
  }

  bySerial(guildId: string, card: Item, serial: number): PlacedCopy | undefined {
    return this.prepared.bySerial.get({ guildId, card, serial });
  }

  /** The copy with this serial that a referee last took back. One whose issue was only reversed never was. */
  takenBack(guildId: string, card: Item, serial: number): PlacedCopy | undefined {
    return this.prepared.takenBack.all({ guildId, card, serial }).at(-1);
  }

  takenSerials(guildId: string, card: Item): Set<number | null> {
    return new Set(this.prepared.serials.all({ guildId, card }).map(({ serial }) => serial));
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

  /** The copy has no owner until its first transfer. */
  print(copy: Omit<Copy, "id" | "ownerId">): Copy {
    return this.prepared.print.get(copy);
  }

  makers(guildId: string, card: Item): Makers | undefined {
    return this.prepared.makers.get({ guildId, card });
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
