import { ChildProcess } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backUpJob } from "../../src/features/hosting/backups.ts";
import { openStore } from "../../src/open-store.ts";
import { WorkPool } from "../../src/work/pool.ts";
import { door } from "../support/door.ts";
import { writeEmptyDatabase } from "../support/shortcuts.ts";
import { tempFolder, textOf, world } from "../support/world.ts";
import { inStore } from "./program.ts";

const DAY = 24 * 3600_000;
const folderOf = (w) => join(dirname(w.path), "backups");
const backupsOf = (w) => readdirSync(folderOf(w)).sort();
const daily = (w, daysAgo = 0) => `daily-${new Date(w.store.now() - daysAgo * DAY).toLocaleDateString("sv")}.db`;
const copy = (label, daysAgo) =>
  `test-${label}-${new Date(Date.now() - daysAgo * DAY).toISOString().replace(/\D/g, "")}.db`;

async function later(w, ms) {
  w.skip(ms);
  w.bot.keepUp();
  await w.bot.idle();
}

test("there is a private backup at the start and one for each day, which holds the games, for as many days as is set and said", async () => {
  const w = await world({ bot: { host: { backupDays: 2 } } });
  expect(backupsOf(w)).toEqual([daily(w)]);
  const first = join(folderOf(w), daily(w));
  const { mtimeMs, mode } = statSync(first);
  await w.deal();
  await w.restart();
  expect([statSync(first).mtimeMs, mode & 0o777]).toEqual([mtimeMs, 0o600]);

  for (const _ of [1, 2, 3]) await later(w, DAY);
  expect(backupsOf(w)).toEqual([daily(w, 1), daily(w)]);
  expect(inStore(join(folderOf(w), daily(w)), (store) => store.tables.lastNumber(w.guild.id))).toBe(1);
  expect((await w.run(w.anna, "privacy show")).text).toContain("for 2 days");
});

test("the copies of upgrades and restores go too, but for the newest, and the host's own files stay", async () => {
  const w = await world({ bot: { host: { backupDays: 14 } } });
  const going = [copy("v3", 400), copy("replaced", 300), "daily-2020-01-01.db", `${daily(w, 1)}.part`];
  const staying = [copy("v12", 200), "2020-01-01.db", "daily-notes.txt", copy("v3", 400).replace("test", "other")];
  for (const name of [...going, `${going[1]}-wal`, ...staying]) writeFileSync(join(folderOf(w), name), "");
  await w.restart();
  expect(backupsOf(w)).toEqual([daily(w), ...staying].sort());
});

test("a file that only has today's name is made anew before anything older goes", async () => {
  const w = await world({ bot: { host: { backupDays: 1 } } });
  const tomorrow = join(folderOf(w), daily(w, -1));
  writeFileSync(tomorrow, "cut short");
  await later(w, DAY);
  expect(backupsOf(w)).toEqual([daily(w)]);
  expect(inStore(tomorrow, (store) => store.people.guild(w.guild.id).language)).toBe("en");
});

test("a backup that fails deletes nothing, calls the referees, and leaves the desk once one works", async () => {
  const w = await world({ expectErrors: true, bot: { host: { backupDays: 1 } } });
  await door(w, w.referee);
  const [before, obstacle] = [daily(w), join(folderOf(w), `${daily(w, -1)}.part`)];
  mkdirSync(obstacle);
  await later(w, DAY);
  expect(existsSync(join(folderOf(w), before))).toBe(true);
  expect(w.referee.sees(w.referee.dm).map(textOf)).toEqual([expect.stringContaining("🔔")]);
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Today’s backup failed");
  expect(w.logs.filter(({ level }) => level >= 40)).toMatchObject([{ error: { code: "ERR_FS_EISDIR" } }]);

  rmSync(obstacle, { recursive: true });
  await later(w, 0);
  expect(backupsOf(w)).toEqual([daily(w)]);
  expect((await door(w, w.referee, "Referee’s desk")).text).toContain("Nothing waits");
});

test.each([
  ["the bot stops", (pool) => pool.close()],
  ["Ctrl+C reaches its process", (_, child) => child.kill("SIGINT")],
])("a backup that ends because %s is no failure", async (_, interrupt) => {
  const pool = new WorkPool();
  onTestFinished(() => pool.close());
  const w = await world({ bot: { pool, host: { backupDays: 2 } } });
  await door(w, w.referee);
  const before = backupsOf(w);
  const spawning = vi.spyOn(ChildProcess.prototype, "spawn");
  const upkeep = later(w, DAY);
  await interrupt(pool, spawning.mock.contexts[0]);
  await upkeep;
  expect([backupsOf(w), w.store.hostTroubles.backup, w.referee.sees(w.referee.dm)]).toEqual([before, undefined, []]);
});

test("no backup is made where it would fill the disk, and the desk says so", async () => {
  const w = await world({ expectErrors: true, bot: { host: { backupDays: 1 } } });
  const before = backupsOf(w);
  // A hole takes no room, and makes the database look larger than any disk here.
  truncateSync(`${w.path}-wal`, 2 ** 42);
  await later(w, DAY);
  expect(backupsOf(w)).toEqual(before);
  expect((await door(w, w.referee, "Referee’s desk")).text).toMatch(/no room for today’s backup.*disk is filling/s);
});

test("with BACKUP_DAYS at 0 none is made, and the notice says so", async () => {
  const w = await world({ bot: { host: { backupDays: 0 } } });
  expect(existsSync(folderOf(w))).toBe(false);
  expect((await w.run(w.anna, "privacy show")).text).toContain("I make none");
});

test.each([
  ["a day of 25 hours keeps its own backup", "2026-10-24T23:30+02:00", "2026-10-25T23:30+01:00"],
  ["a day of 23 hours has its backup for no longer", "2026-03-29T12:00+02:00", "2026-03-30T00:05+02:00"],
])("%s", (_, ...times) => {
  vi.stubEnv("TZ", "Europe/Budapest");
  const path = join(tempFolder(), "test.db");
  writeEmptyDatabase(path);
  for (const time of times) {
    expect(backUpJob.run({ now: Date.parse(time), days: 1 }, () => openStore(path))).toBeNull();
    expect(backupsOf({ path })).toEqual([`daily-${time.slice(0, 10)}.db`]);
  }
});
