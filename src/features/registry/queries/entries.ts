import { and, eq, type SQL } from "drizzle-orm";
import { type Db, given } from "../../../store/database.ts";
import { type Copy, type Entry, entries, entryHolds } from "../schema.ts";

export class EntryQueries {
  private readonly byCharacter;

  constructor(private readonly db: Db) {
    const isTheirs = eq(entries.characterId, given("characterId"));
    this.byCharacter = db.select().from(entries).where(isTheirs).prepare();
  }

  private where(condition: SQL | undefined): Entry[] {
    return this.db.select().from(entries).where(condition).all();
  }

  ofCharacter(characterId: number): Entry[] {
    return this.byCharacter.all({ characterId });
  }

  ofUser(guildId: string, userId: string): Entry[] {
    return this.where(and(eq(entries.guildId, guildId), eq(entries.userId, userId)));
  }

  inChampionship(guildId: string, number: number): Entry[] {
    return this.where(and(eq(entries.guildId, guildId), eq(entries.championship, number)));
  }

  add(entry: Entry, held: readonly Copy[]): void {
    const { characterId, championship } = entry;
    this.db.insert(entries).values(entry).run();
    this.db
      .insert(entryHolds)
      .values(held.map(({ id }) => ({ copyId: id, characterId, championship })))
      .run();
  }

  remove(characterId: number, number: number): void {
    for (const table of [entryHolds, entries])
      this.db
        .delete(table)
        .where(and(eq(table.characterId, characterId), eq(table.championship, number)))
        .run();
  }
}
