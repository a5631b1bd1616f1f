import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type Guild,
  Options,
  Partials,
  RESTEvents,
} from "discord.js";
import type { Log } from "../lib/log.ts";
import { StartupError } from "../lib/startup-error.ts";
import type { Translate } from "../lib/text/translate.ts";
import { firstAnswer } from "../tables/hooks.ts";
import type { TableStore } from "../tables/store.ts";
import { WorkPool } from "../work/pool.ts";
import type { App, HostSettings } from "./context.ts";
import { deliver } from "./delivery/deliver.ts";
import { Deliveries } from "./delivery/deliveries.ts";
import { DmPause } from "./delivery/dm-pause.ts";
import { unansweredDm } from "./delivery/dms.ts";
import { watchObstacles } from "./delivery/obstacles.ts";
import { Outbox } from "./delivery/outbox.ts";
import type { DiscordHooks } from "./hooks.ts";
import { type Commands, definitionOf } from "./interactions/command.ts";
import { confirmationRoutes } from "./interactions/confirmation.ts";
import { FLOOD_LIMIT, FloodGuard, type FloodLimit } from "./interactions/flood-guard.ts";
import { HomeServers } from "./interactions/home-servers.ts";
import { CommandMentions } from "./interactions/mentions.ts";
import { RefusedForms } from "./interactions/refused-forms.ts";
import { Router } from "./interactions/router.ts";
import { WritePause } from "./interactions/write-pause.ts";
import { translatorOf } from "./language.ts";
import { Painter } from "./pictures/painter.ts";
import { Api } from "./rest/api.ts";
import { logIn, tokenRefused } from "./rest/login.ts";
import { Payloads } from "./rest/payloads.ts";
import { Registration } from "./rest/registration.ts";
import { isLongWait, within } from "./rest/send.ts";
import { Strain } from "./rest/strain.ts";
import { checkRoutes } from "./setup/check.ts";
import { greetIfNew } from "./setup/greeting.ts";
import { inviteLink } from "./setup/permissions.ts";
import type { DiscordSide } from "./side.ts";
import { byHandRoutes } from "./table/by-hand/routes.ts";
import { tableRoutes } from "./table/handlers.ts";
import { OpenHands } from "./table/open-hands.ts";
import { PRESENTERS } from "./table/presenter.ts";
import { Timekeeper } from "./timekeeper.ts";

export interface BotOptions {
  token: string;
  apiUrl?: string;
  store: TableStore;
  commands: Commands;
  sides: readonly DiscordSide[];
  log: Log;
  floodLimit?: FloodLimit;
  /** Discord's limit for this bot. */
  requestsPerSecond?: number;
  requestTimeoutMs?: number;
  /** The outbox's first wait after a failure; each next one is twice as long. */
  firstRetryMs?: number;
  /** How long Discord waits for an answer. */
  answerDueMs?: number;
  host?: HostSettings;
  painter?: Painter;
  pool?: WorkPool;
}

export interface Bot {
  app: App;
  name: string;
  inviteLink: string;
  /** Resolves, with the reason, if Discord shuts the bot out for good. */
  shutOut: Promise<StartupError>;
  isConnected(): boolean;
  /** Does now what the bot also does every quarter of an hour. */
  keepUp(): void;
  /** Looks at the deadlines now; the bot also does so every second. */
  tick(): void;
  /** Resolves when nothing is being handled or delivered. */
  idle(): Promise<void>;
  /** Finishes the work under way, then logs out. The store stays open. */
  stop(): Promise<void>;
}

const STOP_PATIENCE_MS = 10_000;
/** discord.js can hang when it is destroyed in the middle of connecting. */
const LOG_OUT_PATIENCE_MS = 2000;
const ANSWER_DUE_MS = 3000;
const UPKEEP_EVERY_MS = 15 * 60 * 1000;
const REGISTRATION_PATIENCE_MS = 10_000;

function createClient({ apiUrl, requestsPerSecond = 50, requestTimeoutMs = 15_000 }: BotOptions): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    shards: "auto",
    rest: {
      ...(apiUrl ? { api: apiUrl } : {}),
      globalRequestsPerSecond: requestsPerSecond,
      timeout: requestTimeoutMs,
      rejectOnRateLimit: isLongWait,
    },
    // All that the bot needs to know of people and messages comes with each interaction.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
    }),
  });
}

function whenShutOut(client: Client, api: Api): Promise<StartupError> {
  return new Promise((resolve) => {
    api.onTokenRefused = () => resolve(tokenRefused());
    client.on(Events.ShardDisconnect, ({ code }) => {
      const other = new StartupError(`Discord closed the connection for good, with code ${code}.`);
      resolve(code === GatewayCloseCodes.AuthenticationFailed ? tokenRefused() : other);
    });
  });
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { store, log, commands, sides, firstRetryMs = 1000, painter = new Painter(), pool = new WorkPool() } = options;
  const client = createClient(options);
  const uploadOf = (hash: string): Buffer | undefined => firstAnswer(store, (hooks) => hooks.uploadOf?.(hash));
  const translatorIn = (channelId: string): Translate => {
    const channel = client.channels.cache.get(channelId);
    return translatorOf(store, channel && "guildId" in channel ? channel.guildId : "");
  };
  const strain = new Strain();
  const payloads = new Payloads(painter, new CommandMentions(commands), strain, uploadOf, translatorIn, log);
  const api = new Api(client.rest, strain, payloads);
  const deliveries = new Deliveries(store, log);
  const outbox = new Outbox(store, deliveries, log, api, (lane) => deliver(app, lane), firstRetryMs);
  const guard = new FloodGuard(options.floodLimit ?? FLOOD_LIMIT);
  const registration = new Registration(api, commands.map(definitionOf), log, firstRetryMs);
  const hooks: DiscordHooks[] = [];
  const app: App = {
    client,
    registration,
    dmPause: new DmPause(store.now, log),
    writePause: new WritePause(outbox, store.now),
    homeServers: new HomeServers(store, client),
    host: options.host ?? {},
    store,
    log,
    api,
    outbox,
    deliveries,
    guard,
    pool,
    openHands: new OpenHands(store, api, log),
    hooks,
    refusedForms: new RefusedForms(),
  };
  hooks.push(...sides.flatMap((side) => side.hooks?.(app) ?? []));
  const core: DiscordSide = { routes: [...confirmationRoutes, ...tableRoutes, ...byHandRoutes, ...checkRoutes] };
  const router = new Router(app, commands, [core, ...sides], options.answerDueMs ?? ANSWER_DUE_MS);
  client.rest.once(RESTEvents.Response, (_, { headers }) => router.clock.sawDate(headers.get("date")));
  const timekeeper = new Timekeeper(app, router);
  router.onOverload = () => timekeeper.noteOverload();
  const shutOut = whenShutOut(client, api);

  const underWay = new Set<Promise<unknown>>();
  let stopping = false;
  const handleAtOnce = (work: () => unknown): void => {
    if (stopping) return;
    const done = (async () => work())()
      .catch((error: unknown) => log.warn({ error }, "an event from Discord was not dealt with"))
      .finally(() => underWay.delete(done));
    underWay.add(done);
  };

  const handle = (work: () => unknown): void =>
    handleAtOnce(() => (app.writePause.isOn ? app.writePause.end().then(work) : work()));

  client.on(Events.InteractionCreate, (interaction) => {
    // The router cannot tell how old a replay is after the host has slept, since its ticks stood still.
    const isReplayed = timekeeper.isAway(interaction.guild?.shardId ?? 0);
    if (isReplayed && store.now() - interaction.createdTimestamp > ANSWER_DUE_MS) return;
    handleAtOnce(() => router.onInteraction(interaction));
  });
  client.on(Events.MessageCreate, ({ id, channelId, guildId, author, content: text, attachments }) => {
    if (guildId !== null || author.bot) return;
    const from = { userId: author.id, name: author.displayName };
    handle(() => router.onDm({ id, channelId, from, text, file: attachments.first() }));
  });
  client.on(Events.Error, (error) => log.error({ error }, "the Discord client failed"));
  watchObstacles(client, app, handle);

  const catchUpOnDms = async (): Promise<void> => {
    for (const [userId, since] of hooks.flatMap((feature) => [...(feature.awaitedDms?.() ?? [])])) {
      if (stopping) return;
      await unansweredDm(app, userId, since)
        .then((dm) => dm && router.onDm(dm))
        .catch((error: unknown) => log.warn({ error }, "a DM could not be looked at"));
    }
  };
  const onBack = (shard: number): void =>
    handle(() => {
      outbox.retryAll();
      timekeeper.comeBack(shard);
    });
  client.on(Events.ShardReconnecting, (shard) => timekeeper.leave(shard));
  client.on(Events.ShardDisconnect, (_, shard) => timekeeper.leave(shard));
  client.on(Events.ShardResume, onBack);
  client.on(Events.ShardReady, (shard) => {
    // DMs come by the first shard. This goes first, since it reads the lobbies' deadlines as they were.
    if (shard === 0) handle(catchUpOnDms);
    onBack(shard);
  });

  const idle = async (): Promise<void> => {
    do await Promise.all([...underWay, outbox.idle()]);
    while (underWay.size > 0 || !outbox.isIdle);
  };
  const logOut = async (): Promise<void> => {
    stopping = true;
    outbox.stop();
    registration.stop();
    deliveries.save();
    api.close();
    await within(
      LOG_OUT_PATIENCE_MS,
      Promise.all([client.destroy(), options.pool ? null : pool.close(), options.painter ? null : painter.close()]),
    );
  };

  // A failure shows again with the first real picture. A painter that is lent to the bot is its owner's to warm up.
  if (!options.painter) for (const presenter of PRESENTERS.values()) presenter.warmUp?.(painter).catch(() => {});
  const ready = await logIn(client, options.token).catch(async (error: unknown) => {
    await logOut();
    throw error;
  });
  // After a busy moment timers run before the gateway is read, and a press there may have been made in time.
  const clock = setInterval(() => setImmediate(() => stopping || timekeeper.look()), 1000);
  await within(REGISTRATION_PATIENCE_MS, registration.bringUpToDate(ready.application.id));
  const keepUp = (): void => handle(() => Promise.all(hooks.map((feature) => feature.upkeep?.())));
  const upkeep = setInterval(keepUp, UPKEEP_EVERY_MS);
  keepUp();
  const greet = (guild: Guild): void => handle(() => greetIfNew(store, guild));
  client.on(Events.GuildCreate, greet).guilds.cache.forEach(greet);
  return {
    app,
    name: ready.user.username,
    inviteLink: inviteLink(ready.application.id),
    shutOut,
    isConnected: () => timekeeper.isConnected,
    keepUp,
    tick: () => timekeeper.look(),
    idle,
    async stop() {
      stopping = true;
      clearInterval(clock);
      clearInterval(upkeep);
      timekeeper.stop();
      await within(STOP_PATIENCE_MS, idle());
      await logOut();
    },
  };
}
