import { expect, onTestFinished, test, vi } from "vitest";
import { tasksOn } from "../../src/features/home/tasks.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { MINUTE } from "../registry/steps.ts";
import { HandSketcher, ShortTrialPool } from "../support/shortcuts.ts";
import { world } from "../support/world.ts";
import { BACKUP_DAYS, timeOn, watchBackups, ZONE } from "./calendar.ts";
import { community, director } from "./community.ts";
import { collectionsOf, counter, overgrownTables, runningTimers, TABLES, tablesOf } from "./growth.ts";
import { scenes } from "./scenes.ts";
import { described, underWay, waitsForReferee } from "./waiting.ts";

const SEED = process.env.TEST_SEED ?? "negyvenes";
/** How many scenes begin in the year. */
const SCENES = Number(process.env.YEAR_SCENES ?? 75);
/** A little over a year, so that what is kept for 365 days has to go. */
const DAYS = 380;
/** The longest pause, and then the missed turns, the held stake and the debt. */
const QUIET_DAYS = 120;
/** Late in the evening. The last is long before the end, so that whatever leaks in memory has had time to. */
const RESTARTS = [20, 82, 83, 150, 293, 294];
/** From the evening of a day, for so many days. One is longer than backups are kept. */
const OUTAGES = { 45: 1, 110: 4, 190: 16 };
const DROPPED_CONNECTIONS = [60, 240, 330];

class Sketcher extends HandSketcher {
  override paint() {
    return super.paint({ kind: "hand" });
  }
}

/** Starting a process for each day's backup would take longer than all the rest of the year. */
class ThreadsOnlyPool extends ShortTrialPool {
  override runApart(job, input, databasePath) {
    return this.run("apart", job, input, databasePath);
  }
}

async function worldInBudapest() {
  vi.stubEnv("TZ", ZONE);
  expect(timeOn(84, 0) - timeOn(83, 0)).toBe(23 * 60 * MINUTE);
  expect(timeOn(294, 0) - timeOn(293, 0)).toBe(25 * 60 * MINUTE);
  // A worker keeps the time zone in which it started, so the shared pool will not do.
  const [pool, host] = [new ThreadsOnlyPool(), {}];
  onTestFinished(() => pool.close());
  const w = await world({ expectErrors: true, bot: { host, pool, painter: new Sketcher(), firstRetryMs: 1 } });
  host.backupDays = BACKUP_DAYS;
  await w.restart(timeOn(0, 0) - w.store.now());
  return w;
}

async function loseConnection(w, ms) {
  w.discord.dropGateway({ hold: true });
  await w.discord.until(() => w.discord.botWaitsToResume);
  await w.wait(ms);
  w.discord.restoreGateway();
  await vi.waitUntil(() => w.bot.isConnected(), 20_000);
}

test("in a year of 150 people nothing grows but the history, and nothing waits for ever", {
  timeout: 5000 * SCENES,
}, async () => {
  const w = await worldInBudapest();
  expect(tablesOf(w).sort(), "class each table in growth.ts").toEqual(Object.keys(TABLES).sort());
  const c = community(w, SEED);
  const { evening } = director(c, scenes);
  const [checkBackups, count] = [watchBackups(w), counter(w)];
  const unused = new Set(tablesOf(w));
  const reach = (time) => w.wait(Math.max(0, time - w.store.now()));
  const keepUp = async () => {
    w.bot.keepUp();
    await w.bot.idle();
  };
  const [sizesAtFirst, timersAtFirst] = [collectionsOf(w.bot.app), runningTimers()];

  let begun = 0;
  for (let day = 0; day < DAYS; day += 1) {
    await reach(timeOn(day, 0, 5));
    await keepUp();
    checkBackups(day);

    await reach(timeOn(day, 18));
    const due = Math.ceil((SCENES * (day + 1)) / DAYS) - begun;
    begun += due;
    await evening(due);
    for (const table of unused) if (count(table) > 0) unused.delete(table);
    if (DROPPED_CONNECTIONS.includes(day)) await loseConnection(w, 90 * MINUTE);

    await reach(timeOn(day, 23, 30));
    if (day in OUTAGES) {
      day += OUTAGES[day];
      await w.restart(timeOn(day, 23, 30) - w.store.now());
    } else if (RESTARTS.includes(day)) await w.restart(MINUTE);
    else await keepUp();
    checkBackups(day);
    if (day % 30 === 0) expect(checkBooks(w.store)).toEqual([]);
  }
  // A grant is noted only until its answer has arrived.
  expect.soft([...unused], "add a scene that uses these").toEqual(["unanswered_grants"]);

  /** Lanes that have failed are tried again by the process's own clock, which does not run fast. */
  async function retryDeliveries() {
    w.bot.app.outbox.retryAll();
    await vi.waitUntil(() => [...w.bot.app.outbox.failing.values()].every(({ isSetAside }) => isSetAside), 20_000);
    await w.bot.idle();
  }
  async function beQuiet(from, days) {
    for (let day = from; day < from + days; day += 1) {
      await reach(timeOn(day, 12));
      if (day % 10 !== 0) continue;
      await keepUp();
      checkBackups(day);
      await retryDeliveries();
    }
  }
  await beQuiet(DAYS, QUIET_DAYS);

  const left = underWay(w);
  const desk = tasksOn(w.store, w.guild.id);
  const isOnDesk = ({ table }) => desk.some(({ tableId }) => tableId === table?.id);
  expect.soft(left.filter((each) => !waitsForReferee(each)).map(described), "it waits for ever").toEqual([]);
  expect.soft(left.filter((each) => !isOnDesk(each)).map(described), "it is not on the desk").toEqual([]);
  expect(desk).not.toEqual([]);

  for (const { tableId } of desk)
    if (tableId) await c.rule("referee void", { game: w.store.tables.get(tableId).number });
  await beQuiet(DAYS + QUIET_DAYS, 31);
  await w.run(w.anna, "away", { days: 1 });
  expect.soft(underWay(w).map(described)).toEqual([]);
  expect.soft(tasksOn(w.store, w.guild.id)).toEqual([]);
  expect.soft(overgrownTables(w, w.discord.world.people.size)).toEqual([]);
  expect.soft(checkBooks(w.store)).toEqual([]);
  expect.soft(count("tables where verdict != 'clean' and mode = 'bot'")).toBe(0);

  const grown = Object.entries(collectionsOf(w.bot.app)).filter(([path, size]) => size > (sizesAtFirst[path] ?? 0));
  expect.soft(grown).toEqual([]);
  expect.soft(runningTimers()).toBeLessThanOrEqual(timersAtFirst);
  const complaints = w.logs.filter(({ level, msg }) => level >= 40 && msg !== "a delivery failed");
  expect.soft(complaints).toEqual([]);
});
