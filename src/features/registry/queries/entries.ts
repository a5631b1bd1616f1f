import { and, count, eq } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../../store/database.ts";
import { type Copy, type Entry, entries, entryHolds } from "../schema.ts";

export class EntryQueries {
  constructor(private readonly db: Db) {}

  private readonly byCharacter = prepared(() =>
    this.db
      .select()
      .from(entries)
      .where(eq(entries.characterId, placeholder("characterId"))),
  );

  ofCharacter(characterId: number): Entry[] {
    return this.byCharacter().all({ characterId });
  }

  inContest(guildId: string, number: number): Entry[] {
    const isInIt = and(eq(entries.guildId, guildId), eq(entries.contest, number));
    return this.db.select().from(entries).where(isInIt).all();
  }

  /** For an entry that is there already, it only adds the holds. */
  add(entry: Entry, held: readonly Copy[]): void {
    const { characterId, contest } = entry;
    this.db.insert(entries).values(entry).onConflictDoNothing().run();
    for (const { id: copyId } of held) this.db.insert(entryHolds).values({ copyId, characterId, contest }).run();
  }

  /** By character: how many copies a contest of that number holds. */
  holdCounts(number: number): Map<number, number> {
    const counts = this.db.select({ characterId: entryHolds.characterId, held: count() }).from(entryHolds);
    const rows = counts.where(eq(entryHolds.contest, number)).groupBy(entryHolds.characterId).all();
    return new Map(rows.map(({ characterId, held }) => [characterId, held]));
  }

  remove(characterId: number, number: number): void {
    for (const table of [entryHolds, entries])
      this.db
        .delete(table)
        .where(and(eq(table.characterId, characterId), eq(table.contest, number)))
        .run();
  }
}
