import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { at } from "../lib/lists.ts";
import { ConfirmationQueries } from "./confirmation-queries.ts";
import { type Db, openDatabase } from "./database.ts";
import { OutboxQueries } from "./outbox-queries.ts";
import { PeopleQueries } from "./people-queries.ts";

/** The database, with what every part needs of it: transactions, the outbox, and servers' and DMs' settings. */
export class Store {
  readonly sqlite: Sqlite.Database;
  readonly db: Db;
  readonly people: PeopleQueries;
  readonly outbox: OutboxQueries;
  readonly confirmations: ConfirmationQueries;
  /** Made once: better-sqlite3 builds four wrappers for each transaction function. */
  private readonly atomically: Sqlite.Transaction<(work: () => void) => void>;
  private readonly totalChanges: Sqlite.Statement<[], number>;
  private changesNotCounted = 0;

  constructor(
    path: string,
    /** Milliseconds since 1970: the time of everything that is stored. */
    readonly now: () => number = Date.now,
  ) {
    this.sqlite = openDatabase(path);
    this.db = drizzle(this.sqlite);
    this.atomically = this.sqlite.transaction((work: () => void) => work());
    this.totalChanges = this.sqlite.prepare<[], number>("select total_changes()").pluck();
    this.people = new PeopleQueries(this.db);
    this.outbox = new OutboxQueries(this.db, now);
    this.confirmations = new ConfirmationQueries(this.db, now);
  }

  /** Grows with each row that is changed for good, but for notes of deliveries. */
  get writeCount(): number {
    return (this.totalChanges.get() ?? 0) - this.changesNotCounted;
  }

  private setWriteCountBack(to: number): void {
    this.changesNotCounted += this.writeCount - to;
  }

  /** All of `work` is stored, or none of it. Transactions nest. */
  transaction<Result>(work: () => Result): Result {
    const results: { value: Result }[] = [];
    const before = this.writeCount;
    try {
      this.atomically.immediate(() => results.push({ value: work() }));
    } catch (error) {
      this.setWriteCountBack(before);
      throw error;
    }
    return at(results, 0).value;
  }

  /** Gives or throws what `work` would, and stores none of it. */
  rehearse<Result>(work: () => Result): Result {
    const results: { value: Result }[] = [];
    const done = Symbol("rehearsed");
    try {
      this.transaction(() => {
        results.push({ value: work() });
        throw done;
      });
    } catch (error) {
      if (error !== done) throw error;
    }
    return at(results, 0).value;
  }

  /** For notes, such as of what was delivered. Losing one in a power cut does no harm, so no flush is waited for. */
  unflushed<Result>(work: () => Result): Result {
    // `pragma()` would leave a prepared statement for the collector at every note.
    this.sqlite.exec("pragma synchronous = NORMAL");
    const before = this.writeCount;
    try {
      return this.transaction(work);
    } finally {
      this.setWriteCountBack(before);
      this.sqlite.exec("pragma synchronous = FULL");
    }
  }

  close(): void {
    this.sqlite.close();
  }
}
