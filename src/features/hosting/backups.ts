import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { StartupError } from "../../lib/startup-error.ts";
import { connect, copyDatabase, isSound, migrationCounts } from "../../store/database.ts";
import { diskRoomAt } from "../../store/disk.ts";
import { backupsFolderOf } from "../../store/private-files.ts";
import { Sqlite } from "../../store/sqlite.ts";
import { connectedJob } from "../../work/job.ts";

const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.db$/;

/** The host's own date, such as 2026-12-24. */
const dateAt = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** By the calendar, on which a day can have 23 or 25 hours. */
function daysBefore(time: number, days: number): number {
  const date = new Date(time);
  return date.setDate(date.getDate() - days);
}

export const dailyBackupPath = (databasePath: string, now: number): string =>
  join(backupsFolderOf(databasePath), `daily-${dateAt(now)}.db`);

/** A new, empty database in place of a lost one would be backed up in its turn, and the real backups would expire. */
export function checkNotLost(databasePath: string): void {
  const folder = backupsFolderOf(databasePath);
  if (existsSync(databasePath) || !existsSync(folder)) return;
  const newest = readdirSync(folder)
    .filter((name) => DAILY.test(name))
    .sort()
    .at(-1);
  if (!newest) return;
  throw new StartupError(
    `There is no database at ${databasePath}, but there are backups of one. To go on from the newest, run ` +
      `"negyvenes restore ${join(folder, newest)}". To start with nothing, move ${folder} away.`,
  );
}

function isSoundFile(path: string): boolean {
  if (!existsSync(path)) return false;
  let copy: Sqlite.Database | undefined;
  try {
    copy = connect(path, { readonly: true });
    return isSound(copy) && migrationCounts(copy).applied > 0;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return false;
    throw error;
  } finally {
    copy?.close();
  }
}

/** The files that the program made itself, and that are `days` old. The newest copy of an upgrade or a restore stays. */
function expiredIn(databasePath: string, now: number, days: number): string[] {
  const folder = backupsFolderOf(databasePath);
  const lastExpired = dateAt(daysBefore(now, days)).replaceAll("-", "");
  const names = readdirSync(folder);
  const dailies = names.filter((name) => {
    const date = DAILY.exec(basename(name, ".part"))?.[1];
    return date !== undefined && (name.endsWith(".part") || date.replaceAll("-", "") <= lastExpired);
  });
  const copies = names.flatMap((name) => {
    const [, stem, stamp = ""] = /^(.*)-(?:v\d+|replaced)-(\d{17})\.db(?:-wal|-shm)?$/.exec(name) ?? [];
    return stem === basename(databasePath, ".db") ? { name, stamp } : [];
  });
  const newest = copies
    .map(({ stamp }) => stamp)
    .sort()
    .at(-1);
  const oldCopies = copies.filter(({ stamp }) => stamp !== newest && stamp.slice(0, lastExpired.length) <= lastExpired);
  return [...dailies, ...oldCopies.map(({ name }) => name)].map((name) => join(folder, name));
}

export type BackupFailure = "noRoom" | "damaged";

function backUp(sqlite: Sqlite.Database, target: string): BackupFailure | null {
  if (diskRoomAt(sqlite.name).copies < 1) return "noRoom";
  // A copy rebuilds its indexes, so it could be sound although the database is not.
  if (!isSound(sqlite)) return "damaged";
  copyDatabase(sqlite, target);
  if (isSoundFile(target)) return null;
  rmSync(target);
  return "damaged";
}

/** Makes today's backup if there is none. Nothing older is deleted until that one has been checked. */
export const backUpJob = connectedJob(
  "backUp",
  ({ sqlite }, { now, days }: { now: number; days: number }): BackupFailure | null => {
    const target = dailyBackupPath(sqlite.name, now);
    const failure = isSoundFile(target) ? null : backUp(sqlite, target);
    if (!failure) for (const file of expiredIn(sqlite.name, now, days)) rmSync(file, { force: true });
    return failure;
  },
);
