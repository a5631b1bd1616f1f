import type { Client } from "discord.js";
import type { Log } from "../lib/log.ts";
import type { TableStore } from "../tables/store.ts";
import type { WorkPool } from "../work/pool.ts";
import type { Deliveries } from "./delivery/deliveries.ts";
import type { DmPause } from "./delivery/dm-pause.ts";
import type { Outbox } from "./delivery/outbox.ts";
import type { DiscordHooks } from "./hooks.ts";
import type { FloodGuard } from "./interactions/flood-guard.ts";
import type { HomeServers } from "./interactions/home-servers.ts";
import type { RefusedForms } from "./interactions/refused-forms.ts";
import type { WritePause } from "./interactions/write-pause.ts";
import type { Api } from "./rest/api.ts";
import type { Registration } from "./rest/registration.ts";
import type { OpenHands } from "./table/open-hands.ts";

export interface HostSettings {
  /** Whom the host names for questions. */
  contact?: string;
  /** How long backups are kept; with 0 none is made. A bot that has no host to look after, as in the sandbox, has none. */
  backupDays?: number;
}

/** What handlers and deliveries work with. */
export interface App {
  store: TableStore;
  /** For what it knows of servers and channels. Requests go through `api`. */
  client: Client;
  api: Api;
  registration: Registration;
  dmPause: DmPause;
  writePause: WritePause;
  homeServers: HomeServers;
  outbox: Outbox;
  deliveries: Deliveries;
  pool: WorkPool;
  openHands: OpenHands;
  hooks: readonly DiscordHooks[];
  guard: FloodGuard;
  refusedForms: RefusedForms;
  log: Log;
  host: HostSettings;
}
