import { existsSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import * as z from "zod";
import { dateOf, eraseAgain } from "../features/privacy/erase-again.ts";
import { ErasureList } from "../features/privacy/erasure-list.ts";
import { readMark } from "../features/privacy/marks.ts";
import { StartupError } from "../lib/startup-error.ts";
import { overwriteDeleted } from "../store/overwrite-deleted.ts";
import type { TableStore } from "../tables/store.ts";
import { isHostsToMend, withExistingDatabase } from "./files.ts";

const erasureRows = z.array(z.object({ at: z.number(), wiped: z.number(), mark: z.string().nullish() }));
export type ErasureRow = z.infer<typeof erasureRows>[number];

/** Of a database of any version. */
function erasuresIn(sqlite: Sqlite.Database): ErasureRow[] {
  const hasTable = sqlite.prepare("select 1 from sqlite_master where name = 'erasures'").get() !== undefined;
  return hasTable ? erasureRows.parse(sqlite.prepare("select * from erasures").all()) : [];
}

/** Gives null if the database is missing or ruined, which may be why it is replaced. */
function inReplaced<Result>(
  path: string,
  options: Sqlite.Options,
  work: (sqlite: Sqlite.Database) => Result,
): Result | null {
  if (!existsSync(path)) return null;
  try {
    return withExistingDatabase(path, work, options);
  } catch (error) {
    if (isHostsToMend(error) || error instanceof z.ZodError) return null;
    throw error;
  }
}

export const erasuresAt = (path: string): ErasureRow[] | null => inReplaced(path, { readonly: true }, erasuresIn);

const BY_HAND = "erase them again with `negyvenes erase`";

/**
 * Erases from a restored copy whoever the list, or the database that it replaces, says was erased since. A restore must work
 * when all else is lost, so what cannot be repeated is told and stops nothing. Gives the lines for the host.
 */
export function repeatErasures(store: TableStore, target: string, replaced: ErasureRow[] | null): string[] {
  const list = new ErasureList(target);
  const listed = list.lines();
  const own = erasuresIn(store.sqlite);
  const marksOf = (rows: ErasureRow[] | null): string[] => rows?.flatMap(({ mark }) => mark ?? []) ?? [];
  const known = new Set([...listed, ...marksOf(replaced)]);

  const unlisted = new Set([...marksOf(own), ...marksOf(replaced)].filter((mark) => !listed.includes(mark)));
  // Each mark that only a database has may be what a damaged line was.
  const damaged = listed.filter((line) => !readMark(line)).length - unlisted.size;
  const isListLost = !existsSync(list.path) && (replaced === null || marksOf(own).some((mark) => !known.has(mark)));
  const unmarked = (replaced ?? []).filter(({ at, mark }) => !mark && !own.some((row) => row.at === at));

  const { report, unreadable } = eraseAgain(store, [...known], list.key());
  if (!overwriteDeleted(store.sqlite)) throw new StartupError(`${store.sqlite.name} is in use. Nothing was restored.`);
  store.erasures.markWiped(store.erasures.count);
  list.include(store.erasures.marks());

  const warnings = [
    isListLost &&
      `There was no list of erasures at ${list.path}. Whoever was erased after this backup is back: put the list and its key there and restore again, or ${BY_HAND}.`,
    damaged > 0 && `Damaged lines in ${list.path}: ${damaged}. Whoever they stood for may be back: ${BY_HAND}.`,
    unreadable.length > 0 &&
      `Whoever was erased on ${unreadable.map(dateOf).join(", ")} is back, since their key is not in ${list.keyPath}. Put it there and restore again, or ${BY_HAND}.`,
    unmarked.length > 0 &&
      `Whoever was erased on ${unmarked.map(({ at }) => dateOf(at)).join(", ")} is back, since that version kept no list: ${BY_HAND}.`,
  ];
  return [...report, ...warnings.filter((line) => line !== false)];
}

/** The database that is set aside never starts again, so an erasure that it left half done is finished here. */
export function wipeReplaced(path: string, erasures: ErasureRow[] | null): string[] {
  const isDue = erasures?.some(({ wiped }) => wiped === 0);
  const isClean = !isDue || inReplaced(path, {}, (sqlite) => overwriteDeleted(sqlite));
  return isClean ? [] : [`${path} may hold traces of erased people. Delete it as soon as you can.`];
}
