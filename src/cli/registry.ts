import { existsSync, readFileSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { checkCsvSize } from "../features/registry/csv.ts";
import { exportCsv, warningsAbout } from "../features/registry/csv-export.ts";
import { carryOutImport } from "../features/registry/import.ts";
import { planImport } from "../features/registry/import-plan.ts";
import type { AppStore } from "../open-store.ts";
import { openStore } from "../open-store.ts";
import { StartupError } from "../startup-error.ts";
import type { Phrase } from "../text/phrase.ts";
import { Refusal, word } from "../text/phrase.ts";
import { translators } from "../text/translate.ts";
import { readSettings } from "./settings.ts";

const t = translators.en;

function fail(why: Phrase[]): number {
  console.error(why.map((line) => word(t, line)).join("\n"));
  return 1;
}

/** Gives the exit status. It takes no lock: a running bot and this take turns at writing. */
function withStore(path: string, guildId: string, work: (store: AppStore) => number): number {
  if (!/^\d{1,20}$/.test(guildId)) throw new StartupError(`--guild takes a server's id, which is digits only.`);
  let store: AppStore | undefined;
  try {
    store = openStore(path);
    return work(store);
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) throw new StartupError(`Cannot use ${path}: ${error.message}`);
    if (error instanceof Error && "syscall" in error) throw new StartupError(`Cannot open a file: ${error.message}`);
    if (!(error instanceof Refusal)) throw error;
    return fail([error.phrase]);
  } finally {
    store?.close();
  }
}

export function importRegistry(path: string, guildId: string): number {
  return withStore(readSettings().DATABASE_PATH, guildId, (store) => {
    checkCsvSize(statSync(path).size);
    const plan = planImport(store, guildId, readFileSync(path));
    if ("problems" in plan) return fail(plan.problems);
    for (const line of carryOutImport(store, { guildId, userId: "" }, plan, "")) console.log(word(t, line));
    return 0;
  });
}

export function exportRegistry(guildId: string, full = false): number {
  const { DATABASE_PATH: path } = readSettings();
  if (!existsSync(path)) throw new StartupError(`There is no database at ${path}. Set DATABASE_PATH to the bot's.`);
  return withStore(path, guildId, (store) => {
    const csv = exportCsv(store, { guildId, full });
    process.stdout.write(csv);
    for (const warning of warningsAbout(csv)) console.error(word(t, warning));
    return 0;
  });
}
