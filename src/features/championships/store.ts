import { and, asc, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { type Db, DeadlineQueries, placeholder, prepared } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { seats, type Table, tables } from "../../tables/schema.ts";
import { RoundCache } from "./round-cache.ts";
import type { Bout } from "./rules/draw.ts";
import { type Championship, championships, type Entrant, entrants, type MatchRow, matches } from "./schema.ts";

/** One table of a match. */
export interface MatchGame extends Pick<Table, "number" | "status" | "verdict" | "moveCount" | "inquirySince"> {
  matchId: number;
  tableId: number;
  /** The winner's name, which is their entrant's. */
  winner: string | null;
}

/** A match with its games, oldest first. */
export type PlayedMatch = MatchRow & Bout & { games: MatchGame[] };

const isLive = inArray(championships.status, ["signup", "running"]);

class ChampionshipQueries extends DeadlineQueries {
  constructor(db: Db) {
    super(db, championships.id, championships.deadline);
  }

  private where(condition: SQL | undefined) {
    return this.db.select().from(championships).where(condition);
  }

  private latest(condition: SQL | undefined): Championship | undefined {
    return this.where(condition).orderBy(desc(championships.number)).get();
  }

  private readonly byId = prepared(() => this.where(eq(championships.id, placeholder("id"))));

  find(id: number): Championship | undefined {
    return this.byId().get({ id });
  }

  get(id: number): Championship {
    const found = this.find(id);
    if (!found) throw new RangeError(`no championship ${id}`);
    return found;
  }

  byNumber(guildId: string, number: number): Championship | undefined {
    return this.latest(and(eq(championships.guildId, guildId), eq(championships.number, number)));
  }

  /** If the channel has a live one, that is its last. */
  lastIn(channelId: string): Championship | undefined {
    return this.latest(eq(championships.channelId, channelId));
  }

  private readonly runningHere = prepared(() =>
    this.where(and(eq(championships.channelId, placeholder("channelId")), eq(championships.status, "running"))),
  );

  runningIn(channelId: string): Championship | undefined {
    return this.runningHere().get({ channelId });
  }

  private readonly live = prepared(() => this.where(isLive));

  allLive(): Championship[] {
    return this.live().all();
  }

  liveOn(guildId: string): Championship[] {
    return this.allLive().filter((championship) => championship.guildId === guildId);
  }

  private readonly waiting = prepared(() => {
    const hasOpenMatch = sql`exists (select 1 from matches where championship_id = championships.id and decided_by is null)`;
    const isUndecided = and(eq(championships.status, "finished"), hasOpenMatch);
    const waits = or(eq(championships.isSuspended, true), eq(championships.pot, "held"), isUndecided);
    return this.where(and(eq(championships.guildId, placeholder("guildId")), waits));
  });

  /** Those that are suspended, have a held pot, or have ended with a match undecided. */
  awaitingReferee(guildId: string): Championship[] {
    return this.waiting().all({ guildId });
  }

  create(fresh: Omit<typeof championships.$inferInsert, "number">): Championship {
    const last = this.latest(eq(championships.guildId, fresh.guildId));
    const numbered = { ...fresh, number: (last?.number ?? 0) + 1 };
    return this.db.insert(championships).values(numbered).returning().get();
  }

  update(id: number, changes: Partial<Championship>): Championship {
    return this.db.update(championships).set(changes).where(eq(championships.id, id)).returning().get();
  }
}

class EntrantQueries {
  constructor(private readonly db: Db) {}

  private readonly field = prepared(() =>
    this.db
      .select()
      .from(entrants)
      .where(eq(entrants.championshipId, placeholder("championshipId")))
      .orderBy(asc(entrants.seeding), asc(entrants.id)),
  );

  /** By seeding, and before the start as they signed up. */
  of(championshipId: number): Entrant[] {
    return this.field().all({ championshipId });
  }

  add(entrant: typeof entrants.$inferInsert): Entrant {
    return this.db.insert(entrants).values(entrant).returning().get();
  }

  update(id: number, changes: Partial<Entrant>): void {
    this.db.update(entrants).set(changes).where(eq(entrants.id, id)).run();
  }

  remove(id: number): void {
    this.db.delete(entrants).where(eq(entrants.id, id)).run();
  }
}

const isMatchOf = (championshipId: number, rounds?: number[]): SQL | undefined =>
  and(eq(matches.championshipId, championshipId), rounds && inArray(matches.round, rounds));

class MatchQueries {
  constructor(private readonly db: Db) {}

  private readonly byId = prepared(() =>
    this.db
      .select()
      .from(matches)
      .where(eq(matches.id, placeholder("id"))),
  );

  find(id: number): MatchRow | undefined {
    return this.byId().get({ id });
  }

  lastIn(channelId: string): MatchRow | undefined {
    return this.db.select().from(matches).where(eq(matches.channelId, channelId)).orderBy(desc(matches.id)).get();
  }

  of(championshipId: number, rounds?: number[]): MatchRow[] {
    const all = this.db.select().from(matches).where(isMatchOf(championshipId, rounds));
    return all.orderBy(asc(matches.round), asc(matches.slot), asc(matches.id)).all();
  }

  /** Oldest first. */
  games(championshipId: number, rounds?: number[]): MatchGame[] {
    const { id: tableId, number, status, verdict, moveCount, inquirySince } = tables;
    return this.db
      .select({ matchId: matches.id, tableId, number, status, verdict, moveCount, inquirySince, winner: seats.name })
      .from(matches)
      .innerJoin(tables, eq(tables.matchId, matches.id))
      .leftJoin(seats, and(eq(seats.tableId, tables.id), eq(seats.won, true)))
      .where(isMatchOf(championshipId, rounds))
      .orderBy(asc(tables.number))
      .all();
  }

  /** The user ids of those who have said "ready" for any of its games. A computer's is null. */
  everReady(championshipId: number): (string | null)[] {
    return this.db
      .selectDistinct({ userId: seats.userId })
      .from(matches)
      .innerJoin(tables, eq(tables.matchId, matches.id))
      .innerJoin(seats, eq(seats.tableId, tables.id))
      .where(and(eq(matches.championshipId, championshipId), eq(seats.ready, true)))
      .all()
      .map(({ userId }) => userId);
  }

  add(match: typeof matches.$inferInsert): void {
    this.db.insert(matches).values(match).run();
  }

  update(id: number, changes: Partial<MatchRow>): void {
    this.db.update(matches).set(changes).where(eq(matches.id, id)).run();
  }

  remove(id: number): void {
    this.db.delete(matches).where(eq(matches.id, id)).run();
  }
}

export function championshipQueries({ db, sqlite }: Store) {
  return {
    championships: new ChampionshipQueries(db),
    entrants: new EntrantQueries(db),
    matches: new MatchQueries(db),
    roundCache: new RoundCache<PlayedMatch>(sqlite),
  };
}

declare module "../../tables/store.ts" {
  interface TableStore extends ReturnType<typeof championshipQueries> {}
}
