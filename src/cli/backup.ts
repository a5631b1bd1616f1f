import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { StartupError } from "../lib/startup-error.ts";
import { copyDatabase } from "../store/database.ts";
import { explainingFiles, withExistingDatabase } from "./files.ts";
import { readSettings } from "./settings.ts";

export async function backup(path: string): Promise<void> {
  const { DATABASE_PATH: source } = readSettings();
  const target = resolve(path);
  if (existsSync(target)) throw new StartupError(`${target} is there already. A backup needs a new file name.`);
  explainingFiles(`Cannot copy ${source} to ${target}`, () =>
    withExistingDatabase(source, (sqlite) => copyDatabase(sqlite, target)),
  );
  console.log(`Copied ${source} to ${target}. It holds every hand, deck and seed, so keep it private.`);
}
