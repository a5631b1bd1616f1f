import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Db, placeholders } from "../../../store/database.ts";
import type { SeatRow, Table } from "../../../tables/schema.ts";
import { tallies } from "../schema.ts";

/** The games of one character, or those that a person played with none. */
export interface Tally {
  userId: string;
  characterId: number | null;
  played: number;
  won: number;
  drawn: number;
}

const sumOf = (column: SQLiteColumn): SQL<number> => sql`sum(${column})`.mapWith(Number);

/** Of cleanly finished games of Negyvenes that no computer played in. */
export class TallyQueries {
  private readonly add;

  constructor(private readonly db: Db) {
    this.add = db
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

  /** -1 takes a game out again. One that does not count is passed over. */
  count({ guildId, game, kind, verdict }: Table, seated: readonly SeatRow[], times: 1 | -1): void {
    if (game !== "negyvenes" || verdict !== "clean" || seated.some(({ userId }) => userId === null)) return;
    for (const { userId, characterId, won, tied } of seated) {
      const score = { played: times, won: won ? times : 0, drawn: tied ? times : 0 };
      this.add.run({ guildId, userId, characterId: characterId ?? 0, official: kind === "official", ...score });
    }
  }

  /** Most wins first, then fewest games. */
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
      .map((tally) => ({ ...tally, characterId: tally.characterId || null }));
  }
}
