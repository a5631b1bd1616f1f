import { existsSync } from "node:fs";
import { StartupError } from "../lib/startup-error.ts";
import { connect } from "../store/database.ts";
import { Sqlite } from "../store/sqlite.ts";
import { DamagedPage } from "../store/unused-bytes.ts";

export const isHostsToMend = (error: unknown): error is Error =>
  error instanceof Sqlite.SqliteError || error instanceof DamagedPage || (error instanceof Error && "syscall" in error);

/** Turns a refusal by the disk or by SQLite into one line for the host. */
export function explainingFiles<Result>(failure: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isHostsToMend(error) ? new StartupError(`${failure}: ${error.message}`) : error;
  }
}

export function insistOnDatabase(path: string): void {
  if (!existsSync(path)) throw new StartupError(`There is no database at ${path}. DATABASE_PATH says where it is.`);
}

/** Works on the database as it is: it is neither made nor migrated, and the bot may be running. */
export function withExistingDatabase<Result>(
  path: string,
  work: (sqlite: Sqlite.Database) => Result,
  options?: Sqlite.Options,
): Result {
  insistOnDatabase(path);
  const sqlite = connect(path, options);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}
