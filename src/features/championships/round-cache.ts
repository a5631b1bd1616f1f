import type Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";

const CHAMPIONSHIPS_KEPT = 16;

const ofMatch = (id: string): string => `select championship_id, round, random() from main.matches where id = ${id}`;

/** The columns that a round is read from, and how a row of each table leads to its round. */
const SOURCES: { table: string; update: string; roundOf(row: "old" | "new"): string }[] = [
  { table: "matches", update: "update", roundOf: (row) => `values (${row}.championship_id, ${row}.round, random())` },
  {
    table: "tables",
    update: "update of match_id, number, status, verdict, move_count, inquiry_since",
    roundOf: (row) => ofMatch(`${row}.match_id`),
  },
  {
    table: "seats",
    update: "update of won, name",
    roundOf: (row) => ofMatch(`(select match_id from main.tables where id = ${row}.table_id)`),
  },
];

/**
 * Has SQLite give a round a new stamp whenever this connection changes it, whichever code does so. A rollback takes the
 * stamp back with the change. All of it is temporary, so nothing goes into the file.
 */
function stampChangedRounds(sqlite: Sqlite.Database): void {
  sqlite.exec("create temp table round_stamps (championship_id, round, stamp, primary key (championship_id, round))");
  for (const { table, update, roundOf } of SOURCES) {
    const events = { insert: "insert", update, delete: "delete" };
    for (const [name, event] of Object.entries(events))
      sqlite.exec(`create temp trigger stamp_${table}_${name} after ${event} on main.${table} begin
        insert into round_stamps ${roundOf(name === "delete" ? "old" : "new")}
        on conflict do update set stamp = excluded.stamp; end`);
  }
}

interface Kept<Match> {
  version: string;
  stamps: Map<number, number>;
  /** By their numbers, which start from 1. */
  rounds: Match[][];
}

/**
 * A long Swiss has 8,000 matches, which one ruling looks at a dozen times. So they stay in memory, and only the rounds
 * that have changed are read again.
 */
export class RoundCache<Match extends { round: number }> {
  private readonly kept = new LRUCache<number, Kept<Match>>({ max: CHAMPIONSHIPS_KEPT });
  private readonly stamps: Sqlite.Statement<[number], [round: number, stamp: number]>;
  /** Changes when another connection writes, such as an erasure's. */
  private readonly dataVersion: Sqlite.Statement<[], number>;

  constructor(sqlite: Sqlite.Database) {
    stampChangedRounds(sqlite);
    this.stamps = sqlite
      .prepare<[number], [number, number]>("select round, stamp from round_stamps where championship_id = ?")
      .raw();
    this.dataVersion = sqlite.prepare<[], number>("pragma data_version").pluck();
  }

  /** `read` gives the matches of some rounds, or of all. `basis` is whatever else it makes them from. */
  matchesOf(championshipId: number, basis: string, read: (rounds?: number[]) => Match[]): Match[] {
    const version = `${this.dataVersion.get()} ${basis}`;
    const stamps = new Map(this.stamps.all(championshipId));
    const kept = this.kept.get(championshipId);
    const isUsable = kept?.version === version;
    const changed = isUsable ? differing(kept.stamps, stamps) : undefined;
    const fresh = changed?.length === 0 ? [] : read(changed);

    const rounds = isUsable ? kept.rounds : [];
    for (const round of changed ?? []) rounds[round] = [];
    for (const match of fresh) {
      const others = rounds[match.round];
      if (others) others.push(match);
      else rounds[match.round] = [match];
    }
    this.kept.set(championshipId, { version, stamps, rounds });
    const all: Match[] = [];
    for (const round of rounds) all.push(...(round ?? []));
    return all;
  }
}

const differing = (one: Map<number, number>, other: Map<number, number>): number[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter((round) => one.get(round) !== other.get(round));
