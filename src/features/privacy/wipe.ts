import { overwriteDeleted } from "../../store/overwrite-deleted.ts";
import { Sqlite } from "../../store/sqlite.ts";
import { DamagedPage } from "../../store/unused-bytes.ts";
import type { TableStore } from "../../tables/store.ts";
import { updateErasureList } from "./erasure-list.ts";

/** A backup or an export may be reading, and is given about five seconds, in which the bot goes on. */
export const WIPE_RETRIES = { count: 5, pauseMs: 1000 };

const isFilesFault = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError
    ? /^SQLITE_(FULL|BUSY|IOERR)/.test(error.code)
    : error instanceof DamagedPage || (error instanceof Error && "syscall" in error);

/**
 * Finishes the erasures whose rows are gone: lists them, and overwrites what the rows left in the files. False if the
 * disk refused, a page is damaged or a reader was in the way: it is then still due.
 */
export function wipeFiles(store: TableStore, descriptor?: number): boolean {
  const { sqlite, erasures } = store;
  const upTo = erasures.lastUnwiped();
  if (upTo === undefined) return true;
  try {
    updateErasureList(store);
    const isWiped = overwriteDeleted(sqlite, descriptor);
    if (isWiped) erasures.markWiped(upTo);
    return isWiped;
  } catch (error) {
    if (isFilesFault(error)) return false;
    throw error;
  }
}
