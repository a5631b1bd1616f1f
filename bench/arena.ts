import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { translators } from "../src/lib/text/translate.ts";
import {
  type Channel,
  controlsOf,
  type Guild,
  type Loopback,
  type Message,
  type Person,
  startLoopback,
} from "../src/sandbox/loopback.ts";

const TABLES = 1000;
const ASKS_FOR_ANOTHER_TRY = Object.values(translators).map((t) => t("table.refuse.late"));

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
  /** Presses that were answered in time, but only to ask for another try. */
  turnedAway = 0;
  /** Presses that could not be made, since every table was waiting for its board. */
  unmade = 0;
  /** From each press until its new board was visible. */
  private boardTimes: number[] = [];
  private next = 0;
  private bot: ChildProcess | undefined;

  private constructor(
    readonly discord: Loopback,
    tables: number,
  ) {
    const guild = discord.addGuild("Aréna");
    this.guild = guild;
    this.tables = Array.from({ length: tables }, (_, number) => ({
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

  static async open({ keepHistory = false, tables = TABLES } = {}): Promise<Arena> {
    return new Arena(await startLoopback({ keepHistory }), tables);
  }

  /** Interactions that got no answer in 3 seconds, and presses that found no board. */
  get missed(): number {
    return this.discord.stats.missedDeadlines + this.unmade;
  }

  startOurBot(databasePath: string): Promise<void> {
    return this.startBot("../bin/negyvenes.js", ["start"], { DATABASE_PATH: databasePath, LOG_LEVEL: "warn" });
  }

  async startBot(script: string, args: string[], env: Record<string, string>): Promise<void> {
    const connection = { DISCORD_TOKEN: this.discord.token, DISCORD_API_URL: this.discord.apiUrl };
    const flags = ["--expose-gc", "--import", new URL("collect-on-signal.js", import.meta.url).href];
    const bot = spawn(process.execPath, [...flags, fileURLToPath(new URL(script, import.meta.url)), ...args], {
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

  /** Presses 20 times a second for as long as `work` takes. Gives the boards' times. */
  async pressDuring(work: Promise<unknown>): Promise<number[]> {
    let isDone = false;
    const times: number[] = [];
    const pressing = async (): Promise<void> => {
      while (!isDone) times.push(...(await this.press(20, 2)));
    };
    const stop = (): void => {
      isDone = true;
    };
    await Promise.all([work.finally(stop), pressing()]);
    return times;
  }

  private async pressNext(): Promise<void> {
    for (let tried = 0; tried < this.tables.length; tried += 1) {
      const table = this.tables[this.next++ % this.tables.length];
      const { board } = table;
      if (!board) continue;
      table.board = null;
      table.pressedAt = performance.now();
      const answer = await table.players[table.presses++ % 2].press(board, controlsOf(board)[0].custom_id);
      if (answer.kind !== "message" || !ASKS_FOR_ANOTHER_TRY.includes(answer.message.content)) return;
      table.presses -= 1;
      table.board = board;
      this.turnedAway += 1;
      return;
    }
    this.unmade += 1;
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

  /** The same without the garbage. The second collection gives back the pages that the first has emptied. */
  async collectedMemoryMb(): Promise<number> {
    for (let collection = 0; collection < 2; collection += 1) {
      this.bot?.kill("SIGUSR2");
      await sleep(500);
    }
    return this.memoryMb();
  }

  async stopBot(): Promise<void> {
    if (this.bot?.kill("SIGTERM")) await once(this.bot, "exit");
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.discord.close();
  }
}
