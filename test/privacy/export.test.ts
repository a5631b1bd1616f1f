import { expect, test } from "vitest";
import { rememberLook } from "../../src/features/registry/looks.ts";
import { dealOfficial } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { world } from "../support/world.ts";
import { livedIn } from "./support.ts";

const exported = async (w, person, where) => w.file(await w.run(person, "privacy export", {}, where), "my-data.json");

test("/privacy show says what is stored, for how long, and whom the host names", async () => {
  const w = await world({ bot: { host: { contact: "adat@example.org" } } });
  const { reply, text } = await w.run(w.anna, "privacy show");
  expect(text).toMatch(/What I store.*How long.*adat@example\.org$/s);
  expect(w.anna.commandsIn(reply)).toEqual(["privacy export", "privacy erase"]);
  expect((await w.run(w.anna, "privacy show", {}, w.anna.dm)).text).toContain("adat@example.org");
});

test("an export has all that is a person's own, and nobody else's id", async () => {
  const { w, zsofia } = await livedIn();
  const json = await exported(w, zsofia);
  const [server] = JSON.parse(json).servers;
  expect(server).toMatchObject({
    characters: [
      {
        name: "Hollóasszony",
        number: "77",
        formerNames: ["Régivarjú"],
        gold: 1100,
        trades: [{ from: "Anna", status: "offered" }],
      },
    ],
    games: [
      { won: true, moves: [{ move: "húz" }], talk: ["bizalmas szavak"] },
      { mode: "hand" },
      {},
      { status: "lobby" },
    ],
    freeRolls: [{ reason: "titkos ármány" }, { sides: 27 }],
    championships: [{ title: "Kupa" }],
    drafts: [{ name: "Sárkányölő" }],
    refereeActions: [{ action: "grant" }],
  });
  expect(server.characters[0].receipts.reduce((sum, { gold }) => sum + gold, 0)).toBe(1100);
  expect([w.anna, w.bela, w.referee].filter(({ id }) => json.includes(id))).toEqual([]);
  expect(JSON.parse(await exported(w, w.guild.addMember("Új"))).servers).toEqual([]);
});

test("it says when a referee looked at their cards, and not who", async () => {
  const w = await world();
  for (const person of [w.anna, w.bela]) fund(w, person);
  for (const of of [[w.anna.id], [w.bela.id], "everyone"])
    rememberLook(w.store, { guildId: w.guild.id, userId: w.referee.id }, of);
  const json = await exported(w, w.anna);
  expect(JSON.parse(json).servers[0].looksByReferees).toEqual(
    [false, true].map((atEveryone) => ({ atEveryone, at: expect.stringMatching(/^\d{4}-/) })),
  );
  expect([w.bela, w.referee].filter(({ id }) => json.includes(id))).toEqual([]);
});

test("it gives away no seed, no rival's deck or draft offer, and no sealed roll", async () => {
  const w = await world();
  fund(w, w.anna);
  fund(w, w.bela, { cards: "Zsoldos" });
  await w.run(w.bela, "trade offer", { player: w.anna, give_gold: 777 });
  await dealOfficial(w, [[w.anna], [w.bela, ["Zsoldos"]]]);
  const meadow = w.guild.addChannel("rét");
  await w.run(w.anna, "katica new", {}, meadow);
  await w.run(w.bela, "game join", {}, meadow);
  await w.run(w.anna, "game start", {}, meadow);
  const json = await exported(w, w.anna, w.anna.dm);
  const { salt } = w.store.tables.seats(w.table().id)[1].deck;
  expect(
    [w.table().seed, w.table(meadow).seed, salt, "Zsoldos", '"gold": 777'].filter((secret) => json.includes(secret)),
  ).toEqual([]);
  const [own, shared] = JSON.parse(json).servers[0].games.map(
    ({ rolls }) => new Set(rolls.map(({ result }) => result === null)),
  );
  expect([own, shared]).toEqual([new Set([false]), new Set([true])]);
});
