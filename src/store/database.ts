import { mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { StartupError } from "../startup-error.ts";

export type Db = BetterSQLite3Database;

const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));

/** Opens the database, making or migrating it as needed. */
export function openDatabase(path: string, migrationsFolder: string = MIGRATIONS): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  try {
    const { applied, known } = migrationCounts(sqlite, migrationsFolder);
    if (applied > known) {
      throw new StartupError(`${path} was made by a newer version of negyvenes. Upgrade, or restore an older backup.`);
    }
    sqlite.pragma("journal_mode = WAL");
    // Under WAL better-sqlite3 falls back to NORMAL, which can lose an acknowledged move in a power cut.
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
    if (applied > 0 && applied < known) backUpBeforeMigration(sqlite, path, applied);
    if (applied < known) migrate(drizzle(sqlite), { migrationsFolder });
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

export function migrationCounts(
  sqlite: Sqlite.Database,
  migrationsFolder: string = MIGRATIONS,
): { applied: number; known: number } {
  const count = (query: string): number => Number(sqlite.prepare(query).pluck().get());
  const isNew = count("select count(*) from sqlite_master where name = '__drizzle_migrations'") === 0;
  return {
    applied: isNew ? 0 : count("select count(*) from __drizzle_migrations"),
    known: readMigrationFiles({ migrationsFolder }).length,
  };
}

function backUpBeforeMigration(sqlite: Sqlite.Database, path: string, version: number): void {
  const folder = join(dirname(path), "backups");
  mkdirSync(folder, { recursive: true });
  const stamp = new Date().toISOString().replace(/\D/g, "");
  sqlite.prepare("vacuum into ?").run(join(folder, `${basename(path, ".db")}-v${version}-${stamp}.db`));
}

/** Keeps a second bot off this database until the returned function is called or the process dies. */
export function lockDatabase(path: string): () => void {
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Sqlite(`${path}.lock`, { timeout: 0 });
  try {
    lock.exec("begin exclusive");
  } catch (error) {
    lock.close();
    const isHeld = error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY";
    throw isHeld ? new StartupError(`Another negyvenes bot is already running on ${path}.`) : error;
  }
  return () => lock.close();
}
