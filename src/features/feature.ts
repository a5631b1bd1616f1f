import type { DiscordSide } from "../discord/side.ts";
import type { Language } from "../lib/text/translate.ts";
import type { PersonalData } from "../store/personal-data.ts";
import type { Store } from "../store/store.ts";
import type { TableHooks } from "../tables/hooks.ts";
import type { TableStore } from "../tables/store.ts";
import type { Job } from "../work/job.ts";

/** All that the rest of the program knows of a feature. Its tables are those of its `schema.ts`. */
export interface Feature {
  texts: Record<Language, object>;
  /** They become part of the store. */
  queries(base: Store): object;
  /** What it does in worker threads. */
  jobs?: readonly Job[];
  /** Loaded by the bot alone, so that workers and the command line never load discord.js. */
  discord?(): Promise<{ side: DiscordSide }>;
  /** Loaded by the process that paints. */
  pictures?(): Promise<unknown>;
  hooks?(store: TableStore): TableHooks;
  personalData(store: TableStore): PersonalData;
}
