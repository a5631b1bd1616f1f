import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { at } from "../engine/rules.ts";
import { CharacterQueries } from "../features/registry/queries/characters.ts";
import { CopyQueries } from "../features/registry/queries/copies.ts";
import { DebtQueries } from "../features/registry/queries/debts.ts";
import { LedgerQueries } from "../features/registry/queries/ledger.ts";
import { TradeQueries } from "../features/registry/queries/trades.ts";
import { LogQueries } from "../tables/queries/log.ts";
import { TableQueries } from "../tables/queries/tables.ts";
import { type Db, openDatabase } from "./database.ts";
import { OutboxQueries } from "./outbox-queries.ts";
import { PeopleQueries } from "./people-queries.ts";

export class Store {
  readonly sqlite: Sqlite.Database;
  readonly db: Db;
  readonly tables: TableQueries;
  readonly log: LogQueries;
  readonly people: PeopleQueries;
  readonly outbox: OutboxQueries;
  readonly characters: CharacterQueries;
  readonly copies: CopyQueries;
  readonly ledger: LedgerQueries;
  readonly debts: DebtQueries;
  readonly trades: TradeQueries;
  /** Made once: better-sqlite3 builds four wrappers for each transaction function. */
  private readonly atomically: Sqlite.Transaction<(work: () => void) => void>;

  constructor(
    path: string,
    /** Milliseconds since 1970: the time of everything that is stored. */
    readonly now: () => number = Date.now,
  ) {
    this.sqlite = openDatabase(path);
    this.db = drizzle(this.sqlite);
    this.atomically = this.sqlite.transaction((work: () => void) => work());
    this.tables = new TableQueries(this.db);
    this.log = new LogQueries(this.db);
    this.people = new PeopleQueries(this.db);
    this.outbox = new OutboxQueries(this.db, now);
    this.characters = new CharacterQueries(this.db);
    this.copies = new CopyQueries(this.db);
    this.ledger = new LedgerQueries(this.db, now);
    this.debts = new DebtQueries(this.db);
    this.trades = new TradeQueries(this.db);
  }

  /** All of `work` is stored, or none of it. Transactions nest. */
  transaction<Result>(work: () => Result): Result {
    const results: { value: Result }[] = [];
    this.atomically.immediate(() => results.push({ value: work() }));
    return at(results, 0).value;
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
