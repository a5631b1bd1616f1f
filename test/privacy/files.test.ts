import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Sqlite } from "../../src/store/sqlite.ts";
import { host, programFor } from "../hosting/program.ts";
import { fund } from "../registry/support.ts";
import { tempFolder, world } from "../support/world.ts";
import { foundInFiles } from "./support.ts";

/** Each file below `folder`, and whether other users have rights to it. */
const exposure = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .map((name) => [name.replace(/-\d{10,}/, ""), statSync(join(folder, name))])
      .flatMap(([name, found]) => (found.isFile() ? [[name, (found.mode & 0o077) !== 0]] : [])),
  );

const allPrivate = (...names) => expect.objectContaining(Object.fromEntries(names.map((name) => [name, false])));
const LIVE = ["", "-wal", "-shm", ".lock"].map((ending) => `negyvenes.db${ending}`);

test("a new database and all its companions are for their owner alone", async () => {
  const h = await host();
  rmSync(h.path);
  await h.start();
  await h.guild.addMember("Anna").command(h.guild.addChannel("kocka"), "roll", { sides: 6, reason: "x" });
  expect((await h.run(["erase", "--guild", h.guild.id]).ended).status).toBe(0);
  expect(exposure(h.folder)).toEqual(allPrivate(...LIVE, "negyvenes.db.erased", "negyvenes.db.erased-key"));
});

test("a start takes others' rights from what a released version left, and from nothing else", async () => {
  const h = await host();
  mkdirSync(join(h.folder, "backups"));
  const old = new URL("../fixtures/databases/0.1.0-full.db", import.meta.url);
  for (const name of ["negyvenes.db", "backups/negyvenes-replaced.db", "other.db"])
    copyFileSync(old, join(h.folder, name));
  const holder = new Sqlite(h.path).exec("pragma journal_mode = wal; pragma user_version = 1");
  onTestFinished(() => holder.close());
  new Sqlite(`${h.path}.lock`).close();
  for (const name of Object.keys(exposure(h.folder))) chmodSync(join(h.folder, name), 0o664);
  await h.start();
  const files = exposure(h.folder);
  expect(files).toEqual(allPrivate(...LIVE, "backups/negyvenes-replaced.db"));
  expect(Object.keys(files).filter((name) => files[name])).toEqual(["other.db"]);
});

test("no command makes a file in the system's temporary folder", async () => {
  const w = await world();
  await w.deal();
  await w.run(w.anna, "game resign");
  // Far more than SQLite sorts, or keeps for undoing a statement, in its cache.
  w.store.sqlite.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 60000)
    insert into talk (table_id, after_move, seat, text) select ${w.table().id}, 1, 1, 'Anna ' || hex(randomblob(100)) from n`);
  await w.stop();
  const temporary = tempFolder();
  const changedAt = () => statSync(temporary, { bigint: true }).mtimeNs;
  const untouched = changedAt();
  const { run } = programFor(w.discord, w.path);
  const erase = ["erase", "--guild", w.guild.id];
  for (const args of [["backup", "a.db"], [...erase, "--user", w.anna.id], ["restore", "a.db"], ["doctor"], erase]) {
    const { status } = await run(args, { SQLITE_TMPDIR: temporary }).ended;
    // SQLite unlinks such a file at once, so only the folder's time tells.
    expect([args, status, changedAt()]).toEqual([args, 0, untouched]);
  }
});

test("a reader that is in the way of the wipe stops no game, and is waited for", async () => {
  const w = await world();
  fund(w, w.cili);
  await w.deal();
  const reader = new Sqlite(w.path).exec("begin; select * from characters");
  const erasing = w.cili.command(w.channel, "privacy erase").then(async (answer) => {
    const preview = await w.discord.until(() => answer.messages().find(({ loading }) => !loading));
    return w.press(w.cili, "Erase", preview);
  });
  await vi.waitUntil(() => w.store.erasures.count > 0 && !w.bot.app.writePause.isOn, { timeout: 20_000 });
  await [w.anna, w.bela][w.up()].command(w.channel, "draw");
  expect([w.table().moveCount, w.store.erasures.lastUnwiped()]).toEqual([2, 1]);
  reader.close();
  expect((await erasing).text).toMatch(/^Your data is erased[^\n]*$/);
  expect(foundInFiles(w.path, [w.cili.id])).toEqual([]);
});
