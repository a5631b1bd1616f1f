import { expect, test } from "vitest";
import { buy, dmsOf, refereeDoes, registryWorld, shown, snapshot, trade } from "./steps.ts";
import { belongings, fund } from "./support.ts";

test("a shop copy takes the lowest free serial and the referee's signatures", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { cards: "Harcos #1, Harcos #3" });
  expect(shown(await buy(w, w.anna, "Harcos"))).toContain("**Harcos #2** · artist: KLA · designer: KLA");
  await w.run(w.referee, "referee makers", { card: "harcos", artist: "Daidalos" });
  const picked = await w.pick(w.anna, (await w.run(w.anna, "shop")).reply, "Harcos");
  expect(shown(await w.press(w.anna, "Buy", picked.reply))).toContain(
    "**Harcos #4** · artist: Daidalos · designer: KLA",
  );
  expect(belongings(w, w.anna).gold).toBe(600);
  expect(w.channel.history).toEqual([]);
});

test("a double press buys once, also across a restart", async () => {
  const w = await registryWorld();
  fund(w, w.anna);
  const { reply } = await w.run(w.anna, "shop", { card: "Bolond" });
  const press = () => w.press(w.anna, "Buy", reply, { stale: true });
  await Promise.all([press(), press()]);
  await w.restart();
  expect((await press()).text).toContain("bought that already");
  expect(belongings(w, w.anna)).toEqual({ gold: 800, cards: ["alappakli", "Bolond #1"] });
});

test("too little gold, a rare card or a sold-out one changes nothing, and the shop never counts", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { gold: 349 });
  const untouched = (await w.run(w.anna, "shop")).text;
  fund(w, w.bela, { cards: "9x Császárnő, Méreg" });
  for (let tens = 0; tens < 9; tens += 1) await refereeDoes(w, "grant", { player: w.bela, cards: "10x Császárnő" });
  expect((await w.run(w.anna, "shop")).text).toBe(untouched);
  const late = await w.run(w.anna, "shop", { card: "Császárnő" });
  await buy(w, w.bela, "Császárnő");

  const before = snapshot(w.store, ["interventions"]);
  expect((await w.press(w.anna, "Buy", late.reply)).text).toContain("sold out");
  expect((await w.run(w.anna, "shop")).text).toContain("~~Császárnő~~ · 300 gold · sold out");
  expect((await w.run(w.anna, "shop", { card: "Császár" })).text).toContain(
    "350 gold is needed, but there is only 349",
  );
  expect((await w.run(w.anna, "shop", { card: "Tükör" })).text).toContain("only a referee");
  expect((await w.run(w.cili, "shop", { card: "Bolond" })).text).toContain("no character");
  expect((await refereeDoes(w, "grant", { player: w.anna, cards: "Bolond, Méreg" })).text).toContain("sold out");
  expect((await refereeDoes(w, "sell", { player: w.anna, cards: "Pap", price: 350 })).text).toContain(
    "350 gold is needed",
  );
  expect((await refereeDoes(w, "gold", { player: w.anna, amount: -350 })).text).toContain("350 gold is needed");
  expect((await refereeDoes(w, "gold", { player: w.anna, amount: 0 })).text).toContain("no card and no gold");
  expect((await refereeDoes(w, "gold", { player: w.anna, amount: 5, reason: "\u200b" })).text).toContain("reason");
  expect(snapshot(w.store, ["interventions"])).toEqual(before);
});

test("an unissued copy and a forged one get the same answer, which names no owner", async () => {
  const w = await registryWorld();
  const ask = async (artist) => shown(await w.run(w.cili, "genuine", { card: "tukor", serial: 7, artist }));
  const unissued = await ask("KLA");
  fund(w, w.anna);
  await refereeDoes(w, "grant", { player: w.anna, cards: "Tükör #7", artist: "Kéz Ernő" });
  expect(await ask("KLA")).toBe(unissued);
  expect(await ask("kez erno")).toBe("✅ Genuine: **Tükör #7**, drawn by kez erno.");
  await refereeDoes(w, "take", { player: w.anna, cards: "Tükör" });
  expect(await ask("Kéz Ernő")).toContain("no such copy");
});

test("a grant is reversed whole or not at all, and only once", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { gold: 0 });
  fund(w, w.bela);
  const receiptOf = async (command, values) =>
    Number(/number (\d+)/.exec((await refereeDoes(w, command, { player: w.anna, ...values })).text)[1]);
  const reverse = async (receipt) => shown(await refereeDoes(w, "reverse", { receipt }));
  const gold = await receiptOf("gold", { amount: 500 });
  const sale = await receiptOf("sell", { cards: "Pap, Halál", price: 400 });
  expect(dmsOf(w.anna)).toContain("Bought from a referee: +Pap #1; +Halál; −400 gold");
  await trade(w, w.anna, { player: w.bela, give: "Pap" });

  const before = snapshot(w.store, ["interventions"]);
  expect(await reverse(gold)).toContain("Anna: 500 gold is needed, but there is only 100");
  expect(await reverse(sale)).toContain("Pap #1 has changed hands");
  expect(await reverse(sale + 1)).toContain("purchases and trades cannot be");
  expect(snapshot(w.store, ["interventions"])).toEqual(before);

  await trade(w, w.bela, { player: w.anna, give: "Pap" });
  await reverse(sale);
  expect(await reverse(sale)).toContain("reversed already");
  await reverse(gold);
  expect(belongings(w, w.anna)).toEqual({ gold: 0, cards: ["alappakli"] });

  await receiptOf("grant", { cards: "Méreg" });
  const taken = await receiptOf("take", { cards: "Méreg" });
  await refereeDoes(w, "grant", { player: w.bela, cards: "Méreg" });
  expect(await reverse(taken)).toContain("Méreg #1 has been issued again");
});

test("a collection too long for a message comes whole as a file", async () => {
  const w = await registryWorld();
  fund(w, w.anna);
  for (let tens = 0; tens < 8; tens += 1) await refereeDoes(w, "grant", { player: w.anna, cards: "10x Börtön" });
  expect(w.file(await w.run(w.anna, "collection"), ".txt")).toContain("🃏 Börtön #80 · artist: KLA");
});
