import { existsSync, readFileSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { openStore } from "../app.ts";
import type { AppStore } from "../discord/context.ts";
import { checkCsvSize, exportCsv } from "../features/registry/csv.ts";
import { BadRows, importCsv } from "../features/registry/import.ts";
import { StartupError } from "../startup-error.ts";
import { Refusal, word } from "../text/phrase.ts";
import { translators } from "../text/translate.ts";
import { readSettings } from "./settings.ts";

const t = translators.en;

/** Gives the exit status. It takes no lock: a running bot and this take turns at writing. */
function withStore(path: string, guildId: string, work: (store: AppStore) => void): number {
  if (!/^\d{1,20}$/.test(guildId)) throw new StartupError(`--guild takes a server's id, which is digits only.`);
  let store: AppStore | undefined;
  try {
    store = openStore(path);
    work(store);
    return 0;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) throw new StartupError(`Cannot use ${path}: ${error.message}`);
    if (error instanceof Error && "syscall" in error) throw new StartupError(`Cannot open a file: ${error.message}`);
    if (!(error instanceof Refusal)) throw error;
    const problems = error instanceof BadRows ? error.problems : [];
    console.error([error.phrase, ...problems].map((line) => word(t, line)).join("\n"));
    return 1;
  } finally {
    store?.close();
  }
}

export function importRegistry(path: string, guildId: string): number {
  return withStore(readSettings().DATABASE_PATH, guildId, (store) => {
    checkCsvSize(statSync(path).size);
    console.log(word(t, importCsv(store, { guildId, userId: "" }, readFileSync(path), "")));
  });
}

export function exportRegistry(guildId: string): number {
  const { DATABASE_PATH: path } = readSettings();
  if (!existsSync(path)) throw new StartupError(`There is no database at ${path}. Set DATABASE_PATH to the bot's.`);
  return withStore(path, guildId, (store) => process.stdout.write(exportCsv(store, guildId)));
}
