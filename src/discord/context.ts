import type { Client } from "discord.js";
import type { Log } from "../log.ts";
import type { AppStore } from "../open-store.ts";
import type { Store } from "../store/store.ts";
import { type Translate, translators } from "../text/translate.ts";
import type { WorkPool } from "../work/pool.ts";
import type { Api } from "./api.ts";
import type { FloodGuard } from "./flood-guard.ts";
import type { ChampionshipNotes } from "./outbox/deliver-championship.ts";
import type { Deliveries } from "./outbox/deliveries.ts";
import type { DmPause } from "./outbox/dm-pause.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { RefusedForms } from "./refused-forms.ts";
import type { Registration } from "./registration.ts";
import type { Standstill } from "./standstill.ts";
import type { Screens } from "./table/screens.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** What handlers and deliveries work with. */
export interface App {
  store: AppStore;
  /** For what it knows of servers and channels. Requests go through `api`. */
  client: Client;
  api: Api;
  registration: Registration;
  dmPause: DmPause;
  standstill: Standstill;
  whereabouts: Whereabouts;
  outbox: Outbox;
  deliveries: Deliveries;
  pool: WorkPool;
  screens: Screens;
  championshipNotes: ChampionshipNotes;
  guard: FloodGuard;
  refusedForms: RefusedForms;
  log: Log;
  /** Whom the host names for questions about people's data. */
  privacyContact: string | undefined;
}

export function translatorOf(store: Store, guildId: string): Translate {
  return translators[store.people.guild(guildId).language];
}
