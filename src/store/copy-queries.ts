import { and, asc, eq, getTableColumns, isNotNull, type SQL } from "drizzle-orm";
import type { Item, Makers } from "../registry/goods.ts";
import type { Db } from "./database.ts";
import { type Character, type Copy, characters, copies, holds, makers } from "./schema/registry.ts";

export type PlacedCopy = Copy & { heldAt: number | null };

const inCirculation = (guildId: string): SQL | undefined => and(eq(copies.guildId, guildId), isNotNull(copies.ownerId));

/** The registry's copies, who signs them, and the tables that hold them. */
export class CopyQueries {
  constructor(private readonly db: Db) {}

  private where(condition: SQL | undefined): PlacedCopy[] {
    return this.db
      .select({ ...getTableColumns(copies), heldAt: holds.tableId })
      .from(copies)
      .leftJoin(holds, eq(holds.copyId, copies.id))
      .where(condition)
      .orderBy(asc(copies.serial), asc(copies.id))
      .all();
  }

  get(id: number): PlacedCopy {
    const [copy] = this.where(eq(copies.id, id));
    if (!copy) throw new RangeError(`no copy ${id}`);
    return copy;
  }

  ownedBy(characterId: number): PlacedCopy[] {
    return this.where(eq(copies.ownerId, characterId));
  }

  heldAt(tableId: number): PlacedCopy[] {
    return this.where(eq(holds.tableId, tableId));
  }

  bySerial(guildId: string, card: Item, serial: number): PlacedCopy | undefined {
    return this.where(and(inCirculation(guildId), eq(copies.card, card), eq(copies.serial, serial)))[0];
  }

  takenSerials(guildId: string, card: Item): Set<number | null> {
    const taken = and(inCirculation(guildId), eq(copies.card, card));
    const rows = this.db.select({ serial: copies.serial }).from(copies).where(taken).all();
    return new Set(rows.map(({ serial }) => serial));
  }

  withOwners(guildId: string): { copy: Copy; owner: Character }[] {
    return this.db
      .select({ copy: copies, owner: characters })
      .from(copies)
      .innerJoin(characters, eq(characters.id, copies.ownerId))
      .where(inCirculation(guildId))
      .all();
  }

  /** The copy has no owner until its first transfer. */
  print(copy: Omit<Copy, "id" | "ownerId">): Copy {
    return this.db.insert(copies).values(copy).returning().get();
  }

  makers(guildId: string, card: Item): Makers | undefined {
    return this.db
      .select({ artist: makers.artist, designer: makers.designer })
      .from(makers)
      .where(and(eq(makers.guildId, guildId), eq(makers.card, card)))
      .get();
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
