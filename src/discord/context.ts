import type { Log } from "../log.ts";
import type { AppStore } from "../open-store.ts";
import type { Store } from "../store/store.ts";
import { type Translate, translators } from "../text/translate.ts";
import type { WorkPool } from "../work/pool.ts";
import type { Api } from "./api.ts";
import type { FloodGuard } from "./flood-guard.ts";
import type { ChampionshipNotes } from "./outbox/deliver-championship.ts";
import type { Deliveries } from "./outbox/deliveries.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { RefusedForms } from "./refused-forms.ts";
import type { Screens } from "./table/screens.ts";

/** What handlers and deliveries work with. */
export interface App {
  store: AppStore;
  api: Api;
  outbox: Outbox;
  deliveries: Deliveries;
  pool: WorkPool;
  screens: Screens;
  championshipNotes: ChampionshipNotes;
  guard: FloodGuard;
  refusedForms: RefusedForms;
  log: Log;
}

export function translatorOf(store: Store, guildId: string): Translate {
  return translators[store.people.guild(guildId).language];
}

/** In a DM: the language of a server where the person sits at a table. */
export function dmTranslator(store: AppStore, userId: string): Translate {
  return translatorOf(store, store.tables.liveOf(userId).at(-1)?.guildId ?? "");
}
