import { statfsSync, statSync } from "node:fs";
import { dirname } from "node:path";

export const MEGABYTE = 2 ** 20;

/** For the games to go on in, whatever copy is made. */
const RESERVE_BYTES = 100 * MEGABYTE;

export interface DiskRoom {
  freeBytes: number;
  /** How many more copies of the database the disk holds, beside its reserve. */
  copies: number;
}

export function diskRoomAt(databasePath: string): DiskRoom {
  const { bavail, bsize } = statfsSync(dirname(databasePath));
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const freeBytes = bavail * bsize;
  return { freeBytes, copies: (freeBytes - RESERVE_BYTES) / (sizeOf(databasePath) + sizeOf(`${databasePath}-wal`)) };
}
