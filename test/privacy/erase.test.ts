import { describe, expect, test, vi } from "vitest";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { OWN_TABLES, PERSON_COLUMNS, SERVER_ROWS } from "../../src/features/privacy/holdings.ts";
import { GAMES } from "../../src/games/index.ts";
import { checkRecord } from "../../src/record/check.ts";
import { textOf } from "../../src/sandbox/world/message.ts";
import { DAY } from "../faults/support.ts";
import { oldServer, openOld } from "../hosting/old-server.ts";
import { expectOneLine, programFor } from "../hosting/program.ts";
import { dealOfficial, refereeDoes, shown } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { world } from "../support/world.ts";
import { eraseSelf, expectSound, foundInFiles, livedIn } from "./support.ts";

const standings = async (w) => JSON.parse(w.file(await w.run(w.bela, "championship export"), ".json")).standings;
const cli = (w, ...args) => programFor(w.discord, w.path).run(["erase", "--guild", w.guild.id, ...args]).ended;

test("erasing shows what will go, and then takes it from every byte, while the rest stands", async () => {
  const { w, zsofia, secrets } = await livedIn();
  const before = await standings(w);
  const offer = await w.run(zsofia, "privacy erase");
  expect(shown(offer)).toMatch(
    /talk \(1\).*rolls \(2\).*Hollóasszony #77.*cards \(3\) and gold \(1100\).*Your 3 games/s,
  );
  expect((await w.press(zsofia, "Keep", offer.reply)).text).toBe("Nothing was erased.");
  expect(foundInFiles(w.path, secrets)).toEqual(secrets);

  expect((await eraseSelf(w, zsofia)).text).toMatch(/^Your data is erased[^\n]*$/);
  expect(foundInFiles(w.path, secrets)).toEqual([]);
  expectSound(w);
  expect(await standings(w)).toEqual([{ ...before[0], name: "Anonymous 1" }, before[1]]);
  const record = w.file(await w.run(w.referee, "audit", { game: 1 }), "-1.txt");
  expect(checkRecord(record, Object.values(GAMES))).toMatchObject({ verdict: "clean", names: ["Anonymous 1", "Anna"] });
  expect(record).toContain("Anonymous 1 nem adom, Annácska megmondta");
  expect(w.file(await w.run(w.referee, "audit", { game: 2 }), "-2.txt")).toMatch(/Anonymous 1: d27=\d+ laphúzás\n/);
  expect(
    w.store.copies
      .withOwners(w.guild.id)
      .map(({ copy }) => copy.card)
      .sort(),
  ).toEqual(["Börtön", "Tükör", "alappakli"]);
  expect((await w.run(w.anna, "leaderboard")).text).not.toContain("Anonymous");
  expect(w.file(await w.run(w.referee, "referee export", { full: true }), ".csv")).not.toContain(",01,");
  expect(textOf(w.board())).not.toContain("Holló");
  for (const table of ["rolls", "ledger", "receipts", "transfers"])
    for (const change of [`delete from ${table}`, `update ${table} set id = id`])
      expect(() => w.store.sqlite.exec(change)).toThrow("append-only");

  expect((await eraseSelf(w, zsofia)).text).toContain("Nothing is stored");
  await w.run(w.bela, "game join");
  await w.run(w.cili, "game start");
  expect(w.table().status).toBe("running");
  expect(foundInFiles(w.path, secrets)).toEqual([]);
});

test("it is refused during a game, an unpaid stake and a championship, also by a button from before", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Harcos, Pap, Börtön" });
  const { reply } = await w.run(w.anna, "privacy erase");
  await dealOfficial(w, [[w.anna, ["Harcos", "Börtön"]], [w.bela]]);
  expect((await w.press(w.anna, "Erase", reply)).text).toContain("game 1 is running");
  await w.run(w.anna, "game resign");
  for (const person of [w.anna, w.bela])
    expect((await eraseSelf(w, person)).text).toContain("the stake of game 1 is unpaid");
  await w.run(w.referee, "championship new", { name: "Kupa", kind: "base" });
  await w.run(w.cili, "championship join");
  expect((await eraseSelf(w, w.cili)).text).toContain("championship 1 is not over");
  expect(await cli(w, "--user", w.cili.id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("championship 1"),
  });
  expect(await cli(w)).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(await cli(w, "--force")).toMatchObject({ status: 0 });
});

test("a void gives an erased loser's stake to the academy, and a rematch does not call them", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person);
  await dealOfficial(w, [[w.anna], [w.bela]]);
  await w.run(w.anna, "game resign");
  await w.wait(4 * DAY);
  expect((await eraseSelf(w, w.anna, w.anna.dm)).text).toContain("is erased");
  await w.press(w.bela, "Rematch");
  expect(w.story()).not.toContain("<@01>");
  await refereeDoes(w, "void", { game: 1 });
  expect(w.store.sqlite.prepare("select gold from characters order by id").pluck().all()).toEqual([0, 1000]);
  expectSound(w);
});

test("a namesake keeps their name, and a card keeps its own", async () => {
  const w = await world();
  const twins = ["Anna", "Harcos"].map((name) => w.guild.addMember(name));
  fund(w, w.anna, { cards: "Harcos" });
  for (const twin of twins) {
    await w.run(twin, "roll", { sides: 6, reason: "x" });
    await eraseSelf(w, twin);
  }
  expect(shown(await w.run(w.referee, "referee log"))).toContain("Anna: +Harcos #1");
  expect(
    foundInFiles(
      w.path,
      twins.map(({ id }) => id),
    ),
  ).toEqual([]);
});

test("an erasure that a crash cut short is finished at the next start", async () => {
  const { w, zsofia, secrets } = await livedIn();
  erasePerson(w.store, { userId: zsofia.id });
  expect(foundInFiles(w.path, secrets)).not.toEqual([]);
  await w.restart();
  expect([foundInFiles(w.path, secrets), w.store.erasures.lastUnwiped()]).toEqual([[], undefined]);
});

test("a move that comes during an erasure waits for it, and is not lost", async () => {
  const w = await world();
  await w.deal();
  await w.run(w.cili, "roll", { sides: 6, reason: "x" });
  const { reply } = await w.run(w.cili, "privacy erase");
  const erasing = w.press(w.cili, "Erase", reply);
  await vi.waitUntil(() => w.bot.app.standstill.isOn, { interval: 1, timeout: 20_000 });
  await Promise.all([erasing, w.press([w.anna, w.bela][w.up()], "Draw")]);
  expect([w.table().moveCount, w.store.outbox.lanes(), foundInFiles(w.path, [w.cili.id])]).toEqual([2, [], []]);
});

describe("negyvenes erase", () => {
  test("takes a person off one server while the bot runs, and says where else they are", async () => {
    const { w, zsofia, secrets } = await livedIn();
    const other = w.discord.addGuild("Másik");
    await w.run(other.addMember(zsofia), "roll", { sides: 6, reason: "máshol" }, other.addChannel("kocka"));
    expect(await cli(w, "--user", zsofia.id)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`stays: ${other.id}`),
    });
    expect(foundInFiles(w.path, secrets)).toEqual([zsofia.id, zsofia.dm.id, "Zsófi"]);
    expect(await cli(w, "--user", zsofia.id, "--guild", other.id)).toMatchObject({ status: 0 });
    expect(foundInFiles(w.path, secrets)).toEqual([]);
    expectOneLine(await cli(w, "--user", zsofia.id), /Nothing is stored/);
    expectOneLine(await cli(w, "--user", "@Zsófia"), /digits only/);
  });

  test("takes a whole server, and leaves another as it was", async () => {
    const { w, secrets } = await livedIn();
    const other = w.discord.addGuild("Másik");
    const channel = other.addChannel("asztal");
    await w.deal([other.addMember(w.anna), other.addMember("Elek")], {}, channel);
    expect(await cli(w)).toMatchObject({ status: 0 });
    expect(foundInFiles(w.path, [...secrets, w.guild.id, w.bela.id, w.channel.id, w.anna.id])).toEqual([w.anna.id]);
    await w.run(w.anna, "game resign", {}, channel);
    expect(w.table(channel).verdict).toBe("clean");
    expectSound(w);
  });
});

test.each(["0.1.0", "0.1.0-full"])("people, and then the server, are erased from the database of %s", async (name) => {
  const w = await oldServer();
  await openOld(w, name);
  for (const { number: game, status } of w.store.tables.allLive())
    if (status === "running") await refereeDoes(w, "void", { game }, w.ended);
  await w.wait(30 * DAY);
  const people = name === "0.1.0" ? [w.anna] : [...w.places.history.people, ...w.places.market.people];
  const secrets = people.flatMap((person) => [person.id, person.name]);
  expect(foundInFiles(w.path, secrets)).toEqual(secrets);
  for (const person of people) expect((await eraseSelf(w, person, w.ended)).text).toContain("is erased");
  expect(foundInFiles(w.path, secrets)).toEqual([]);
  expectSound(w);
  await w.stop();
  expect(await cli(w)).toMatchObject({ status: 0 });
  expect(foundInFiles(w.path, ["12000000000000", "Béla", "Második"])).toEqual([]);
});

test("erasing knows every table, and every column that names a person", async () => {
  const { sqlite } = (await world()).store;
  const list = (query) => sqlite.prepare(query).pluck().all().sort();
  const ofNoOne = ["__drizzle_migrations", "sqlite_sequence", "erasures", "rulesets", "uploads"];
  expect(list("select name from sqlite_master where type = 'table'")).toEqual(
    [...Object.keys(SERVER_ROWS), ...OWN_TABLES, ...ofNoOne].sort(),
  );
  const columns = list(`select t.name || '.' || c.name from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and c.type like 'text' and c.name like '%_id'`);
  expect(columns.filter((name) => !/(guild|channel|message|role|starter)_id$/.test(name))).toEqual(
    [
      ...PERSON_COLUMNS.map(([table, column]) => `${table}.${column}`),
      ...OWN_TABLES.map((table) => `${table}.user_id`),
    ].sort(),
  );
});
