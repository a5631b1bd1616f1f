import Sqlite from "better-sqlite3";
import type { PrivacyStore } from "./store.ts";

/**
 * Writes the database anew and empties its log file, since deleted rows linger in both. Nobody else can write
 * meanwhile. False if the disk had no room or a reader was in the way: it is then still due.
 */
export function wipeFiles(store: PrivacyStore): boolean {
  const { sqlite, erasures } = store;
  const upTo = erasures.lastUnwiped();
  if (upTo === undefined) return true;
  try {
    sqlite.exec("vacuum");
    const wasInTheWay = sqlite.pragma("wal_checkpoint(truncate)", { simple: true }) !== 0;
    if (!wasInTheWay) erasures.markWiped(upTo);
    return !wasInTheWay;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|BUSY|IOERR)/.test(error.code)) return false;
    throw error;
  }
}
