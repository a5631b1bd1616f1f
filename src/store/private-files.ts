import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// The database holds every hand and seed, so none of its files is for the host's other users.

const OTHERS_RIGHTS = 0o077;
const ENDINGS = ["", "-wal", "-shm", ".lock", ".erased", ".erased-key"];

/** SQLite follows a link before it names a database's companion files. */
export const realPathOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

export const lockPathOf = (path: string): string => `${realPathOf(path)}.lock`;

export const backupsFolderOf = (path: string): string => join(dirname(path), "backups");

export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** A file that is there already is not opened: closing it would drop this process's SQLite locks on it. */
export function makePrivateFile(path: string): void {
  makePrivateFolder(dirname(path));
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

/** The daily backups, and the copies that upgrades and restores have kept. */
function keptCopiesOf(path: string): string[] {
  const folder = backupsFolderOf(path);
  try {
    const names = readdirSync(folder).filter(
      (name) => name.startsWith(`${basename(path, ".db")}-`) || name.startsWith("daily-"),
    );
    return names.map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** Those of a database's files that other users have rights to. */
export function exposedFilesOf(path: string): string[] {
  // Windows has no such modes: there a file takes the rights of its folder.
  if (process.platform === "win32") return [];
  const real = realPathOf(path);
  const copies = [...new Set([resolve(path), real])].flatMap(keptCopiesOf);
  return [...ENDINGS.map((ending) => real + ending), ...copies].filter((file) => {
    const found = statSync(file, { throwIfNoEntry: false });
    return found?.isFile() && (found.mode & OTHERS_RIGHTS) !== 0;
  });
}

export function hideFromOtherUsers(path: string): void {
  for (const file of exposedFilesOf(path)) {
    try {
      chmodSync(file, statSync(file).mode & ~OTHERS_RIGHTS);
    } catch {
      // Another user's file, or a read-only disk. The doctor names what stays exposed.
    }
  }
}

function flush(path: string, flags: "r" | "r+"): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** `fill` writes a private file that then takes the place of `target`: whole and on the disk, or not at all. */
export function replaceWhole(target: string, fill: (unfinished: string) => void): void {
  const unfinished = `${target}.part`;
  rmSync(unfinished, { force: true });
  makePrivateFile(unfinished);
  try {
    fill(unfinished);
    flush(unfinished, "r+");
    renameSync(unfinished, target);
    if (process.platform !== "win32") flush(dirname(target), "r");
  } finally {
    rmSync(unfinished, { force: true });
  }
}
