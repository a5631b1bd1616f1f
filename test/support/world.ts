import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { startApp } from "../../src/app.ts";
import { createLog } from "../../src/lib/log.ts";
import { openStore } from "../../src/open-store.ts";
import { controlsOf, startLoopback, textOf } from "../../src/sandbox/loopback.ts";
import { leaveIdGap } from "../../src/store/id-gap.ts";
import { stateOf, waitingAt } from "../../src/tables/state.ts";
import { answerDirectly } from "./direct-requests.ts";
import { openApiChecker } from "./openapi.ts";
import { testSeeds } from "./seeds.ts";
import {
  HandSketcher,
  neverFlush,
  ShortTrialPool,
  sharedPainter,
  tempFolder,
  writeEmptyDatabase,
} from "./shortcuts.ts";

export { controlsOf, tempFolder, textOf };

const sketcher = new HandSketcher();
/** Its threads serve every test of this process. */
const pool = new ShortTrialPool();
const DEADLINE_MS = 30_000;
/** Ids as long as those of a bot that has been restarted a thousand times. */
const FIRST_ID_GAP = 1e11;

/**
 * The real bot on a real SQLite file, logged in to the loopback Discord: one server in English, four players and a
 * referee. Every action resolves once the bot has nothing left to do. The test fails if the bot sends a malformed
 * request or logs an error, unless `expectErrors` is set. Hands are painted only with `realPictures`.
 */
export async function world({
  language = "en",
  dmsClosed = false,
  expectErrors = false,
  realPictures = false,
  bot: botOptions = {},
} = {}) {
  const path = join(tempFolder(), "test.db");
  writeEmptyDatabase(path);
  const discord = await startLoopback({ onRequest: openApiChecker(), deadlineMs: DEADLINE_MS });
  answerDirectly(discord);
  const guild = discord.addGuild("Lanawin");
  const channel = guild.addChannel("asztal");
  const [anna, bela, cili, dani] = ["Anna", "Béla", "Cili", "Dani"].map((name) => guild.addMember(name, { dmsClosed }));
  const referee = guild.addMember("Mesélő", { manageGuild: true });
  const logs = [];
  const log = createLog("debug", { write: (line) => logs.push(JSON.parse(line)) });
  const newSeed = testSeeds();
  let skipped = 0;
  let starts = 0;
  /** While the bot restarts its clock stands, so that a slow machine makes no outage of it. */
  let stoppedAt: number | undefined;

  const w = {
    ...{ path, discord, guild, channel, anna, bela, cili, dani, referee, logs },
    store: undefined,
    bot: undefined,

    async start() {
      w.store = openStore(path, { now: () => (stoppedAt ?? Date.now()) + skipped, newSeed });
      neverFlush(w.store.sqlite);
      leaveIdGap(w.store, starts++ === 0 ? FIRST_ID_GAP : undefined);
      const fast = { floodLimit: { burst: 1e6, perSecond: 1e6 }, requestsPerSecond: 1e5, firstRetryMs: 10 };
      w.bot = await startApp({
        token: discord.token,
        apiUrl: discord.apiUrl,
        store: w.store,
        log,
        painter: realPictures ? sharedPainter : sketcher,
        pool,
        answerDueMs: DEADLINE_MS,
        ...fast,
        ...botOptions,
      });
      await w.bot.idle();
    },
    async stop() {
      await w.bot?.stop();
      w.store.close();
      w.bot = undefined;
    },
    /** `downMs` passes while the bot is away. */
    async restart(downMs = 0) {
      stoppedAt = Date.now();
      await w.stop();
      skipped += downMs;
      await w.start();
      skipped -= Date.now() - stoppedAt;
      stoppedAt = undefined;
    },
    /** Lets time pass unnoticed. */
    skip(ms) {
      skipped += ms;
    },
    /** Lets time pass, and the bot look at its deadlines once. */
    async wait(ms) {
      skipped += ms;
      w.bot.tick();
      await w.bot.idle();
    },

    /** Adds `text`, `reply`: the last private message that the action left with its maker. */
    async settled(action) {
      const answer = await action;
      await w.bot.idle();
      const reply = answer.messages().findLast(({ onlyFor }) => onlyFor) ?? answer.messages().at(-1);
      return { ...answer, reply, text: reply ? textOf(reply) : "" };
    },
    run: (person, command, values = {}, where = channel) => w.settled(person.command(where, command, values)),
    /** Presses the button whose label starts with `label` (or matches it), on the board unless told otherwise. */
    press(person, label, message = w.board(), options = {}) {
      const matches = (control) =>
        label instanceof RegExp ? label.test(control.label ?? "") : control.label?.startsWith(label);
      const button =
        controlsOf(message).find((control) => control.label === label) ?? controlsOf(message).find(matches);
      if (!button) throw new Error(`no button ${label} among: ${w.labels(message)}\n${textOf(message)}`);
      return w.settled(person.press(message, button.custom_id, options));
    },
    /** Presses the red button of an answer that asks first. */
    confirm(person, { reply }, options) {
      const button = controlsOf(reply).find(({ style }) => style === 4);
      if (!button) throw new Error(`nothing to confirm in: ${textOf(reply)}`);
      return w.settled(person.press(reply, button.custom_id, options));
    },
    /** Chooses the options with these labels from the first menu that has them. */
    pick(person, message, ...labels) {
      const menu = controlsOf(message).find(({ options }) => options?.some(({ label }) => label === labels[0]));
      if (!menu) throw new Error(`no menu with ${labels[0]}\n${textOf(message)}`);
      const left = [...menu.options];
      const values = labels.map(
        (wanted) =>
          left.splice(
            left.findIndex(({ label }) => label === wanted),
            1,
          )[0].value,
      );
      return w.settled(person.select(message, menu.custom_id, values));
    },
    /** Fills in a form's fields in order. */
    fill: (person, { modal }, ...texts) =>
      w.settled(person.submit(modal, Object.fromEntries(texts.map((text, index) => [index, text])))),
    /** Sends a plain DM, and gives the bot's reply. */
    async dm(person, text) {
      const before = person.sees(person.dm).length;
      await person.say(person.dm, text);
      const reply = await discord.until(() => person.sees(person.dm)[before + 1]);
      await w.bot.idle();
      return { reply, text: textOf(reply) };
    },

    labels: (message) => controlsOf(message).flatMap(({ label }) => label ?? []),
    /** The newest public message with a box and buttons: the lobby, the board or the result. */
    board: (where = channel) =>
      where.history.findLast((message) => message.embeds.length > 0 && controlsOf(message).length > 0),
    story: (where = channel) => where.history.map(textOf).join("\n"),
    file: ({ reply }, ending) =>
      Buffer.from(reply.attachments.find(({ name }) => name.endsWith(ending)).bytes).toString(),

    /** The stored row of a channel's live table, or else of its last, with its state. */
    table(where = channel) {
      const table = w.store.tables.liveIn(where.id) ?? w.store.tables.lastEndedIn(where.id);
      return table?.setup ? { ...table, state: stateOf(w.store, table) } : table;
    },
    /** The seat that the table waits for. */
    up: (where = channel) => waitingAt(w.store, w.table(where))?.seat,
    /** Opens a table, seats `people` with shuffled decks and starts. */
    async deal(people = [anna, bela], options = {}, where = channel) {
      await w.run(people[0], "game new", options, where);
      for (const person of people.slice(1)) await w.run(person, "game join", {}, where);
      await w.startTable(people, where);
    },
    /** The first of `people` starts. At an official table, those who sat down before the last have to accept it first. */
    async startTable(people, where = channel) {
      const others = w.table(where)?.kind === "official" ? people.slice(1, -1) : [];
      for (const person of [...others, people[0]]) await w.run(person, "game start", {}, where);
    },
    /** Each player of a table that has just been dealt draws once, so that its result counts. */
    async eachDraws(people, where = channel) {
      const seated = w.store.tables.seats(w.table(where).id);
      for (const _ of people)
        await w.run(
          people.find(({ id }) => id === seated[w.up(where)].userId),
          "draw",
          {},
          where,
        );
    },
  };

  onTestFinished(async () => {
    if (w.bot) await w.stop();
    await discord.close();
    expect(discord.malformed).toEqual([]);
    if (expectErrors) return;
    expect(logs.filter(({ level }) => level >= 40)).toEqual([]);
    expect(discord.stats.repliesToNothing).toBe(0);
  });
  await w.start();
  w.store.people.saveGuild({ id: guild.id, language, refereeRoleId: null, pace: "live" });
  return w;
}
