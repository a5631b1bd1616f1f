import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { migrationCounts, openDatabase } from "../../src/store/database.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { game, handOf } from "../faults/support.ts";
import { tempFolder } from "../support/world.ts";
import { expectOneLine, host, programFor } from "./program.ts";

/** A copy of the migrations, with its list changed. */
function migrationsWith(change) {
  const folder = join(tempFolder(), "migrations");
  cpSync(new URL("../../migrations", import.meta.url), folder, { recursive: true });
  const path = join(folder, "meta", "_journal.json");
  const journal = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...journal, entries: change(journal.entries, folder) }));
  return folder;
}

const withNextMigration = (statements) =>
  migrationsWith((entries, folder) => {
    writeFileSync(join(folder, "next.sql"), statements.join(";\n--> statement-breakpoint\n"));
    return [...entries, { ...entries.at(-1), tag: "next", when: entries.at(-1).when + 1 }];
  });

test("a backup that is copied into place, as on a new host, goes on from there", async () => {
  const { w } = await game();
  const { run, folder } = programFor(w.discord, w.path);
  await w.press(w.anna, "Draw");
  const saved = w.table();
  expect((await run(["backup", "copies/today.db"]).ended).status).toBe(0);
  const copy = join(folder, "copies", "today.db");
  expect(readdirSync(join(folder, "copies"))).toEqual(["today.db"]);
  expect(statSync(copy).mode & 0o077).toBe(0);
  await w.press(w.bela, "Draw");
  const lostHand = handOf(w, 1);

  await w.stop();
  for (const ending of ["", "-wal", "-shm"]) rmSync(w.path + ending, { force: true });
  copyFileSync(copy, w.path);
  expect((await run(["doctor"]).ended).status).toBe(0);
  w.discord.skipTime(10 * 60_000);
  await w.start();

  // The time in which the bot was away is given back.
  expect(w.table()).toEqual({ ...saved, deadline: expect.any(Number), wakeAt: expect.any(Number) });
  expect((await w.press(w.anna, "Draw")).text).toContain("out of date");
  await w.run(w.bela, "game show");
  await w.press(w.bela, "Draw");
  expect(handOf(w, 1)).toBe(lostHand);
  await w.run(w.anna, "game resign");
  expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
});

test("a backup overwrites nothing, and makes no database where there is none", async () => {
  const h = await host();
  expectOneLine(await h.run(["backup", h.path]).ended, /is there already/);
  expectOneLine(await h.run(["backup", join(h.path, "a.db")]).ended, /^Cannot copy/);
  expectOneLine(await h.run(["backup", "a.db"], { DATABASE_PATH: "typo.db" }).ended, /^There is no database at/);
  expect(readdirSync(h.folder)).toEqual(["negyvenes.db"]);
});

test("the start after an upgrade backs the old database up, once; the doctor leaves it alone", async () => {
  const h = await host();
  rmSync(h.path);
  const old = openDatabase(h.path, { migrationsFolder: migrationsWith((entries) => entries.slice(0, 1)) });
  old.exec("insert into guilds (id, language) values ('1', 'en')").close();
  const backups = join(h.folder, "backups");
  expect((await h.run(["doctor"]).ended).stdout).toContain("The next start backs it up");
  expect(existsSync(backups)).toBe(false);

  await (await h.start()).stop();
  await (await h.start()).stop();
  const copies = readdirSync(backups).filter((name) => !name.startsWith("daily-"));
  expect(copies).toEqual([expect.stringMatching(/^negyvenes-v1-\d+\.db$/)]);
  const [copy, migrated] = [join(backups, copies[0]), h.path].map((path) => {
    const sqlite = new Sqlite(path);
    const found = { ...migrationCounts(sqlite), ids: sqlite.prepare("select id from guilds").pluck().all() };
    sqlite.close();
    return found;
  });
  expect(copy).toMatchObject({ applied: 1, ids: ["1"] });
  expect(migrated).toMatchObject({ applied: migrated.known, ids: ["1"] });
});

test("a migration that fails leaves the database as it was", async () => {
  const { w } = await game();
  const before = w.table();
  await w.stop();
  const migrations = withNextMigration(["delete from moves", "drop table nowhere"]);
  expect(() => openDatabase(w.path, { migrationsFolder: migrations })).toThrow(
    /is unchanged: .*no such table: nowhere/,
  );
  await w.start();
  expect(w.store.log.moves(before.id)).toHaveLength(before.moveCount);
});

test("a migration can rebuild a table that others refer to", async () => {
  const { w } = await game();
  await w.stop();
  const rebuild = [
    "create table copy as select * from tables",
    "drop table tables",
    "alter table copy rename to tables",
  ];
  const sqlite = openDatabase(w.path, { migrationsFolder: withNextMigration(rebuild) });
  expect(sqlite.prepare("select count(*) from tables").pluck().get()).toBe(1);
  expect(sqlite.pragma("foreign_keys", { simple: true })).toBe(1);
  sqlite.close();
});
