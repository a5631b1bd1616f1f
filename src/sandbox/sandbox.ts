import { createServer } from "node:http";
import { listenOnLoopback, stopListening } from "./listen.ts";
import { type Channel, type Guild, type Loopback, startLoopback } from "./loopback.ts";
import { bundlePage, pageListener } from "./web/server.ts";

export interface SandboxOptions {
  /** The page's port; 0 takes a free one. */
  port: number;
  /** A command that an empty channel offers with one click, by its default names, such as "game new". */
  hint?: string;
  botName?: string;
  deadlineMs?: number;
}

export interface Sandbox {
  apiUrl: string;
  token: string;
  pageUrl: string;
  discord: Loopback;
  guildId: string;
  /** The server's one channel. */
  channel: Channel;
  close(): Promise<void>;
}

const PLAYERS = ["Anna", "Béla", "Cili", "Dani"];
const REFEREE = "Mesélő";

/** The bot's database outlives the sandbox, so everything that it may refer to has the same id at every start. */
const fixedId = (number: number) => String(1_100_000_000_000_000_000n + BigInt(number));

function furnish(discord: Loopback): { guild: Guild; channel: Channel } {
  const guild = discord.addGuild("Lanawin", { id: fixedId(1) });
  const channel = guild.addChannel("asztal", { id: fixedId(2) });
  const refereeRole = guild.addRole(REFEREE, { id: fixedId(3) });
  for (const [index, name] of PLAYERS.entries()) {
    guild.addMember(name, { id: fixedId(101 + index), dmId: fixedId(201 + index) });
  }
  guild.addMember(REFEREE, { id: fixedId(100), dmId: fixedId(200), manageGuild: true, roles: [refereeRole] });
  return { guild, channel };
}

/** Starts a loopback Discord with a few people in it, and a page on which to be any of them. */
export async function startSandbox({ port, hint, botName, deadlineMs }: SandboxOptions): Promise<Sandbox> {
  const assets = await bundlePage();
  const discord = await startLoopback({ botName, deadlineMs });
  const { guild, channel } = furnish(discord);
  const server = createServer(pageListener({ world: discord.world, guild, hint: hint ?? null }, assets));
  const close = async () => {
    await Promise.all([stopListening(server), discord.close()]);
  };
  try {
    const pageUrl = `http://127.0.0.1:${await listenOnLoopback(server, port)}/`;
    return { apiUrl: discord.apiUrl, token: discord.token, pageUrl, discord, guildId: guild.id, channel, close };
  } catch (error) {
    await close();
    throw error;
  }
}
