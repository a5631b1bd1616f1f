import { once } from "node:events";
import { Client, DiscordjsErrorCodes, Events, GatewayIntentBits, Options, Partials, Routes } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Log } from "../log.ts";
import { StartupError } from "../startup-error.ts";
import type { Store } from "../store/store.ts";
import { forgiveDowntime, tick } from "../tables/clock.ts";
import { Api } from "./api.ts";
import type { App } from "./app.ts";
import { definitionOf } from "./command.ts";
import { FLOOD_LIMIT, type FloodLimit } from "./flood-guard.ts";
import { deliver } from "./outbox/deliver.ts";
import { Outbox } from "./outbox/outbox.ts";
import { inviteLink } from "./permissions.ts";
import { Painter } from "./pictures/painter.ts";
import { Router } from "./router.ts";

export interface BotOptions {
  token: string;
  apiUrl?: string;
  store: Store;
  log: Log;
  floodLimit?: FloodLimit;
  /** Discord's limit for this bot. */
  requestsPerSecond?: number;
  requestTimeoutMs?: number;
  /** The outbox's first wait after a failure; each next one is twice as long. */
  firstRetryMs?: number;
  painter?: Painter;
}

export interface Bot {
  name: string;
  inviteLink: string;
  /** Looks at the deadlines now; the bot also does so every second. */
  tick(): void;
  /** Resolves when nothing is being handled or delivered. */
  idle(): Promise<void>;
  /** Finishes the work in hand, then logs out. The store stays open. */
  stop(): Promise<void>;
}

const STOP_PATIENCE_MS = 10_000;

function createClient({ apiUrl, requestsPerSecond = 50, requestTimeoutMs = 15_000 }: BotOptions): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    shards: "auto",
    rest: { ...(apiUrl ? { api: apiUrl } : {}), globalRequestsPerSecond: requestsPerSecond, timeout: requestTimeoutMs },
    // All that the bot needs to know of people and messages comes with each interaction.
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
  });
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { store, log, painter = new Painter() } = options;
  const client = createClient(options);
  const outbox = new Outbox(store, log, (lane) => deliver(app, lane), options);
  const app: App = { store, log, outbox, api: new Api(client.rest, painter, log) };
  const router = new Router(app, options.floodLimit ?? FLOOD_LIMIT);

  const inHand = new Set<Promise<void>>();
  let stopping = false;
  const handle = (work: () => Promise<void>): void => {
    if (stopping) return;
    const done = work()
      .catch((error: unknown) => log.warn({ error }, "an answer did not reach Discord"))
      .finally(() => inHand.delete(done));
    inHand.add(done);
  };
  client.on(Events.InteractionCreate, (interaction) => handle(() => router.onInteraction(interaction)));
  client.on(Events.MessageCreate, (message) => handle(() => router.onMessage(message)));
  client.on(Events.Error, (error) => log.error({ error }, "the Discord client failed"));

  // Players cannot move while a shard is away, so the clock stands still.
  const away = new Set<number>();
  const onBack = (shard: number): void => {
    away.delete(shard);
    handle(async () => {
      outbox.retryAll();
      forgiveDowntime(store);
    });
  };
  client.on(Events.ShardReconnecting, (shard) => away.add(shard));
  client.on(Events.ShardDisconnect, (_, shard) => away.add(shard));
  client.on(Events.ShardReady, onBack);
  client.on(Events.ShardResume, onBack);
  const lookAtClocks = (): void => {
    if (away.size === 0)
      handle(async () => tick(store, (error, tableId) => log.error({ error, tableId }, "a deadline failed")));
  };

  const idle = async (): Promise<void> => {
    do await Promise.all([...inHand, outbox.idle()]);
    while (inHand.size > 0 || !outbox.isIdle);
  };
  const logOut = async (): Promise<void> => {
    outbox.stop();
    app.api.close();
    await Promise.all([client.destroy(), options.painter ? null : painter.close()]);
  };

  // The painter takes a second to start, which the first hand should not wait for.
  void app.api.withPicture({ picture: { kind: "hand", cards: [], total: 0 } });
  const ready = await logIn(client, options.token).catch(async (error: unknown) => {
    await logOut();
    throw error;
  });
  const clock = setInterval(lookAtClocks, 1000);
  return {
    name: ready.user.username,
    inviteLink: inviteLink(ready.application.id),
    tick: lookAtClocks,
    idle,
    async stop() {
      stopping = true;
      clearInterval(clock);
      await Promise.race([idle(), once(AbortSignal.timeout(STOP_PATIENCE_MS), "abort")]);
      await logOut();
    },
  };
}

async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token);
    const loggedIn = await ready;
    await client.rest.put(Routes.applicationCommands(loggedIn.application.id), { body: COMMANDS.map(definitionOf) });
    return loggedIn;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if ("code" in error && error.code === DiscordjsErrorCodes.TokenInvalid) {
      throw new StartupError(
        "Discord refused the token. Copy a new one from the Bot page of the developer portal into DISCORD_TOKEN.",
      );
    }
    throw new StartupError(
      `Could not connect to Discord at ${client.rest.options.api}: ${error.message.split("\n")[0]}`,
    );
  }
}
