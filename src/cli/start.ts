import { startApp } from "../app.ts";
import type { Bot } from "../discord/bot.ts";
import { translatorOf } from "../discord/language.ts";
import { tableTitle } from "../discord/table/scene.ts";
import { checkNotLost } from "../features/hosting/backups.ts";
import { updateErasureList } from "../features/privacy/erasure-list.ts";
import { createLog, type Log } from "../lib/log.ts";
import { StartupError } from "../lib/startup-error.ts";
import { openStore } from "../open-store.ts";
import { lockDatabase } from "../store/database.ts";
import { leaveIdGap } from "../store/id-gap.ts";
import { showAgain } from "../tables/failing-channel.ts";
import type { TableStore } from "../tables/store.ts";
import { explainingFiles } from "./files.ts";
import { keepPulse } from "./health.ts";
import { databaseInUse, readSettings, type Settings } from "./settings.ts";
import { whenToldToStop } from "./stopping.ts";

interface Connection {
  token: string;
  apiUrl?: string;
  greeting(bot: { name: string; inviteLink: string }): string;
  close(): Promise<void>;
}

function discord(token: string, { DISCORD_API_URL: apiUrl }: Settings): Connection {
  return {
    token,
    apiUrl,
    greeting: ({ name, inviteLink }) => `Logged in as ${name}. Invite the bot to a server with:\n${inviteLink}`,
    close: async () => {},
  };
}

async function sandbox({ SANDBOX_PORT: port }: Settings, store: TableStore): Promise<Connection> {
  const { startSandbox } = await import("../sandbox/sandbox.ts");
  const { token, apiUrl, pageUrl, guildId, channel, close } = await startSandbox({
    port,
    hint: "home",
    botName: "Negyvenes",
  }).catch((error: unknown) => {
    const isTaken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw isTaken ? new StartupError(`Port ${port} is in use. Set SANDBOX_PORT to another one.`) : error;
  });
  // The database outlives the sandbox's messages and threads.
  for (const table of store.tables.liveOnServer(guildId)) {
    if (table.channelId !== channel.id)
      channel.addThread(tableTitle(translatorOf(store, guildId), table), { id: table.channelId });
    showAgain(store, table);
  }
  const greeting = (): string =>
    `No DISCORD_TOKEN is set, so this is a sandbox: a stand-in for Discord on this machine, with a database of its own.\n` +
    `Play at ${pageUrl}\n` +
    "To connect to Discord, put your bot's token in .env as DISCORD_TOKEN; the README has the steps.";
  return { token, apiUrl, greeting, close };
}

function openLocked(path: string): { store: TableStore; unlock: () => void } {
  return explainingFiles(`Cannot open the database ${path}`, () => {
    const unlock = lockDatabase(path);
    const store = openStore(path);
    leaveIdGap(store);
    updateErasureList(store);
    return { store, unlock };
  });
}

function processLog({ LOG_LEVEL: level }: Settings): Log {
  const log = createLog(level, process.stdout);
  // A log that cannot be written, on a full disk for one, must not stop the games.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  // Node would print the whole error, whose fields can hold a token or a hand.
  process.on("uncaughtException", (error) => {
    log.fatal({ error }, "the bot crashed");
    process.exit(1);
  });
  return log;
}

/** Runs the bot until it is told to stop, or until Discord shuts it out. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const { DISCORD_TOKEN: token } = settings;
  const toldToStop = whenToldToStop();
  const path = databaseInUse(settings);
  if (token) explainingFiles(`Cannot look for backups of ${path}`, () => checkNotLost(path));
  const { store, unlock } = openLocked(path);
  const log = processLog(settings);
  let bot: Bot | null = null;
  // Nobody is to be reassured by a sandbox that runs in the bot's place.
  const heartbeatUrl = token && settings.HEARTBEAT_URL;
  const stopPulse = keepPulse(path, heartbeatUrl, () => bot?.isConnected() ?? false, log);
  const connection = token ? discord(token, settings) : await sandbox(settings, store);
  try {
    const host = { contact: settings.PRIVACY_CONTACT, backupDays: token ? settings.BACKUP_DAYS : undefined };
    const starting = startApp({ token: connection.token, apiUrl: connection.apiUrl, store, log, host });
    bot = await Promise.race([starting, toldToStop]);
    if (!bot) return;

    console.log(connection.greeting(bot));
    const failure = await Promise.race([toldToStop, bot.shutOut]);
    stopPulse();
    await bot.stop();
    if (failure) throw failure;
  } finally {
    await connection.close();
    store.close();
    unlock();
  }
}
