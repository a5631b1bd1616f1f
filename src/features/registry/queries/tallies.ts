import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { type Db, placeholders } from "../../../store/database.ts";
import { isErased } from "../../../store/people-queries.ts";
import { type SeatRow, seats, type Table } from "../../../tables/schema.ts";
import { type Character, tallies } from "../schema.ts";

/** The games of one character, or those that a person played with none. */
export interface Tally {
  userId: string;
  characterId: number | null;
  played: number;
  won: number;
  drawn: number;
}

const sumOf = (column: SQLiteColumn): SQL<number> => sql`sum(${column})`.mapWith(Number);

/** A game of Negyvenes that had no computer and no hints, and that audited clean or was confirmed by a referee. */
export function counts(
  { game, mode, hints, verdict, confirmed }: Pick<Table, "game" | "mode" | "hints" | "verdict" | "confirmed">,
  seated: readonly Pick<SeatRow, "userId">[],
): boolean {
  const stands = mode === "hand" ? confirmed : verdict === "clean";
  return game === "negyvenes" && stands && !hints && seated.every(({ userId }) => userId !== null);
}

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
  count(table: Table, seated: readonly SeatRow[], times: 1 | -1): void {
    const { guildId, kind } = table;
    if (!counts(table, seated)) return;
    for (const { userId, characterId, won, tied } of seated) {
      const score = { played: times, won: won ? times : 0, drawn: tied ? times : 0 };
      this.add.run({ guildId, userId, characterId: characterId ?? 0, official: kind === "official", ...score });
    }
  }

  /** A person's games as one character become those of another of theirs. Each keeps the name that it was played under. */
  reassign(from: Character, to: Character): void {
    const isFrom = and(
      eq(tallies.guildId, from.guildId),
      eq(tallies.userId, from.userId),
      eq(tallies.characterId, from.id),
    );
    for (const row of this.db.delete(tallies).where(isFrom).returning().all())
      this.add.run({ ...row, characterId: to.id });
    const sat = and(eq(seats.userId, from.userId), eq(seats.characterId, from.id));
    this.db.update(seats).set({ characterId: to.id }).where(sat).run();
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
