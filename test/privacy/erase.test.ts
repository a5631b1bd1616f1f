import { describe, expect, test, vi } from "vitest";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { wipeFiles } from "../../src/features/privacy/wipe.ts";
import { GAMES } from "../../src/games/index.ts";
import { checkRecord } from "../../src/record/check.ts";
import { textOf } from "../../src/sandbox/world/message.ts";
import { MOVES, playShortGame, upload } from "../by-hand/support.ts";
import { DAY, ORDER } from "../faults/support.ts";
import { oldServer, openOld } from "../hosting/old-server.ts";
import { expectOneLine, programFor } from "../hosting/program.ts";
import { dealOfficial, refereeDoes, shown, wholeLog } from "../registry/steps.ts";
import { fund, importCsv } from "../registry/support.ts";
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
  expect((await w.press(zsofia, "Cancel", offer.reply)).text).toBe("Nothing has changed.");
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
  expect(await wholeLog(w)).toContain("Anna: +Harcos #1");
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
  await vi.waitUntil(() => w.bot.app.writePause.isOn, { interval: 1, timeout: 20_000 });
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

test("the preview counts talk and free rolls only if there are some", async () => {
  const w = await world();
  await w.deal();
  const [talker, silent] = w.up() === 0 ? [w.anna, w.bela] : [w.bela, w.anna];
  await w.run(talker, "say", { text: "szia" });
  await w.run(talker, "game resign");
  await w.run(w.cili, "roll", { sides: 6, reason: "x" });
  const said = [];
  for (const person of [silent, talker, w.cili]) said.push((await w.run(person, "privacy erase")).text.split("\n")[1]);
  expect(said).toEqual([
    "- Your id, names and settings go.",
    "- Your id, names and settings go, with your table talk (1).",
    "- Your id, names and settings go, with the reasons of your free rolls (1).",
  ]);
});

test("what still waits to be sent goes too, and a DM that is under way does not bring them back", async () => {
  const w = await world({ expectErrors: true });
  const fox = w.guild.addMember("Róka_🦊");
  const opening = ({ body }) => body?.recipient_id === fox.id;
  w.discord.faults.add({ when: opening, answer: 429, retryAfter: 4 });
  await w.run(fox, "game new");
  await w.run(w.anna, "game join");
  w.discord.faults.add({ path: `/channels/${w.channel.id}/`, answer: 502, times: Number.POSITIVE_INFINITY });
  // None of these waits for the bot, which is busy with the DM.
  await fox.command(w.channel, "game start");
  await fox.command(w.channel, "say", { text: "bizalmas szavak" });
  await fox.command(w.channel, "game resign");
  erasePerson(w.store, { userId: fox.id });
  await w.bot.idle();
  expect([wipeFiles(w.store), foundInFiles(w.path, [fox.id, "Róka", "bizalmas"]), fox.dm.history]).toEqual([
    true,
    [],
    [],
  ]);
});

test("names from before a renaming or a merge go, and so does a mere mention", async () => {
  const w = await world();
  const eva = w.guild.addMember("Éva");
  importCsv(w.store, w.guild.id, Buffer.from("card,serial,user_id,character\nHarcos,1,,Ősanya #7"));
  fund(w, eva, { name: "Elsőnév" });
  await refereeDoes(w, "character", { character: "Elsőnév", action: "rename", name: "Másodiknév", reason: "Évának" });
  await w.run(eva, "character rename", { name: "Harmadiknév" });
  await refereeDoes(w, "character", {
    character: "Ősanya",
    action: "merge",
    into: "Harmadiknév",
    reason: `<@${w.dani.id}>`,
  });
  for (const person of [eva, w.dani]) await eraseSelf(w, person);
  expect(foundInFiles(w.path, ["Ősanya", "Elsőnév", "Másodiknév", "Harmadiknév", "Évának", w.dani.id])).toEqual([]);
  expectSound(w);
});

test("a name goes from the referees' log though its character was renamed since, and so does a referee", async () => {
  const w = await world();
  const eva = w.guild.addMember("Éva");
  await w.run(eva, "character new", { name: "Elsőnév #5" });
  await w.run(w.anna, "character new", { name: "Anna" });
  for (const player of [eva, w.anna]) await w.run(w.referee, "referee collection", { player });
  const entry = { guildId: w.guild.id, refereeId: "", reason: "", at: w.store.now() };
  const facts = [{ key: "table.logged.text", values: { text: "Elsőnév → Anna: 40" } }];
  w.store.log.addIntervention({ ...entry, action: "void", facts, detail: "Elsőnév → Anna: 40" });
  await w.run(eva, "character rename", { name: "Másodiknév" });
  await eraseSelf(w, eva);
  expect(w.store.log.interventions(w.guild.id, {}, 9).flatMap(({ facts }) => Object.values(facts[0].values))).toEqual([
    "Anonymous 1 → Anna: 40",
    "Anna",
    "Anonymous 1",
  ]);

  await w.run(w.referee, "championship new", { name: "Kupa", kind: "base" });
  await eraseSelf(w, w.referee);
  expect(foundInFiles(w.path, [eva.id, w.referee.id, "Elsőnév", "Másodiknév"])).toEqual([]);
  expect(w.store.looks.since(w.guild.id, 0).map(({ userId }) => userId)).toEqual(["01", w.anna.id]);
});

test("a nickname gives no hold on others' signatures, nor on words that only begin like it", async () => {
  const w = await world();
  fund(w, w.anna);
  await refereeDoes(w, "grant", { player: w.anna, cards: "Harcos", artist: "Kati", reason: "Katica Kupa, Katinak" });
  const kati = w.guild.addMember("Kati");
  await w.run(kati, "roll", { sides: 6, reason: "x" });
  await eraseSelf(w, kati);
  expect((await w.run(w.bela, "genuine", { card: "Harcos", serial: 1, artist: "Kati" })).text).toContain("✅");
  expect((await w.run(w.referee, "referee log")).text).toContain("Katica Kupa, Anonymous 1");
});

test("an opponent's record of a game by hand still holds against the roll log", async () => {
  const w = await world();
  const rolls = await playShortGame(w);
  const file = upload([`Pakli Anna: ${ORDER}`, `Pakli Béla: ${ORDER}`, ...rolls, MOVES].join("\n"));
  await eraseSelf(w, w.anna);
  expect((await w.run(w.referee, "audit", { file })).text).toMatch(/^\*\*CLEAN[^\n]*\n.*roll log/s);
});
