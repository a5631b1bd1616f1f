import { createRequire } from "node:module";
import type Library from "better-sqlite3";

// better-sqlite3 12 can abort on Node 24.19 and later, and 13 crashes on Node 20. So 13 is an optional dependency under
// an alias. Load the library only through this file: two copies of SQLite in one process would break each other's locks.

const load = createRequire(import.meta.url);
const NEWER = "better-sqlite3-13";

export const nodeTakesNewerSqlite = Number.parseInt(process.versions.node, 10) >= 22;

function isInstalled(name: string): boolean {
  try {
    load.resolve(name);
    return true;
  } catch {
    return false;
  }
}

const library = nodeTakesNewerSqlite && isInstalled(NEWER) ? NEWER : "better-sqlite3";

/** The major version that is loaded. */
export const sqliteLibrary = library === NEWER ? 13 : 12;

export const Sqlite: typeof Library = load(library);

export declare namespace Sqlite {
  type Database = Library.Database;
  type Options = Library.Options;
}
