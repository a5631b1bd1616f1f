import { and, asc, eq, sql } from "drizzle-orm";
import { type Db, given, placeholders } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { seats, tables } from "../../tables/schema.ts";
import type { RegistryStore } from "../registry/store.ts";
import { type RatingRow, ratedServers, ratings } from "./schema.ts";

function prepare(db: Db) {
  const isTheirs = and(
    eq(ratings.guildId, given("guildId")),
    eq(ratings.userId, given("userId")),
    eq(ratings.characterId, given("characterId")),
  );
  return {
    one: db.select().from(ratings).where(isTheirs).prepare(),
    missed: db
      .select()
      .from(ratedServers)
      .where(eq(ratedServers.guildId, given("guildId")))
      .prepare(),
    save: db
      .insert(ratings)
      .values(placeholders("guildId", "userId", "characterId", "mu", "sigma", "games"))
      .onConflictDoUpdate({
        target: [ratings.guildId, ratings.userId, ratings.characterId],
        set: { mu: sql`excluded.mu`, sigma: sql`excluded.sigma`, games: sql`excluded.games` },
      })
      .prepare(),
    miss: db
      .insert(ratedServers)
      .values({ guildId: given("guildId"), missed: 1 })
      .onConflictDoUpdate({ target: ratedServers.guildId, set: { missed: sql`missed + 1` } })
      .prepare(),
  };
}

class RatingQueries {
  private readonly prepared: ReturnType<typeof prepare>;

  constructor(private readonly db: Db) {
    this.prepared = prepare(db);
  }

  find(key: Pick<RatingRow, "guildId" | "userId" | "characterId">): RatingRow | undefined {
    return this.prepared.one.get(key);
  }

  onServer(guildId: string): RatingRow[] {
    return this.db.select().from(ratings).where(eq(ratings.guildId, guildId)).all();
  }

  save(rows: readonly RatingRow[]): void {
    for (const row of rows) this.prepared.save.run(row);
  }

  /** Undefined if they have never been worked out. */
  missed(guildId: string): number | undefined {
    return this.prepared.missed.get({ guildId })?.missed;
  }

  miss(guildId: string): void {
    this.prepared.miss.run({ guildId });
  }

  replace(guildId: string, rows: readonly RatingRow[]): void {
    this.db.delete(ratings).where(eq(ratings.guildId, guildId)).run();
    this.save(rows);
    this.db.delete(ratedServers).where(eq(ratedServers.guildId, guildId)).run();
    this.db.insert(ratedServers).values({ guildId, missed: 0 }).run();
  }

  /** The seats of a server's finished games, in the order that those ended. */
  finishedSeats(guildId: string) {
    const { id, game, mode, hints, verdict, confirmed, teams } = tables;
    const { seat, userId, characterId, won, tied } = seats;
    return this.db
      .select({
        table: { id, game, mode, hints, verdict, confirmed, teams },
        seat: { seat, userId, characterId, won, tied },
      })
      .from(tables)
      .innerJoin(seats, eq(seats.tableId, tables.id))
      .where(and(eq(tables.guildId, guildId), eq(tables.status, "finished")))
      .orderBy(asc(tables.endedAt), asc(tables.id), asc(seats.seat))
      .all();
  }
}

export function ratingQueries({ db }: Store) {
  return { ratings: new RatingQueries(db) };
}

export type RatingStore = RegistryStore & ReturnType<typeof ratingQueries>;
