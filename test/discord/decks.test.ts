import { expect, test } from "vitest";
import { fingerprintOf } from "../../src/engine/dice.ts";
import { keptDeck } from "../support/kept-decks.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const ORDER = "1,2,3,4,5,6,7,8,9,10,H,K,D,V,1,2,3,4,5,6,7,8,9,10,K,D,V";
const CLEAN = ORDER.split(",").map((card) => ({ H: "Halál", K: "Király", D: "Dáma", V: "Vadász" })[card] ?? card);

const deckOf = (w, person, where = w.channel) =>
  w.store.tables.seats(w.table(where).id).find(({ userId }) => userId === person.id)?.deck;

test("an order comes by form, by command in the channel or a DM, or as a plain DM, and gets a private receipt", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  await w.run(w.dani, "game join");
  const receipts = [
    [
      w.bela,
      await w.fill(w.bela, await w.press(w.bela, "Join with my order"), ORDER.replaceAll(",", "\n").toLowerCase()),
    ],
    [w.cili, await w.run(w.cili, "deck submit", { order: ORDER.replace("9", "9-es").replace("V", "Bubi") })],
    [w.dani, await w.run(w.dani, "deck submit", { order: `${ORDER};` }, w.dani.dm)],
    [w.anna, await w.dm(w.anna, ORDER.replace("H", "Joker"))],
  ];
  for (const [person, { reply, text }] of receipts) {
    const { order, salt, fingerprint } = deckOf(w, person);
    expect(order).toEqual(CLEAN);
    expect(fingerprint).toBe(fingerprintOf(salt, CLEAN));
    expect(text).toContain(fingerprint);
    expect(textOf(w.board())).toContain(fingerprint.slice(0, 16));
    expect(reply.onlyFor === person.id || reply.channelId === person.dm.id).toBe(true);
  }
  expect(w.story()).not.toContain("Halál");
  expect((await w.run(w.bela, "deck show")).text).toContain(CLEAN.join(", "));

  await w.press(w.anna, "Start");
  expect(w.story().split("🎲")[0]).toContain(deckOf(w, w.dani).fingerprint);
  expect((await w.run(w.bela, "deck submit", { order: ORDER })).text).toContain("already been dealt");
});

test.each([
  [ORDER.replace(",D", ""), "26 cards instead of 27; one Dáma is missing"],
  [ORDER.replace("H", "7"), "one 7 too many; one Halál is missing"],
  [ORDER.replace("H", "Tolvaj"), "Tolvaj is not in the base deck"],
  [ORDER.replace("H", "Pap"), "Pap is a rank card"],
  [
    ORDER.replace("H", "Hallál").replace("K", "Kiráj"),
    "“Hallál” (the nearest is “Halál”); unknown card “Kiráj” (the nearest is “Király”)",
  ],
])("a wrong deck is told exactly what is wrong, and changes nothing: %#", async (order, cause) => {
  const w = await world();
  await w.run(w.anna, "game new");
  const before = deckOf(w, w.anna);
  for (const person of [w.anna, w.bela]) {
    const { reply, text } = await w.run(person, "deck submit", { order });
    expect([text, reply.onlyFor]).toEqual([expect.stringContaining(cause), person.id]);
  }
  expect([deckOf(w, w.anna), deckOf(w, w.bela)]).toEqual([before, undefined]);
});

test("a DM with no lobby says what to do, and with several it asks which", async () => {
  const w = await world();
  expect((await w.dm(w.anna, ORDER)).text).toContain("/home");
  await w.run(w.anna, "game new");
  const second = w.guild.addChannel("másik");
  await w.run(w.anna, "game new", {}, second);
  const before = deckOf(w, w.anna);

  const { reply } = await w.dm(w.anna, ORDER);
  await w.restart();
  expect((await w.pick(w.anna, reply, "2. Negyvenes · table 2")).text).toContain(`<#${second.id}>`);
  expect([deckOf(w, w.anna, second).order, deckOf(w, w.anna)]).toEqual([CLEAN, before]);
});

test("the builder puts X in for Y, shows nothing in public, and keeps the deck for next time", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { kind: "friendly" });
  const lobby = w.board();
  let builder = (await w.press(w.anna, "Deck builder")).reply;
  for (const [added, removed] of [
    ["Méreg", "1"],
    ["20", "Dáma"],
    ["Halál", "1"],
  ]) {
    builder = (await w.pick(w.anna, (await w.pick(w.anna, builder, added)).reply, removed)).reply;
  }
  expect(textOf(builder)).toMatch(/In: 20, Halál, Méreg\n.*Out: 1, 1, Dáma/);
  expect(controlsOf(builder)[0].options.map(({ label }) => label)).not.toContain("Méreg");
  expect(w.board()).toEqual(lobby);
  await w.pick(w.anna, (await w.press(w.anna, "Ranks")).reply, "Pap", "Bárd");

  expect((await w.press(w.anna, "Play with this", builder)).text).toMatch(
    /special cards: 20, Halál, Méreg\nYour ranks: Bárd, Pap/,
  );
  await w.run(w.bela, "game join");
  expect(w.story()).toContain("Bárd, Pap");
  expect(w.story()).not.toContain("Méreg");
  await w.run(w.bela, "game start");
  expect(textOf(w.board())).toContain("Ranks: Bárd, Pap");

  await w.restart();
  const [friendly, base] = ["baráti", "alap"].map((name) => w.guild.addChannel(name));
  await w.run(w.anna, "game new", { kind: "friendly" }, friendly);
  await w.run(w.anna, "game new", {}, base);
  expect(deckOf(w, w.anna, friendly)).toMatchObject({
    order: expect.arrayContaining(["Méreg"]),
    ranks: ["Bárd", "Pap"],
  });
  expect(deckOf(w, w.anna, base)).toMatchObject({ order: expect.not.arrayContaining(["Méreg"]), ranks: [] });
});

test("a builder's choice that is sent twice acts once", async () => {
  const w = await world();
  const { reply } = await w.pick(w.anna, (await w.run(w.anna, "deck build")).reply, "Harcos");
  const [{ custom_id: id }] = controlsOf(reply);
  for (const _ of [1, 2]) await w.settled(w.anna.select(reply, id, ["1"], { stale: true }));
  expect(keptDeck(w, w.anna).cards.filter((card) => card === "Harcos")).toHaveLength(1);
});

test("ranks are at most three, all different, and not for a base table", async () => {
  const w = await world();
  expect((await w.run(w.anna, "deck ranks", { ranks: "Pap Bárd Koldus Vándor" })).text).toContain("4 ranks");
  expect((await w.run(w.anna, "deck ranks", { ranks: "Pap, pap" })).text).toContain("Pap is there twice");
  await w.run(w.anna, "game new");
  expect((await w.run(w.anna, "deck submit", { order: ORDER, ranks: "Pap" })).text).toContain("no rank cards");
  expect(keptDeck(w, w.anna).ranks).toEqual([]);
});
