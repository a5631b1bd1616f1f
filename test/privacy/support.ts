import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { controlsOf } from "../../src/sandbox/world/message.ts";
import { auditTable } from "../../src/tables/audit.ts";
import { dealByHand } from "../by-hand/support.ts";
import { DAY } from "../faults/support.ts";
import { dealOfficial, offer, refereeDoes } from "../registry/steps.ts";
import { fund } from "../registry/support.ts";
import { world } from "../support/world.ts";

/** Those of `secrets` that are anywhere in the database's bytes, or its log's. */
export function foundInFiles(path, secrets) {
  const bytes = Buffer.concat([path, `${path}-wal`].filter(existsSync).map((file) => readFileSync(file)));
  return secrets.filter((secret) => bytes.includes(secret));
}

export async function eraseSelf(w, person, where) {
  const offer = await w.run(person, "privacy erase", {}, where);
  const button = controlsOf(offer.reply).find(({ style }) => style === 4);
  return button ? w.press(person, button.label, offer.reply) : offer;
}

export function expectSound({ store }) {
  expect(checkBooks(store)).toEqual([]);
  expect(store.sqlite.pragma("foreign_key_check")).toEqual([]);
  const played = store.sqlite.prepare("select id from tables where status = 'finished' and mode = 'bot'").pluck().all();
  for (const id of played) expect(auditTable(store, store.tables.get(id)).verdict).toBe("clean");
}

/** With a fee of 100. Gives its two running games, each with a player to lose it and one to win. */
export async function knockoutOfFour(w) {
  const people = [w.anna, w.bela, w.cili, w.dani];
  await w.run(w.referee, "championship new", { name: "Kupa", kind: "base", format: "knockout", fee: 100 });
  for (const person of people) {
    fund(w, person);
    await w.run(person, "championship join");
  }
  await w.run(w.referee, "championship start");
  const games = w.channel.threads.map((thread) => {
    const seated = w.store.tables.seats(w.table(thread).id);
    const [loser, winner] = seated.map(({ userId }) => people.find(({ id }) => id === userId));
    return { thread, loser, winner };
  });
  for (const { thread, loser, winner } of games)
    for (const person of [loser, winner]) await w.run(person, "game join", {}, thread);
  return games;
}

/** Zsófia does a little of everything, and the others talk about her. */
export async function livedIn() {
  const w = await world();
  const zsofia = w.guild.addMember("Zsófia", { manageGuild: true });
  await w.run(zsofia, "roll", { sides: 6, reason: "titkos ármány" });
  await w.run(zsofia, "character new", { name: "Régivarjú" });
  await refereeDoes(w, "gold", { player: zsofia, amount: 1000, reason: "Zsófiának jár" });
  await w.run(zsofia, "character rename", { name: "Hollóasszony #77" });
  await refereeDoes(w, "grant", { player: zsofia, cards: "alappakli, Harcos, Pap" });
  fund(w, w.anna, { cards: "Börtön" });
  await w.run(zsofia, "referee grant", {
    player: w.anna,
    cards: "Tükör",
    artist: "Zsófia",
    reason: `<@${zsofia.id}> adta`,
  });
  await w.run(zsofia, "academy card", { name: "Sárkányölő" });
  await w.run(zsofia, "settings", { dms: "all" });

  await dealOfficial(w, [[zsofia, ["Harcos"]], [w.anna]]);
  await w.run(zsofia, "say", { text: "bizalmas szavak" });
  await w.run(zsofia, "draw");
  await w.run(w.anna, "say", { text: "Hollóasszonynak nem adom, Annácska megmondta" });
  await w.run(w.anna, "game resign");
  await w.wait(4 * DAY);

  await dealByHand(w, [zsofia, w.bela]);
  await w.run(zsofia, "roll", { sides: 27, reason: "laphúzás reszkető kézzel" });
  for (const person of [zsofia, w.bela]) await w.run(person, "game end", { winner: w.bela });

  await w.run(w.referee, "championship new", { name: "Kupa", kind: "base", format: "knockout" });
  for (const person of [zsofia, w.bela]) await w.run(person, "championship join");
  await w.run(w.referee, "championship start");
  const thread = w.channel.threads.at(-1);
  for (const person of [zsofia, w.bela]) await w.run(person, "game join", {}, thread);
  await w.run(w.bela, "game resign", {}, thread);

  await offer(w, w.anna, { player: zsofia, give_gold: 5 });
  await w.run(w.cili, "game new", { judge: w.dani, starter: zsofia });
  await w.run(zsofia, "game join");
  await w.run(zsofia, "away", { days: 2 });
  const secrets = [
    zsofia.id,
    zsofia.dm.id,
    "Zsófi",
    "Régivarj",
    "Hollóasszony",
    "ármány",
    "bizalmas",
    "reszkető",
    "Sárkányölő",
  ];
  return { w, zsofia, secrets };
}
