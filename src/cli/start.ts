import { once } from "node:events";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { startBot } from "../discord/bot.ts";
import { createLog } from "../log.ts";
import { StartupError } from "../startup-error.ts";
import { lockDatabase } from "../store/database.ts";
import { Store } from "../store/store.ts";
import { readSettings, type Settings } from "./settings.ts";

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

async function sandbox({ SANDBOX_PORT: port }: Settings): Promise<Connection> {
  const { startSandbox } = await import("../sandbox/sandbox.ts");
  const { token, apiUrl, pageUrl, close } = await startSandbox({ port, hint: "game new", botName: "Negyvenes" }).catch(
    (error: unknown) => {
      const isTaken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
      throw isTaken ? new StartupError(`Port ${port} is in use. Set SANDBOX_PORT to another one.`) : error;
    },
  );
  const greeting = (): string =>
    `No DISCORD_TOKEN is set, so this is a sandbox: a stand-in for Discord on this machine, with a database of its own.\n` +
    `Play at ${pageUrl}\n` +
    "To connect to Discord, put your bot's token in .env as DISCORD_TOKEN; the README has the steps.";
  return { token, apiUrl, greeting, close };
}

function openStore(path: string): { store: Store; unlock: () => void } {
  try {
    const unlock = lockDatabase(path);
    return { store: new Store(path), unlock };
  } catch (error) {
    const isHostsToMend = error instanceof Sqlite.SqliteError || (error instanceof Error && "syscall" in error);
    throw isHostsToMend ? new StartupError(`Cannot open the database ${path}: ${error.message}`) : error;
  }
}

/** Runs the bot until it is told to stop. */
export async function start(): Promise<void> {
  const settings = readSettings();
  const { DISCORD_TOKEN: token, DATABASE_PATH: path } = settings;
  const { store, unlock } = openStore(token ? path : join(dirname(path), "sandbox.db"));
  const connection = token ? discord(token, settings) : await sandbox(settings);
  try {
    const bot = await startBot({
      token: connection.token,
      apiUrl: connection.apiUrl,
      store,
      log: createLog(settings.LOG_LEVEL),
    });
    const toldToStop = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    console.log(connection.greeting(bot));
    await toldToStop;
    await bot.stop();
  } finally {
    await connection.close();
    store.close();
    unlock();
  }
}
