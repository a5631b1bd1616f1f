import { and, asc, count, eq, gt, type SQL, sql } from "drizzle-orm";
import { at, groupBy } from "../../lib/lists.ts";
import { type Db, insertInto, placeholder, prepared } from "../../store/database.ts";
import { isErased } from "../../store/people-queries.ts";
import type { Store } from "../../store/store.ts";
import { seats, tables } from "../../tables/schema.ts";
import type { FinishedGame } from "./counting.ts";
import { type RatingRow, ratedServers, ratings, tallies } from "./schema.ts";

const isTheirs = and(
  eq(ratings.guildId, placeholder("guildId")),
  eq(ratings.userId, placeholder("userId")),
  eq(ratings.characterId, placeholder("characterId")),
);

class RatingQueries {
  constructor(private readonly db: Db) {}

  private readonly one = prepared(() => this.db.select().from(ratings).where(isTheirs));

  find(key: Pick<RatingRow, "guildId" | "userId" | "characterId">): RatingRow | undefined {
    return this.one().get(key);
  }

  onServer(guildId: string): RatingRow[] {
    return this.db.select().from(ratings).where(eq(ratings.guildId, guildId)).all();
  }

  private readonly replaceOne = prepared(() =>
    insertInto(this.db, ratings).onConflictDoUpdate({
      target: [ratings.guildId, ratings.userId, ratings.characterId],
      set: { mu: sql`excluded.mu`, sigma: sql`excluded.sigma`, games: sql`excluded.games` },
    }),
  );

  save(rows: readonly RatingRow[]): void {
    for (const row of rows) this.replaceOne().run(row);
  }

  private readonly server = prepared(() =>
    this.db
      .select()
      .from(ratedServers)
      .where(eq(ratedServers.guildId, placeholder("guildId"))),
  );

  /** Undefined if they have never been worked out. */
  missed(guildId: string): number | undefined {
    return this.server().get({ guildId })?.missed;
  }

  private readonly countMiss = prepared(() =>
    this.db
      .insert(ratedServers)
      .values({ guildId: placeholder("guildId"), missed: 1 })
      .onConflictDoUpdate({ target: ratedServers.guildId, set: { missed: sql`missed + 1` } }),
  );

  miss(guildId: string): void {
    this.countMiss().run({ guildId });
  }

  replace(guildId: string, rows: readonly RatingRow[]): void {
    this.db.delete(ratings).where(eq(ratings.guildId, guildId)).run();
    this.save(rows);
    this.db.delete(ratedServers).where(eq(ratedServers.guildId, guildId)).run();
    this.db.insert(ratedServers).values({ guildId, missed: 0 }).run();
  }

  /** Those whose ratings and tallies have missed nothing. */
  currentServers(): string[] {
    const current = this.db.select().from(ratedServers).where(eq(ratedServers.missed, 0));
    return current.all().map(({ guildId }) => guildId);
  }

  /** How many games of any kind have ended since a time, at which all of these people sat. */
  gamesBetween([first = "", ...others]: readonly string[], since: number): number {
    const sat = (userId: string): SQL =>
      sql`exists (select 1 from seats other where other.table_id = seats.table_id and other.user_id = ${userId})`;
    const recent = and(eq(seats.userId, first), gt(seats.endedAt, since), ...others.map(sat));
    return this.db.select({ games: count() }).from(seats).where(recent).get()?.games ?? 0;
  }

  /** In the order that they ended. The moves of a game by hand are not known, so its players are taken to have acted. */
  finishedGames(of: { guildId: string } | { tableId: number }): FinishedGame[] {
    const { id, guildId, game, kind, mode, hints, verdict, confirmed, teams, policy, endedAt, questionShift } = tables;
    const { seat, userId, characterId, won, tied } = seats;
    const madeTurn = (condition: SQL): SQL =>
      sql`exists (select 1 from moves where moves.table_id = ${id} and moves.seat = ${seat} and on_turn and ${condition})`;
    const isOwnAction = sql`made_by = 'player' and move ->> 'type' not in ('resign', 'spy')`;
    const hasActed = sql`(${mode} = 'hand' or ${madeTurn(isOwnAction)})`.mapWith(Boolean);
    const hasMissedATurn = sql`iif(${hasActed}, false, ${madeTurn(sql`made_by in ('clock', 'referee')`)})`.mapWith(
      Boolean,
    );
    const rows = this.db
      .select({
        table: { id, guildId, game, kind, mode, hints, verdict, confirmed, teams, policy, endedAt, questionShift },
        player: { seat, userId, characterId, won, tied, hasActed, hasMissedATurn },
      })
      .from(tables)
      .innerJoin(seats, eq(seats.tableId, tables.id))
      .where(and("guildId" in of ? eq(guildId, of.guildId) : eq(id, of.tableId), eq(tables.status, "finished")))
      .orderBy(asc(endedAt), asc(id), asc(seat))
      .all();
    const games = new Map<number, FinishedGame>();
    for (const { table, player } of rows)
      games.set(table.id, { table, players: [...(games.get(table.id)?.players ?? []), player] });
    return [...games.values()];
  }
}

/** The games of one character, or those that a person played with none. */
export interface Tally {
  userId: string;
  characterId: number | null;
  played: number;
  won: number;
  drawn: number;
}

export type TallyRow = typeof tallies.$inferSelect;

/** One tally for each player: most wins first, then fewest games. Erased people are left out. */
export function addedUp(rows: readonly TallyRow[], only: { official?: boolean } = {}): Tally[] {
  const wanted = rows.filter(({ userId, official }) => !isErased(userId) && (official || !only.official));
  return [...groupBy(wanted, ({ userId, characterId }) => `${userId} ${characterId}`).values()]
    .map((theirs) => {
      const { userId, characterId } = at(theirs, 0);
      const sum = (what: "played" | "won" | "drawn"): number => theirs.reduce((total, row) => total + row[what], 0);
      return { userId, characterId: characterId || null, played: sum("played"), won: sum("won"), drawn: sum("drawn") };
    })
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played || (a.characterId ?? 0) - (b.characterId ?? 0));
}

class TallyQueries {
  constructor(private readonly db: Db) {}

  private readonly addOne = prepared(() =>
    insertInto(this.db, tallies).onConflictDoUpdate({
      target: [tallies.guildId, tallies.userId, tallies.characterId, tallies.official],
      set: {
        played: sql`played + excluded.played`,
        won: sql`won + excluded.won`,
        drawn: sql`drawn + excluded.drawn`,
      },
    }),
  );

  add(rows: readonly TallyRow[]): void {
    for (const row of rows) this.addOne().run(row);
  }

  replace(guildId: string, rows: readonly TallyRow[]): void {
    this.db.delete(tallies).where(eq(tallies.guildId, guildId)).run();
    this.add(rows);
  }

  onServer(guildId: string): TallyRow[] {
    return this.db.select().from(tallies).where(eq(tallies.guildId, guildId)).all();
  }

  of(guildId: string, only: { official?: boolean } = {}): Tally[] {
    return addedUp(this.onServer(guildId), only);
  }
}

export function ratingQueries({ db }: Store) {
  return { ratings: new RatingQueries(db), tallies: new TallyQueries(db) };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof ratingQueries> {}
}
