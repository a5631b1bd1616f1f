import { randomUUID } from "node:crypto";
import { createServer, type Server } from "node:http";
import type { Faults } from "./api/faults.ts";
import { type DropOptions, Gateway } from "./api/gateway.ts";
import { type Refusal, type RequestHook, Rest } from "./api/rest.ts";
import { listenOnLoopback, stopListening } from "./listen.ts";
import { Guild, type GuildOptions } from "./world/guild.ts";
import type { User } from "./world/message.ts";
import type { Change, Settings } from "./world/platform.ts";
import { World } from "./world/world.ts";

export type { ApiRequest } from "./api/request.ts";
export { ImpossibleAction } from "./errors.ts";
export type { Channel } from "./world/channel.ts";
export type { Guild } from "./world/guild.ts";
export type { Answer } from "./world/interaction.ts";
export type { Role } from "./world/members.ts";
export { controlsOf, type Message, type Modal, textOf } from "./world/message.ts";
export type { Person } from "./world/person.ts";

export interface LoopbackOptions extends Partial<Settings> {
  port?: number;
  onRequest?: RequestHook;
}

/** Starts a Discord on 127.0.0.1, which discord.js reaches with `rest: { api: discord.apiUrl }`. */
export async function startLoopback(options: LoopbackOptions = {}): Promise<Loopback> {
  // Idle sockets stay open, since closing one just as the bot reuses it would be a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 });
  const port = await listenOnLoopback(server, options.port ?? 0);
  const world = new World(`http://127.0.0.1:${port}`, {
    token: options.token ?? `loopback.${randomUUID()}`,
    botName: options.botName ?? "Bot",
    deadlineMs: options.deadlineMs ?? 3000,
    keepHistory: options.keepHistory ?? true,
    privilegedIntents: options.privilegedIntents ?? false,
  });
  const discord = new Loopback(world, server);
  if (options.onRequest) discord.onRequest(options.onRequest);
  return discord;
}

export class Loopback {
  readonly apiUrl: string;
  readonly token: string;
  /** The bot's user, whose id is also the application's. */
  readonly bot: User;
  readonly stats: World["stats"];
  readonly faults: Faults;
  /** Every request that was refused with one of Discord's errors. */
  readonly refusals: Refusal[];
  /** The refused requests that no state of Discord would have accepted. */
  readonly malformed: Refusal[];
  readonly rest: Rest;
  private readonly gateway: Gateway;

  constructor(
    readonly world: World,
    private readonly server: Server,
  ) {
    this.rest = new Rest(world);
    this.gateway = new Gateway(world, server);
    server.on("request", (request, response) => this.rest.serve(request, response));
    this.apiUrl = `${world.origin}/api`;
    this.token = world.settings.token;
    this.bot = world.bot;
    this.stats = world.stats;
    this.faults = this.rest.faults;
    this.refusals = this.rest.refusals;
    this.malformed = this.rest.malformed;
  }

  get commands(): World["commands"] {
    return this.world.commands;
  }

  get isListening(): boolean {
    return this.server.listening;
  }

  get botConnected(): boolean {
    return this.gateway.connected;
  }

  get botWaitsToResume(): boolean {
    return this.gateway.holdsAResume;
  }

  addGuild(name: string, options: GuildOptions = {}): Guild {
    const guild = new Guild(this.world, name, options);
    this.world.guilds.set(guild.id, guild);
    return guild;
  }

  /** Returns a function that removes the hook. */
  onRequest(hook: RequestHook): () => void {
    this.rest.hooks.add(hook);
    return () => this.rest.hooks.delete(hook);
  }

  /** Returns a function that removes the listener. */
  onChange(listener: (change: Change) => void): () => void {
    this.world.on("change", listener);
    return () => this.world.off("change", listener);
  }

  /** Resolves with the first truthy result of `probe`, which runs now and after every change. */
  until<Found>(probe: () => Found | false | null | undefined, timeoutMs = 20_000): Promise<Found> {
    const gaveUp = new Error(`Gave up waiting for ${probe}`);
    return new Promise((resolve, reject) => {
      const finish = (settle: () => void) => {
        clearTimeout(timer);
        stop();
        settle();
      };
      const check = () => {
        try {
          const found = probe();
          if (found) finish(() => resolve(found));
        } catch (error) {
          finish(() => reject(error));
        }
      };
      const timer = setTimeout(() => finish(() => reject(gaveUp)), timeoutMs);
      const stop = this.onChange(check);
      check();
    });
  }

  /** Moves Discord's clock on, which ages deadlines, interaction tokens and nonces. */
  skipTime(ms: number): void {
    this.world.skippedMs += ms;
  }

  dropGateway(options: DropOptions = {}): void {
    this.gateway.drop(options);
  }

  restoreGateway(): void {
    this.gateway.restore();
  }

  /** Ends the wait for every first answer that is still due. */
  missPendingInteractions(): void {
    for (const interaction of this.world.interactions.values()) interaction.miss();
  }

  async close(): Promise<void> {
    this.missPendingInteractions();
    this.gateway.close();
    await stopListening(this.server);
  }
}
