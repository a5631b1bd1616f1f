import { expect, test } from "vitest";
import { referee } from "../../commands/referee.ts";
import { DAY, dealOfficial, refereeDoes, registryWorld, shown, snapshot } from "./steps.ts";
import { belongings, fund } from "./support.ts";

const reason = "because";
const atTable = (w) => ({
  ...Object.fromEntries(
    ["pause", "resume", "force", "open", "void", "reverse", "confirm"].map((name) => [name, { reason, game: 1 }]),
  ),
  remove: { reason, game: 1, player: w.bela },
});
const onCharacter = ({ bela: player }) => ({
  gold: { player, amount: 5, reason },
  grant: { player, cards: "Pap", reason },
  sell: { player, cards: "Pap", price: 1, reason },
  take: { player, cards: "Tükör", reason },
  collection: { player },
  character: { character: "Béla", action: "rename", name: "Benő", reason },
  move: { from: "Béla", to: "Béla", gold: 1, reason },
});
const onRegistry = (w) => ({
  copy: { card: "Tükör", serial: 1 },
  export: {},
  import: {
    reason,
    file: { name: "a.csv", bytes: Buffer.from(`card,serial,user_id,character\nPap,1,<@${w.bela.id}>,`) },
  },
});
const ofServer = { settings: { language: "hu" }, check: {}, games: {}, log: {}, makers: { card: "Pap", artist: "X" } };

async function expectRefused(w, person, commands, refusal, where = w.channel) {
  const before = snapshot(w.store);
  for (const [name, values] of Object.entries(commands)) {
    const { text, reply } = await w.run(person, `referee ${name}`, values, where);
    expect(text, name).toMatch(refusal);
    expect(reply.attachments).toEqual([]);
  }
  expect(snapshot(w.store)).toEqual(before);
}

async function officialGame(opponentOf = (w) => w.anna) {
  const w = await registryWorld();
  fund(w, w.bela, { cards: "Tükör" });
  fund(w, opponentOf(w));
  await dealOfficial(w, [[opponentOf(w)], [w.bela]]);
  return w;
}

test("an ordinary member is refused every referee's command", async () => {
  const w = await officialGame();
  const all = { ...atTable(w), ...onCharacter(w), ...onRegistry(w), ...ofServer };
  expect(Object.keys(all).sort()).toEqual(referee.subcommands.map(({ name }) => name[0]).sort());
  for (const member of [w.cili, w.anna]) await expectRefused(w, member, all, "Only a referee");
  await expectRefused(w, w.cili, { reverse: { reason, receipt: 1 } }, "Only a referee");
});

test("a playing referee has no power over the game, its players' belongings, its settlement or its record", async () => {
  const w = await officialGame(({ referee }) => referee);
  await expectRefused(w, w.referee, atTable(w), "You play in this game");
  await expectRefused(w, w.referee, { ...onCharacter(w), reverse: { reason, receipt: 1 } }, "cannot be their referee");
  await expectRefused(w, w.referee, onRegistry(w), "registry is closed to you");
  expect((await w.run(w.referee, "referee log")).text).not.toContain("Tükör");
  fund(w, w.cili);
  expect((await refereeDoes(w, "gold", { player: w.cili, amount: 5 })).text).toContain("+5 gold");

  await w.run(w.referee, "game resign");
  const { reverse, void: voiding } = atTable(w);
  await expectRefused(w, w.referee, { reverse, void: voiding }, "You play in this game");
  const [stake] = w.store.ledger.ofTable(w.table().id);
  await expectRefused(w, w.referee, { reverse: { reason, receipt: stake.number } }, "No referee’s receipt");
  const belasOrder = w.store.tables.seats(w.table().id)[1].deck.salt;
  expect(w.file(await w.run(w.referee, "audit"), "-1.txt")).not.toContain(belasOrder);
});

test("a referee of another server is a member here, and finds nothing of ours there", async () => {
  const w = await officialGame();
  const abroad = w.discord.addGuild("Másik");
  const there = abroad.addChannel("asztal");
  abroad.addMember(w.cili, { manageGuild: true });
  abroad.addMember(w.bela);
  w.store.people.saveGuild({ id: abroad.id, language: "en", refereeRoleId: null, pace: "live" });

  await expectRefused(w, w.cili, { ...atTable(w), ...onCharacter(w), ...onRegistry(w), ...ofServer }, "Only a referee");
  await expectRefused(w, w.cili, atTable(w), /no table/i, there);
  await expectRefused(w, w.cili, onCharacter(w), /no character on this server|unknown player/, there);
  const lookups = { copy: onRegistry(w).copy, reverse: { reason, receipt: 1 }, log: {}, games: {} };
  await expectRefused(w, w.cili, lookups, /not issued|No referee’s receipt|log is empty|no such/i, there);
  expect(w.file(await w.run(w.cili, "referee export", {}, there), ".csv")).not.toContain("Tükör");
  expect((await w.run(w.cili, "genuine", { card: "Tükör", serial: 1, artist: "KLA" }, there)).text).toContain("❌");

  await w.run(w.bela, "character new", { name: "Béla" }, there);
  expect(shown(await w.run(w.cili, "referee grant", { player: w.bela, cards: "Tükör", reason }, there))).toContain(
    "Tükör #1",
  );
  expect(belongings(w, w.bela).cards).toEqual(["alappakli", "Tükör #1"]);
});

test("a judge has the desk for their game only, and no official table takes one", async () => {
  const w = await registryWorld();
  const other = w.guild.addChannel("másik");
  fund(w, w.bela, { cards: "Tükör" });
  expect((await w.run(w.bela, "game new", { kind: "official", judge: w.cili })).text).toMatch(/judge/);
  await w.deal();
  await w.deal([w.anna, w.bela], { judge: w.cili }, other);
  await expectRefused(w, w.cili, { ...atTable(w), ...onCharacter(w), ...onRegistry(w), log: {} }, "Only a referee");
  expect((await w.run(w.cili, "referee games")).text.split("\n")).toEqual([expect.stringContaining(other.id)]);
  await w.run(w.cili, "referee pause", { reason, game: 2 });
  expect(w.table(other).paused).toBe(true);
});

test("once a role is set, it alone makes a referee", async () => {
  const w = await registryWorld();
  const role = w.guild.addRole("Mesélők");
  const appointed = w.guild.addMember("Eszter", { roles: [role] });
  await w.run(w.referee, "referee settings", { role });
  const { settings: _, ...others } = ofServer;
  await expectRefused(w, w.referee, others, "Only a referee");
  expect((await w.run(appointed, "referee log")).text).toContain("settings");
});

test("the desk works from any channel, tells the table, and logs each reason", async () => {
  const w = await registryWorld();
  const office = w.guild.addChannel("iroda");
  const order = (name, values) => refereeDoes(w, name, { game: 1, reason: `@everyone ${name}`, ...values }, office);
  await w.deal([w.anna, w.bela, w.cili]);
  expect((await w.run(w.referee, "referee games", {}, office)).text).toContain("Anna");

  await order("pause");
  const { moveCount, seed } = w.table();
  await w.run(w.anna, "draw");
  await w.restart();
  await w.wait(DAY);
  expect(w.table()).toMatchObject({ moveCount, paused: true });
  await order("resume");
  await order("force");
  expect(w.table().state.players[0].passed).toBe(true);
  await order("remove", { player: w.bela });
  expect(w.up()).toBe(2);

  const opened = await order("open");
  expect(opened.text).toContain(w.table().state.players[2].hand.join(", "));
  expect(w.file(opened, ".txt")).not.toContain(seed);
  await order("void");
  expect(w.table().status).toBe("void");
  expect((await order("void")).text).not.toContain("log");

  const names = ["pause", "resume", "force", "remove", "open", "void"];
  for (const name of names) expect(w.story()).toContain(`\\@everyone ${name}`);
  const log = (await w.run(w.referee, "referee log", {}, office)).text.split("\n");
  expect(log.toReversed()).toEqual(names.map((name) => expect.stringContaining(`\\@everyone ${name}`)));
  expect(office.history).toEqual([]);
});
