import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { getTableColumns, lte, type SQL, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { AnySQLiteColumn, SQLiteInsertValue, SQLiteTable } from "drizzle-orm/sqlite-core";
import { packageFile } from "../lib/package-file.ts";
import { StartupError } from "../lib/startup-error.ts";
import { backupsFolderOf, hideFromOtherUsers, lockPathOf, makePrivateFile, replaceWhole } from "./private-files.ts";
import { Sqlite } from "./sqlite.ts";

export type Db = BetterSQLite3Database;

const MIGRATIONS = fileURLToPath(packageFile("migrations"));

/** Every connection to a file that is there. SQLite would sort and copy rows in the system's temporary folder. */
export function connect(path: string, options: Sqlite.Options = {}): Sqlite.Database {
  const sqlite = new Sqlite(path, { fileMustExist: true, ...options });
  sqlite.pragma("temp_store = MEMORY");
  return sqlite;
}

/** Opens the database, making or migrating it as needed. */
export function openDatabase(path: string, { migrationsFolder = MIGRATIONS, backUp = true } = {}): Sqlite.Database {
  if (path !== ":memory:") {
    // SQLite gives the log and its index the mode of the database.
    makePrivateFile(path);
    hideFromOtherUsers(path);
  }
  const sqlite = connect(path);
  try {
    const { applied, known } = migrationCounts(sqlite, migrationsFolder);
    sqlite.pragma("journal_mode = WAL");
    // Under WAL better-sqlite3 falls back to NORMAL, which can lose an acknowledged move in a power cut.
    sqlite.pragma("synchronous = FULL");
    // It clears most deleted rows with no further write, which leaves less for an erasure to overwrite.
    sqlite.pragma("secure_delete = FAST");
    if (applied < known)
      upgrade(sqlite, migrationsFolder, backUp && applied > 0 ? backupPath(path, `v${applied}`) : null);
    sqlite.pragma("foreign_keys = ON");
    // Moves rewrite the same few pages, so rarer checkpoints copy and flush much less. The log grows to 16 MB.
    sqlite.pragma("wal_autocheckpoint = 4000");
    // The system caches the file too, so SQLite's own 2 MB do as well as better-sqlite3's 16.
    sqlite.pragma("cache_size = -2000");
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Refuses a database that has had more migrations than this version knows. */
export function migrationCounts(
  sqlite: Sqlite.Database,
  migrationsFolder: string = MIGRATIONS,
): { applied: number; known: number } {
  const count = (query: string): number => Number(sqlite.prepare(query).pluck().get());
  const isNew = count("select count(*) from sqlite_master where name = '__drizzle_migrations'") === 0;
  const applied = isNew ? 0 : count("select count(*) from __drizzle_migrations");
  const known = readMigrationFiles({ migrationsFolder }).length;
  if (applied <= known) return { applied, known };
  throw new StartupError(
    `${sqlite.name} was made by a newer version of negyvenes. Upgrade, or restore an older backup.`,
  );
}

/** A new name for a copy that the program keeps of its own accord. */
export function backupPath(path: string, label: string): string {
  const stamp = new Date().toISOString().replace(/\D/g, "");
  return join(backupsFolderOf(path), `${basename(path, ".db")}-${label}-${stamp}.db`);
}

function upgrade(sqlite: Sqlite.Database, migrationsFolder: string, backup: string | null): void {
  if (backup) copyDatabase(sqlite, backup);
  // A migration that rebuilds a table needs this, and cannot ask for it inside its own transaction.
  sqlite.pragma("foreign_keys = OFF");
  try {
    migrate(drizzle(sqlite), { migrationsFolder });
  } catch (error) {
    // It was rolled back, and a bot that is restarted again and again must not fill the disk with copies.
    if (backup) rmSync(backup, { force: true });
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw new StartupError(`${sqlite.name} could not be migrated, and is unchanged: ${cause}`);
  }
}

/** A consistent copy in one file, which only its owner can read, and which is there whole or not at all. */
export function copyDatabase(sqlite: Sqlite.Database, target: string): void {
  replaceWhole(target, (unfinished) => sqlite.prepare("vacuum into ?").run(unfinished));
}

export const isSound = (sqlite: Sqlite.Database): boolean =>
  sqlite.prepare("pragma integrity_check(1)").pluck().get() === "ok";

/** SQLite opens a file that it cannot write without a word, so only a write tells. This one changes nothing. */
export function checkWritable(sqlite: Sqlite.Database): void {
  sqlite.pragma(`user_version = ${Number(sqlite.pragma("user_version", { simple: true }))}`);
}

/** The write surely did not happen. A failed flush is not among these: what it was flushing may yet be found. */
export function isRefusedWrite(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|READONLY|BUSY|IOERR_WRITE)/.test(error.code);
}

/** A health check looks at the lock for a moment, and a bot that was just told to stop lets go of it soon. */
const LOCK_PATIENCE_MS = 2000;

const isBusy = (error: unknown): boolean => error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY";

export function isLocked(path: string): boolean {
  if (!existsSync(lockPathOf(path))) return false;
  const lock = new Sqlite(lockPathOf(path), { readonly: true, timeout: 0 });
  try {
    lock.pragma("schema_version");
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    lock.close();
  }
}

/** Keeps a second bot off this database until the returned function is called or the process dies. */
export function lockDatabase(
  path: string,
  ifHeld = `Another negyvenes bot is already running on ${path}.`,
): () => void {
  const lockPath = lockPathOf(path);
  makePrivateFile(lockPath);
  hideFromOtherUsers(path);
  const lock = connect(lockPath, { timeout: LOCK_PATIENCE_MS });
  try {
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new StartupError(ifHeld) : error;
  }
  return () => lock.close();
}

/** A query that runs often. It is built and compiled once, at its first use, so that opening a store costs little. */
export function prepared<Statement>(build: () => { prepare(): Statement }): () => Statement {
  let statement: Statement | undefined;
  return () => (statement ??= build().prepare());
}

/** A prepared statement's value, by name. */
export const placeholder = (name: string): SQL => sql`${sql.placeholder(name)}`;

/** An insert to prepare. It takes each column by its own name, but for `id` and those that are left to their default. */
export function insertInto<Table extends SQLiteTable>(db: Db, table: Table, ...leftOut: string[]) {
  const names = Object.keys(getTableColumns(table)).filter((name) => name !== "id" && !leftOut.includes(name));
  const values: SQLiteInsertValue<Table> = Object.assign(
    {},
    ...names.map((name) => ({ [name]: sql.placeholder(name) })),
  );
  return db.insert(table).values(values);
}

/** The queries that a timer needs, for a table whose rows may each have a deadline. */
export class DeadlineQueries {
  private readonly dueBy;

  constructor(
    protected readonly db: Db,
    id: AnySQLiteColumn<{ data: number; notNull: true }>,
    private readonly deadline: AnySQLiteColumn,
  ) {
    const isDue = lte(deadline, placeholder("by"));
    this.dueBy = prepared(() => db.select({ id }).from(id.table).where(isDue));
  }

  due(by: number): number[] {
    return this.dueBy()
      .all({ by })
      .map(({ id }) => id);
  }

  postponeAll(ms: number): void {
    const [table, deadline] = [this.deadline.table, sql.identifier(this.deadline.name)];
    this.db.run(sql`update ${table} set ${deadline} = ${deadline} + ${ms} where ${deadline} is not null`);
  }
}
