import { existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type Sqlite from "better-sqlite3";
import { StartupError } from "../lib/startup-error.ts";
import { openStore } from "../open-store.ts";
import { backupPath, copyDatabase, isSound, lockDatabase, migrationCounts, openDatabase } from "../store/database.ts";
import { leaveIdGap } from "../store/id-gap.ts";
import { makePrivateFolder } from "../store/private-files.ts";
import { reopenBackup } from "../tables/restore.ts";
import { explainingFiles, withExistingDatabase } from "./files.ts";
import { type ErasureRow, erasuresAt, repeatErasures, wipeReplaced } from "./restore-erasures.ts";
import { readSettings } from "./settings.ts";

/** The log and its index go first, so that they are never left beside another database. */
const ENDINGS = ["-wal", "-shm", ""];

function removeDatabase(path: string): void {
  for (const ending of ENDINGS) rmSync(path + ending, { force: true });
}

function copyIfSound(backup: Sqlite.Database, target: string): void {
  if (migrationCounts(backup).applied === 0) throw new StartupError(`${backup.name} is not a backup of negyvenes.`);
  if (!isSound(backup)) throw new StartupError(`${backup.name} is damaged. Take an older backup.`);
  copyDatabase(backup, target);
}

/** Gives the lines for the host, and the advice that ends them. */
function makeReady(copy: string, target: string, replaced: ErasureRow[] | null): { lines: string[]; advice: string } {
  openDatabase(copy, { backUp: false }).close();
  const store = openStore(copy);
  try {
    leaveIdGap(store);
    const { lobbies, games } = reopenBackup(store);
    const reopened = `Lobbies closed: ${lobbies}. Games paused: ${games}. Open trade offers are closed.`;
    const notes = store.personalData.flatMap(({ obstacles }) => obstacles?.restoreNote ?? []);
    const advice = ["An official game can only be voided", ...notes].join(", and ");
    return { lines: [reopened, ...repeatErasures(store, target, replaced)], advice };
  } finally {
    store.close();
  }
}

/** Moved and not copied, since it may be damaged. */
function setAside(path: string): string | null {
  const kept = backupPath(path, "replaced");
  // Reading it has left an empty log and its index behind.
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size === 0)
    for (const ending of ["-wal", "-shm"]) rmSync(path + ending, { force: true });
  const endings = ENDINGS.filter((ending) => existsSync(path + ending));
  makePrivateFolder(dirname(kept));
  for (const ending of endings) renameSync(path + ending, kept + ending);
  return endings.includes("") ? kept : null;
}

/** All the work is done on a copy, so a failure leaves both the backup and the database as they were. */
export function restore(file: string, databasePath: string = readSettings().DATABASE_PATH): void {
  const target = existsSync(databasePath) ? realpathSync(databasePath) : databasePath;
  const source = resolve(file);
  if (!existsSync(source)) throw new StartupError(`There is no backup at ${source}.`);
  if (realpathSync(source) === target) throw new StartupError(`${source} is the database itself, not a backup.`);
  const report = explainingFiles(`Cannot restore ${basename(source)}`, () => {
    const unlock = lockDatabase(target, `The bot is running on ${target}. Stop it first.`);
    const copy = `${target}.restoring`;
    try {
      removeDatabase(copy);
      withExistingDatabase(source, (backup) => copyIfSound(backup, copy), { readonly: true });
      const replaced = erasuresAt(target);
      const { lines, advice } = makeReady(copy, target, replaced);
      const kept = setAside(target);
      renameSync(copy, target);
      return { lines: [...lines, ...(kept ? wipeReplaced(kept, replaced) : [])], advice, kept };
    } finally {
      removeDatabase(copy);
      unlock();
    }
  });
  console.log(`Restored ${source} to ${target}.`);
  if (report.kept) console.log(`The database that it replaced is kept as ${report.kept}.`);
  console.log(report.lines.join("\n"));
  console.log(`Start the bot, and it tells those tables. ${report.advice}.`);
}
