import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Db, placeholders } from "../../store/database.ts";
import { isErased } from "../../store/people-queries.ts";
import { tallies } from "./schema.ts";

/** The games of one character, or those that a person played with none. */
export interface Tally {
  userId: string;
  characterId: number | null;
  played: number;
  won: number;
  drawn: number;
}

const sumOf = (column: SQLiteColumn): SQL<number> => sql`sum(${column})`.mapWith(Number);

export type TallyRow = typeof tallies.$inferSelect;

export class TallyQueries {
  private readonly addOne;

  constructor(private readonly db: Db) {
    this.addOne = db
      .insert(tallies)
      .values(placeholders("guildId", "userId", "characterId", "official", "played", "won", "drawn"))
      .onConflictDoUpdate({
        target: [tallies.guildId, tallies.userId, tallies.characterId, tallies.official],
        set: {
          played: sql`played + excluded.played`,
          won: sql`won + excluded.won`,
          drawn: sql`drawn + excluded.drawn`,
        },
      })
      .prepare();
  }

  add(rows: readonly TallyRow[]): void {
    for (const row of rows) this.addOne.run(row);
  }

  replace(guildId: string, rows: readonly TallyRow[]): void {
    this.db.delete(tallies).where(eq(tallies.guildId, guildId)).run();
    this.add(rows);
  }

  onServer(guildId: string): TallyRow[] {
    return this.db.select().from(tallies).where(eq(tallies.guildId, guildId)).all();
  }

  /** Most wins first, then fewest games. Erased people are left out. */
  of(guildId: string, only: { userId?: string; official?: boolean } = {}): Tally[] {
    const score = { played: sumOf(tallies.played), won: sumOf(tallies.won), drawn: sumOf(tallies.drawn) };
    return this.db
      .select({ userId: tallies.userId, characterId: tallies.characterId, ...score })
      .from(tallies)
      .where(
        and(
          eq(tallies.guildId, guildId),
          gt(tallies.played, 0),
          only.official ? eq(tallies.official, true) : undefined,
          only.userId ? eq(tallies.userId, only.userId) : undefined,
        ),
      )
      .groupBy(tallies.userId, tallies.characterId)
      .orderBy(desc(score.won), asc(score.played), asc(tallies.characterId))
      .all()
      .filter(({ userId }) => !isErased(userId))
      .map((tally) => ({ ...tally, characterId: tally.characterId || null }));
  }
}
