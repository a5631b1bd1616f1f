import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { type Db, openDatabase } from "./database.ts";
import { LogQueries } from "./log-queries.ts";
import { OutboxQueries } from "./outbox-queries.ts";
import { PeopleQueries } from "./people-queries.ts";
import { TableQueries } from "./table-queries.ts";

export class Store {
  readonly sqlite: Sqlite.Database;
  readonly db: Db;
  readonly tables: TableQueries;
  readonly log: LogQueries;
  readonly people: PeopleQueries;
  readonly outbox: OutboxQueries;

  constructor(
    path: string,
    /** Milliseconds since 1970: the time of everything that is stored. */
    readonly now: () => number = Date.now,
  ) {
    this.sqlite = openDatabase(path);
    this.db = drizzle(this.sqlite);
    this.tables = new TableQueries(this.db);
    this.log = new LogQueries(this.db);
    this.people = new PeopleQueries(this.db);
    this.outbox = new OutboxQueries(this.db, now);
  }

  /** All of `work` is stored, or none of it. Transactions nest. */
  transaction<Result>(work: () => Result): Result {
    return this.sqlite.transaction(work).immediate();
  }

  /** For notes of what was delivered: a power cut that loses one only repeats a message, so no flush is waited for. */
  unflushed(work: () => void): void {
    this.sqlite.pragma("synchronous = NORMAL");
    try {
      this.transaction(work);
    } finally {
      this.sqlite.pragma("synchronous = FULL");
    }
  }

  close(): void {
    this.sqlite.close();
  }
}
