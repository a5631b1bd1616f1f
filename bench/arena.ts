import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import {
  type Channel,
  controlsOf,
  type Guild,
  type Loopback,
  type Message,
  type Person,
  startLoopback,
} from "../src/sandbox/loopback.ts";

export const TABLES = 1000;

export interface BenchTable {
  channel: Channel;
  players: [Person, Person];
  /** Null from a press until the new board is visible. */
  board: Message | null;
  presses: number;
  pressedAt: number;
}

/** A loopback Discord with a thousand tables, and one bot in a process of its own. */
export class Arena {
  readonly tables: BenchTable[];
  readonly guild: Guild;
  /** From each press until its new board was visible. */
  private boardTimes: number[] = [];
  private next = 0;
  private bot: ChildProcess | undefined;

  private constructor(readonly discord: Loopback) {
    const guild = discord.addGuild("Aréna");
    this.guild = guild;
    this.tables = Array.from({ length: TABLES }, (_, number) => ({
      channel: guild.addChannel(`asztal-${number}`),
      players: [guild.addMember(`Anna ${number}`), guild.addMember(`Béla ${number}`)],
      board: null,
      presses: 0,
      pressedAt: 0,
    }));
    const byChannel = new Map(this.tables.map((table) => [table.channel.id, table]));
    discord.onChange((change) => {
      if (change.kind !== "message" || change.message.onlyFor || change.message.embeds.length === 0) return;
      const table = byChannel.get(change.message.channelId);
      if (!table) return;
      if (table.pressedAt > 0 && !table.board) this.boardTimes.push(performance.now() - table.pressedAt);
      table.board = change.message;
    });
  }

  static async open(keepHistory = false): Promise<Arena> {
    return new Arena(await startLoopback({ keepHistory }));
  }

  async startBot(script: string, args: string[], env: Record<string, string>): Promise<void> {
    const connection = { DISCORD_TOKEN: this.discord.token, DISCORD_API_URL: this.discord.apiUrl };
    const bot = spawn(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
      env: { ...process.env, ...connection, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.bot = bot;
    await Promise.race([
      once(bot.stdout, "data"),
      once(bot, "exit").then(() => Promise.reject(new Error(`${script} stopped`))),
    ]);
    bot.stdout.pipe(process.stderr);
  }

  /** Discord's limits: the global one, and that of each route. */
  enforceLimits(): void {
    Object.assign(this.discord.faults, { rateLimit: true, routeLimits: true });
  }

  /** Presses Draw at a steady rate, table after table, never waiting for the bot. Gives the boards' times. */
  async press(perSecond: number, seconds: number): Promise<number[]> {
    this.boardTimes = [];
    const start = performance.now();
    const answers: Promise<unknown>[] = [];
    for (let count = 0; count < perSecond * seconds; count += 1) {
      const early = start + (count * 1000) / perSecond - performance.now();
      if (early > 0) await sleep(early);
      answers.push(this.pressNext());
    }
    await Promise.all(answers);
    for (let waited = 0; waited < 300 && this.tables.some(({ board }) => !board); waited += 1) await sleep(100);
    return this.boardTimes;
  }

  private pressNext(): Promise<unknown> {
    for (let tried = 0; tried < TABLES; tried += 1) {
      const table = this.tables[this.next++ % TABLES];
      const { board } = table;
      if (!board) continue;
      table.board = null;
      table.pressedAt = performance.now();
      return table.players[table.presses++ % 2].press(board, controlsOf(board)[0].custom_id);
    }
    // Every table is still waiting for its last press, so this one counts as missed.
    this.discord.stats.missedDeadlines += 1;
    return Promise.resolve();
  }

  /** Resident memory of the bot and all its child processes. Pages that they share count more than once. */
  memoryMb(): number {
    const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
    const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
    const withChildren = (root: number | undefined): number =>
      processes.reduce(
        (sum, [pid, parent, rss]) => sum + (pid === root ? rss : 0) + (parent === root ? withChildren(pid) : 0),
        0,
      );
    return Math.round(withChildren(this.bot?.pid) / 1024);
  }

  async close(): Promise<void> {
    if (this.bot?.kill("SIGTERM")) await once(this.bot, "exit");
    await this.discord.close();
  }
}
