import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { DAY, dealLow, lastDm } from "../faults/support.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";
import { expectOneLine, host, inStore, programFor } from "./program.ts";

/** Backs the world up, and gives the two ways of going back to that. */
async function backedUp(w) {
  const { run, folder } = programFor(w.discord, w.path);
  expect((await run(["backup", "then.db"]).ended).status).toBe(0);
  const whileStopped = (putBack) => async () => {
    await w.stop();
    const result = await putBack();
    await w.start();
    return result;
  };
  return {
    restore: whileStopped(async () => {
      const result = await run(["restore", "then.db"]).ended;
      expect(result).toMatchObject({ status: 0, stderr: "" });
      return result;
    }),
    copy: whileStopped(() => {
      for (const ending of ["-wal", "-shm"]) rmSync(w.path + ending, { force: true });
      copyFileSync(join(folder, "then.db"), w.path);
    }),
  };
}

/** Anna sends an offer, and Béla opens its terms. */
async function offered(w, terms) {
  await w.press(w.anna, "Confirm", (await w.run(w.anna, "trade offer", { player: w.bela, ...terms })).reply);
  return (await w.press(w.bela, /./, w.channel.history.at(-1))).reply;
}

async function traders() {
  const w = await world();
  fund(w, w.anna, { cards: "Harcos" });
  fund(w, w.bela);
  return w;
}

describe.each(["restore", "copy"])("after a %s", (way) => {
  test("an old Accept does not take a new offer, whose messages all arrive", async () => {
    const w = await traders();
    const back = await backedUp(w);
    const oldTerms = await offered(w, { give: "Harcos", get_gold: 10 });
    await back[way]();
    const dms = w.bela.sees(w.bela.dm).length;
    const newTerms = await offered(w, { get_gold: 900 });
    expect(w.bela.sees(w.bela.dm)).toHaveLength(dms + 1);

    await w.press(w.bela, "Accept", oldTerms);
    expect(belongings(w, w.bela).gold).toBe(1000);
    await w.press(w.bela, "Accept", newTerms);
    expect(belongings(w, w.bela).gold).toBe(100);
  });

  test("an old Join seats nobody at a new table", async () => {
    const w = await traders();
    const back = await backedUp(w);
    await w.run(w.anna, "game new", { kind: "friendly" });
    const oldLobby = w.board();
    await back[way]();
    await w.run(w.anna, "game new", { kind: "official", stake: 900 });
    expect((await w.press(w.bela, "Join", oldLobby)).text).toContain("no longer valid");
    expect(w.store.tables.seats(w.table().id)).toHaveLength(1);
  });
});

test("a restore closes lobbies and offers, and keeps the database that it replaces", async () => {
  const w = await traders();
  const terms = await offered(w, { give: "Harcos", get_gold: 10 });
  await w.run(w.anna, "game new");
  const lobby = w.board();
  const back = await backedUp(w);
  fund(w, w.cili);
  const { stdout } = await back.restore();

  expect(stdout).toContain("Lobbies closed: 1. Games paused: 0.");
  expect(w.channel.history.at(-1).content).toContain("this lobby is closed");
  expect((await w.press(w.bela, "Join", lobby)).text).toContain("has ended");
  await w.press(w.bela, "Accept", terms);
  expect(belongings(w, w.bela).gold).toBe(1000);
  const [, kept] = /kept as (.*)\.\n/.exec(stdout);
  expect(inStore(kept, (store) => store.characters.of(w.guild.id, w.cili.id))).toHaveLength(1);
});

test("a restored official game that had ended pays nobody, and can only be voided", async () => {
  const w = await traders();
  fund(w, w.referee);
  await w.deal([w.anna, w.referee], { kind: "official", stake: 100 });
  const back = await backedUp(w);
  await w.run(w.referee, "game resign");
  await back.restore();
  expect(w.story()).toContain("The seed may be public");

  await w.wait(30 * DAY);
  const other = w.guild.addMember("Másik", { manageGuild: true });
  const reason = "mentés";
  for (const [person, command, values] of [
    [w.anna, "draw"],
    [w.anna, "game resign"],
    [other, "referee resume", { reason }],
    [other, "referee force", { reason }],
    [other, "referee remove", { reason, player: w.anna }],
  ])
    expect((await w.run(person, command, values)).text, command).toContain("can only be voided");
  expect((await w.run(w.anna, "referee void", { reason })).text).toContain("Only a referee");
  await w.run(w.referee, "referee void", { reason });
  expect(w.table().status).toBe("void");
  expect([w.anna, w.referee].map((person) => belongings(w, person).gold)).toEqual([1000, 1000]);
  expect(checkBooks(w.store)).toEqual([]);
});

test("a restored base game can be resumed, and no button of its lost moves works", async () => {
  const w = await world();
  await dealLow(w);
  const back = await backedUp(w);
  await w.press(w.anna, "Draw");
  const lostBoard = w.board();
  const story = w.story();
  await back.restore();
  expect(w.story().startsWith(story)).toBe(true);
  expect((await w.run(w.anna, "draw")).text).toContain("restored from a backup");

  await w.run(w.referee, "referee resume", { reason: "mehet" });
  await w.press(w.anna, "Pass");
  expect((await w.press(w.bela, "Draw", lostBoard)).text).toContain("out of date");
  await w.press(w.bela, "Draw");
  expect(lastDm(w.bela)).toContain(w.table().state.players[1].hand.join(", "));
  await w.run(w.anna, "game resign");
  expect(w.table().verdict).toBe("clean");
  expect((await w.run(w.anna, "leaderboard")).text).not.toContain("Béla");
});

test("a restore that cannot be done says why, and changes nothing", async () => {
  const h = await host();
  await h.run(["backup", "good.db"]).ended;
  const good = readFileSync(join(h.folder, "good.db"));
  writeFileSync(join(h.folder, "notes.txt"), "Ez nem adatbázis, csak jegyzet.");
  writeFileSync(join(h.folder, "cut.db"), good.subarray(0, good.length / 2));
  new Sqlite(join(h.folder, "other.db")).exec("create table cats (name)").close();
  const before = readFileSync(h.path);
  for (const [file, why] of [
    ["typo.db", /no backup at/],
    ["notes.txt", /not a database/],
    ["cut.db", /damaged|malformed/],
    ["other.db", /not a backup of negyvenes/],
    [h.path, /the database itself/],
  ])
    expectOneLine(await h.run(["restore", file]).ended, why);
  expect(readFileSync(h.path).equals(before)).toBe(true);
  expect(readdirSync(h.folder).filter((name) => /restoring|backups/.test(name))).toEqual([]);

  await h.start();
  expectOneLine(await h.run(["restore", "good.db"]).ended, /Stop it first/);
});

test("a backup of the first release restores over a ruined database, and is itself left as it was", async () => {
  const h = await host();
  const old = join(h.folder, "old.db");
  copyFileSync(new URL("../fixtures/databases/0.1.0-full.db", import.meta.url), old);
  const bytes = readFileSync(old);
  writeFileSync(h.path, "romok");
  expect((await h.run(["restore", old]).ended).stdout).toMatch(/Games paused: [1-9]/);
  expect((await h.run(["doctor"]).ended).status).toBe(0);
  expect(readFileSync(old).equals(bytes)).toBe(true);
});
