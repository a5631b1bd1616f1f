import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { openStore } from "../open-store.ts";
import { StartupError } from "../startup-error.ts";
import { backupPath, copyDatabase, isSound, lockDatabase, migrationCounts, openDatabase } from "../store/database.ts";
import { leaveIdGap } from "../store/id-gap.ts";
import { reopenBackup } from "../tables/restore.ts";
import { explainingFiles } from "./files.ts";
import { readSettings } from "./settings.ts";

/** The log and its index go first, so that they are never left beside another database. */
const ENDINGS = ["-wal", "-shm", ""];

function removeDatabase(path: string): void {
  for (const ending of ENDINGS) rmSync(path + ending, { force: true });
}

function copyIfSound(source: string, target: string): void {
  const sqlite = new Sqlite(source, { readonly: true });
  try {
    if (migrationCounts(sqlite).applied === 0) throw new StartupError(`${source} is not a backup of negyvenes.`);
    if (!isSound(sqlite)) throw new StartupError(`${source} is damaged. Take an older backup.`);
    copyDatabase(sqlite, target);
  } finally {
    sqlite.close();
  }
}

function makeReady(path: string): ReturnType<typeof reopenBackup> {
  openDatabase(path, { backUp: false }).close();
  const store = openStore(path);
  try {
    leaveIdGap(store);
    return reopenBackup(store);
  } finally {
    store.close();
  }
}

/** Moved and not copied, since it may be damaged. */
function setAside(path: string): string | null {
  const kept = backupPath(path, "replaced");
  const endings = ENDINGS.filter((ending) => existsSync(path + ending));
  mkdirSync(dirname(kept), { recursive: true });
  for (const ending of endings) renameSync(path + ending, kept + ending);
  return endings.includes("") ? kept : null;
}

/** All the work is done on a copy, so a failure leaves both the backup and the database as they were. */
export function restore(file: string): void {
  const { DATABASE_PATH: setting } = readSettings();
  const target = existsSync(setting) ? realpathSync(setting) : setting;
  const source = resolve(file);
  if (!existsSync(source)) throw new StartupError(`There is no backup at ${source}.`);
  if (realpathSync(source) === target) throw new StartupError(`${source} is the database itself, not a backup.`);
  const report = explainingFiles(`Cannot restore ${basename(source)}`, () => {
    const unlock = lockDatabase(target, `The bot is running on ${target}. Stop it first.`);
    const copy = `${target}.restoring`;
    try {
      removeDatabase(copy);
      copyIfSound(source, copy);
      const counts = makeReady(copy);
      const kept = setAside(target);
      renameSync(copy, target);
      return { ...counts, kept };
    } finally {
      removeDatabase(copy);
      unlock();
    }
  });
  console.log(`Restored ${source} to ${target}.`);
  if (report.kept) console.log(`The database that it replaced is kept as ${report.kept}.`);
  console.log(`Lobbies closed: ${report.lobbies}. Games paused: ${report.games}. Open trade offers are closed.`);
  console.log("Start the bot, and it tells those tables. An official game can only be voided.");
}
