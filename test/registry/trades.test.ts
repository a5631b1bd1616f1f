import { expect, test } from "vitest";
import { textOf } from "../support/world.ts";
import { buy, DAY, offer, postWith, registryWorld, shown, snapshot, trade, viewOffer } from "./steps.ts";
import { belongings, fund } from "./support.ts";

async function traders(options) {
  const w = await registryWorld(options);
  fund(w, w.anna, { gold: 300, cards: "Harcos #4, Harcos #9" });
  fund(w, w.bela, { gold: 300, cards: "Tükör" });
  return w;
}

test("both sides confirm the same copies, double presses act once, and the channel sees no terms", async () => {
  const w = await traders({ dmsClosed: true });
  const draft = await w.run(w.anna, "trade offer", { player: w.bela, give: "Harcos", give_gold: 123, get: "Tükör" });
  expect((await w.run(w.bela, "trade list")).text).toContain("no offers");
  await Promise.all([1, 2].map(() => w.press(w.anna, "Confirm", draft.reply, { stale: true })));
  expect(w.channel.history.map(({ pings }) => pings)).toEqual([[w.bela.id]]);
  expect((await viewOffer(w, w.cili)).text).toBe("That offer is not for you.");

  await w.restart();
  const terms = await viewOffer(w, w.bela);
  expect(shown(terms)).toContain("You give: Tükör\nYou get: Harcos #9, 123 gold");
  await Promise.all([1, 2].map(() => w.press(w.bela, "Accept", terms.reply, { stale: true })));
  expect(belongings(w, w.anna)).toEqual({ gold: 177, cards: ["alappakli", "Harcos #4", "Tükör #1"] });
  expect(belongings(w, w.bela)).toEqual({ gold: 423, cards: ["alappakli", "Harcos #9"] });
  expect(w.story()).not.toMatch(/Harcos|Tükör|gold|done/);
  expect((await viewOffer(w, w.anna)).text).toContain("trade is done");
});

test("an offer can be answered from a DM", async () => {
  const w = await traders();
  await offer(w, w.anna, { player: w.bela, give_gold: 5 });
  const terms = await w.press(w.bela, "View", w.bela.sees(w.bela.dm).at(-1));
  expect((await w.press(w.bela, "Accept", terms.reply)).text).toContain("trade is done");
  expect(belongings(w, w.bela).gold).toBe(305);
});

test("only the side that lacks something is told, and nothing moves", async () => {
  const w = await traders();
  const before = snapshot(w.store);
  expect((await offer(w, w.anna, { player: w.bela, give: "Pap" })).text).toContain("one Pap is missing");
  expect(w.bela.received).toEqual([]);

  await offer(w, w.anna, { player: w.bela, give: "Harcos", get: "Tükör, Méreg", get_gold: 301 });
  const seenByAnna = w.anna.received.length;
  const refusal = await w.press(w.bela, "Accept", (await viewOffer(w, w.bela)).reply);
  expect(refusal.text).toContain("301 gold is needed, but there is only 300; one Méreg is missing");
  expect(w.anna.received.length).toBe(seenByAnna);
  expect((await viewOffer(w, w.anna)).text).toContain("waiting for their answer");
  expect(snapshot(w.store)).toEqual(before);
});

test.each(["Tükör", "Méreg"])("an offer made to fail does not show whether the partner has a %s", async (get) => {
  const w = await traders();
  await offer(w, w.anna, { player: w.bela, give_gold: 300, get });
  await buy(w, w.anna, "Mulatság");
  expect((await viewOffer(w, w.anna)).text).toContain("would fall through");
  const answer = await w.press(w.bela, "Accept", (await viewOffer(w, w.bela)).reply);
  expect(answer.text).toMatch(/The offer no longer stands\.$/);
  expect((await viewOffer(w, w.anna)).text).toMatch(/what you offered was gone or held\.$/);
  expect(belongings(w, w.bela)).toEqual({ gold: 300, cards: ["alappakli", "Tükör #1"] });
});

test("one copy offered to two people goes to the first who accepts", async () => {
  const w = await traders();
  fund(w, w.cili);
  await offer(w, w.anna, { player: w.bela, give: "Harcos #4" });
  const late = await viewOffer(w, w.bela);
  await trade(w, w.anna, { player: w.cili, give: "Harcos #4" });
  expect((await w.press(w.bela, "Accept", late.reply)).text).toContain("no longer stands");
  expect(belongings(w, w.cili).cards).toContain("Harcos #4");
});

test("a withdrawn or declined offer cannot be accepted with an old button", async () => {
  const w = await traders();
  const sent = await offer(w, w.anna, { player: w.bela, give_gold: 1 });
  const first = await viewOffer(w, w.bela);
  await w.press(w.anna, "Withdraw", sent.reply);
  expect((await w.press(w.bela, "Accept", first.reply)).text).toContain("no longer stands");

  await offer(w, w.anna, { player: w.bela, give_gold: 2 });
  const second = await w.pick(w.bela, (await w.run(w.bela, "trade list")).reply, "Béla ⇄ Anna");
  await w.press(w.bela, "Decline", second.reply);
  expect(textOf(postWith(w, "View"))).toContain("has answered");
  expect((await w.press(w.bela, "Accept", second.reply, { stale: true })).text).toContain("declined");
  expect(belongings(w, w.bela).gold).toBe(300);
});

test("an offer runs out after three days, but not while the bot is down", async () => {
  const w = await traders();
  await offer(w, w.anna, { player: w.bela, give_gold: 1 });
  await w.restart(5 * DAY);
  await w.wait(2.9 * DAY);
  const terms = await viewOffer(w, w.bela);
  expect(terms.text).toContain("waiting for your answer");
  await w.wait(0.2 * DAY);
  expect((await w.press(w.bela, "Accept", terms.reply)).text).toContain("run out");
});

test("empty offers, offers to oneself and a sixth open one are refused", async () => {
  const w = await traders();
  expect((await w.run(w.anna, "trade offer", { player: w.bela })).text).toContain("Say what");
  expect((await w.run(w.anna, "trade offer", { player: w.anna, give_gold: 1 })).text).toContain("yourself");
  for (let sent = 0; sent < 5; sent += 1) await offer(w, w.anna, { player: w.bela, give_gold: 1 });
  expect((await offer(w, w.anna, { player: w.bela, give_gold: 1 })).text).toContain("at most 5");
});

test("a new draft leaves nothing of those that were never sent, and their buttons say so", async () => {
  const w = await traders();
  const draft = (gold) => w.run(w.anna, "trade offer", { player: w.bela, give_gold: gold });
  await offer(w, w.anna, { player: w.bela, give_gold: 1 });
  await draft(2);
  await w.wait(4 * DAY);
  const replaced = await draft(3);
  await draft(4);
  expect(w.store.sqlite.prepare("select status from trades").pluck().all()).toEqual(["expired", "draft"]);
  expect((await w.press(w.anna, "Confirm", replaced.reply)).text).toBe("That offer no longer exists.");
});
