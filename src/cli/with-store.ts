import { StartupError } from "../lib/startup-error.ts";
import { type Phrase, Refusal, translate } from "../lib/text/phrase.ts";
import { translators } from "../lib/text/translate.ts";
import { openStore } from "../open-store.ts";
import { Sqlite } from "../store/sqlite.ts";
import type { TableStore } from "../tables/store.ts";
import { insistOnDatabase } from "./files.ts";

export function fail(why: Phrase[]): number {
  console.error(why.map((line) => translate(translators.en, line)).join("\n"));
  return 1;
}

/** Gives the exit status. It takes no lock: a running bot and this take turns at writing. */
export function withStore(path: string, guildId: string, work: (store: TableStore) => number): number {
  if (!/^\d{1,20}$/.test(guildId)) throw new StartupError(`--guild takes a server's id, which is digits only.`);
  insistOnDatabase(path);
  let store: TableStore | undefined;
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
