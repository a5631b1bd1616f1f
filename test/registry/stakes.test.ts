import { expect, test } from "vitest";
import { cheapestFirst, copyNames, readCards } from "../../src/features/registry/goods.ts";
import { paymentsOf } from "../../src/games/negyvenes/outcome.ts";
import { teamsInRotation } from "../../src/games/negyvenes/teams.ts";
import { phrase } from "../../src/lib/text/phrase.ts";
import { abandon } from "../../src/tables/ending.ts";
import { dealStacked } from "../support/stacked.ts";
import { catalogue } from "../support/standard.ts";
import { controlsOf, textOf } from "../support/world.ts";
import {
  buy,
  DAY,
  dealOfficial,
  dmsOf,
  MINUTE,
  offer,
  orderWith,
  postWith,
  refereeDoes,
  registryWorld,
  seatOfficial,
  settleUp,
  shown,
  snapshot,
  trade,
} from "./steps.ts";
import { belongings, fund } from "./support.ts";

async function players(belasCards = "Harcos, Börtön, Tükör") {
  const w = await registryWorld();
  fund(w, w.anna, { gold: 100 });
  fund(w, w.bela, { gold: 100, cards: belasCards });
  fund(w, w.cili, { gold: 100 });
  return w;
}

/** Béla has lost 100 gold to Anna, and has yet to choose a card. */
async function belaLost(specials = ["Harcos", "Börtön", "Tükör"]) {
  const w = await players();
  await dealOfficial(w, [[w.anna], [w.bela, specials]]);
  await w.run(w.bela, "game resign");
  return w;
}

test.each([
  ["every loser pays the winner", 3, 0, { winners: [1], tied: [] }, [], "0→1 2→1"],
  ["a tie pays nothing", 3, 0, { winners: [], tied: [1, 2] }, [], ""],
  ["in a tie the resigned pay the first of the tied", 4, 0, { winners: [], tied: [2, 3] }, [0], "0→2"],
  ["teams pay place by place", 6, 3, { winners: [1, 4], tied: [] }, [], "0→1 2→1 3→4 5→4"],
  ["in a tie a team that resigned pays the first tied team", 6, 3, { winners: [], tied: [1, 2, 4, 5] }, [3], "0→1 3→4"],
])("%s", (_, seats, teams, result, resigned, expected) => {
  const seated = Array.from({ length: seats }, (_, seat) => ({ resigned: resigned.includes(seat) }));
  const payments = paymentsOf({ setup: { teams: teamsInRotation(seats, teams) }, players: seated, result });
  expect(payments.map(({ loser, winner }) => `${loser}→${winner}`).join(" ")).toBe(expected);
});

test("on a time-out the cheapest goes first, and the rarest last", () => {
  const cards = readCards(catalogue, "Méreg, Tükör, Halál, Zsoldos, Mulatság #1, Mulatság #8, 20").sort(
    cheapestFirst(catalogue),
  );
  expect(copyNames(cards)).toBe("Mulatság #8, Mulatság #1, 20, Zsoldos, Halál, Tükör, Méreg");
});

test("the stake shows in the lobby, and whoever sits down is checked copy by copy", async () => {
  const w = await players("Harcos");
  const refusal = async (person, command, values) => (await w.run(person, command, values)).text;
  expect(await refusal(w.dani, "game new", { kind: "official" })).toContain("needs a character");
  expect(await refusal(w.anna, "game new", { kind: "official", stake: 101 })).toContain("101 gold is needed");
  expect(w.channel.history).toEqual([]);

  await w.run(w.anna, "game new", { kind: "official", stake: 100 });
  expect(textOf(w.board())).toContain("each loser pays 100 gold");
  fund(w, w.dani, { baseDeck: false });
  expect(await refusal(w.dani, "game join")).toContain("one alappakli is missing");
  expect(await refusal(w.bela, "deck submit", { order: orderWith("Harcos", "Harcos") })).toContain(
    "one Harcos is missing",
  );
  expect(await refusal(w.bela, "deck submit", { order: orderWith("Halál") })).toContain("one Halál is missing");
  await refereeDoes(w, "grant", { player: w.bela, cards: "Halál" });
  expect(await refusal(w.bela, "deck submit", { order: orderWith("Halál") })).toContain("✅");
  expect(await refusal(w.bela, "deck ranks", { ranks: "Pap" })).toContain("one Pap is missing");
  expect(await refusal(w.bela, "deck submit", { order: orderWith("Bolond") })).toContain("one Bolond is missing");

  const [menu] = controlsOf((await w.press(w.bela, "Deck builder")).reply);
  expect(menu.options.map(({ label }) => label)).toEqual(["Harcos", "1"]);
  expect(w.story()).not.toMatch(/Harcos|Halál|Pap|Dani/);
});

test("a check that fails at the start names the card to its owner alone", async () => {
  const w = await players();
  await seatOfficial(w, [[w.anna], [w.bela, ["Tükör"]]]);
  await trade(w, w.bela, { player: w.cili, give: "Tükör" });
  const before = snapshot(w.store);
  expect((await w.press(w.anna, "Start")).text).toMatch(/^Not ready yet: Béla\./);
  expect((await w.press(w.bela, "Start")).text).toContain("one Tükör is missing");
  expect(snapshot(w.store)).toEqual(before);
  expect(JSON.stringify(w.anna.received)).not.toContain("Tükör");
});

test("what is staked cannot be spent, traded, taken or seated again until a void frees it", async () => {
  const w = await players();
  const other = w.guild.addChannel("másik");
  const early = await w.run(w.bela, "shop", { card: "Mulatság" });
  await seatOfficial(w, [[w.cili], [w.bela]], { stake: 0 }, other);
  await dealOfficial(w, [[w.anna], [w.bela, ["Harcos"]]]);

  // Béla waits in a lobby, so a refusal that shows his purse is logged as a look.
  const holdings = () => snapshot(w.store, ["interventions"]);
  const before = holdings();
  expect((await w.press(w.bela, "Buy", early.reply)).text).toContain("100 of it is held");
  expect(shown(await offer(w, w.bela, { player: w.cili, give: "Harcos" }))).toContain("Harcos #1 is held at table 2");
  expect((await refereeDoes(w, "gold", { player: w.bela, amount: -1 })).text).toContain("held");
  expect((await refereeDoes(w, "take", { player: w.bela, cards: "Harcos" })).text).toContain("held");
  expect((await w.run(w.bela, "game start", {}, other)).text).toContain("alappakli is held at table 2");
  expect(holdings()).toEqual(before);
  expect(shown(await w.run(w.bela, "collection"))).toMatch(/Harcos #1.*🔒 table 2/);
  expect((await w.run(w.referee, "referee collection", { player: w.bela })).text).not.toContain("🔒");

  w.channel.delete();
  await refereeDoes(w, "void", { game: 2 }, other);
  await w.run(w.cili, "game start", {}, other);
  expect(w.table(other).status).toBe("running");
  expect(belongings(w, w.bela).gold).toBe(100);
});

test("a table that is given up without a referee frees what it holds", async () => {
  const w = await players();
  await dealOfficial(w, [[w.anna], [w.bela, ["Harcos"]]]);
  const { id } = w.table();
  w.store.transaction(() => abandon(w.store, w.table(), "void", phrase("table.notice.idle")));
  expect(w.store.copies.heldAt(id)).toEqual([]);
});

test("the loser chooses once, and only from the deck that they brought", async () => {
  const w = await belaLost(["Harcos", "Tükör"]);
  expect((await settleUp(w, w.cili)).text).not.toContain("Harcos");
  expect(controlsOf((await settleUp(w, w.anna)).reply)).toEqual([]);
  expect((await offer(w, w.bela, { player: w.cili, give: "Harcos" })).text).toContain(
    "held until table 1 is settled up",
  );
  const { reply } = await settleUp(w, w.bela);
  expect(w.labels(reply)).toEqual(["Harcos #1", "Tükör #1"]);
  for (const card of ["Tükör", "Tükör", "Harcos"]) await w.press(w.bela, card, reply, { stale: true });
  expect(belongings(w, w.anna)).toEqual({ gold: 200, cards: ["alappakli", "Tükör #1"] });
  expect(belongings(w, w.bela)).toEqual({ gold: 0, cards: ["alappakli", "Börtön #1", "Harcos #1"] });
  expect(dmsOf(w.anna)).toContain("Stake (table 1): +Tükör #1");
});

test("a silent loser is reminded, is given time after an outage, and then loses their cheapest card", async () => {
  const w = await belaLost();
  await w.restart(DAY);
  await w.wait(4 * MINUTE);
  await w.wait(1000);
  const reminders = w.channel.history.filter((message) => textOf(message).includes("yet to settle up"));
  expect(reminders.map(({ pings }) => pings)).toEqual([[w.bela.id]]);
  expect(belongings(w, w.anna).cards).toEqual(["alappakli"]);
  await w.wait(MINUTE);
  expect(belongings(w, w.anna).cards).toEqual(["alappakli", "Börtön #1"]);
});

test.each(["collection", "DM"])("with the channel gone, the loser settles up from their %s", async (place) => {
  const w = await belaLost();
  const other = w.guild.addChannel("másik");
  w.channel.delete();
  const prompt =
    place === "DM" ? postWith(w, "Settle up", w.bela.dm) : (await w.run(w.bela, "collection", {}, other)).reply;
  const choice = await w.press(w.bela, "Settle up", prompt);
  await w.press(w.bela, "Harcos", choice.reply);
  expect(belongings(w, w.anna).cards).toContain("Harcos #1");
});

test.each(["settles up", "stays silent"])(
  "the channel cannot tell what a loser who %s had brought",
  async (conduct) => {
    const seenWith = async (specials) => {
      const w = await belaLost(specials);
      expect((await w.press(w.bela, "Rematch")).text).toContain("settle up at table 1 first");
      if (conduct === "settles up") {
        const { reply } = await settleUp(w, w.bela);
        if (specials.length > 0) await w.press(w.bela, specials[0], reply);
      }
      for (const minutes of [4, 2]) await w.wait(minutes * MINUTE);
      expect(belongings(w, w.anna).cards.length).toBe(specials.length > 0 ? 2 : 1);
      return w.channel.history.map((message) =>
        JSON.stringify([textOf(message), controlsOf(message), message.pings.length]).replace(/[0-9a-f]{10,}/g, "…"),
      );
    };
    const withNone = await seenWith([]);
    expect(await seenWith(["Tükör"])).toEqual(withNone);
    expect(await seenWith(["Harcos", "Börtön"])).toEqual(withNone);
  },
);

test("a rank goes before any card of the deck, and a single one without asking", async () => {
  const w = await players("Mulatság, Pap");
  await dealOfficial(w, [[w.anna], [w.bela, ["Mulatság"], "Pap"]]);
  await refereeDoes(w, "remove", { player: w.bela });
  expect(belongings(w, w.anna).cards).toEqual(["alappakli", "Pap #1"]);
  expect(postWith(w, "Settle up").pings).toEqual([]);
});

test("in a tie only the player who resigned pays", async () => {
  const w = await players();
  await dealStacked(
    w,
    [
      [w.anna, "1 2"],
      [w.bela, "1 2"],
      [w.cili, "3 4"],
    ],
    { kind: "official", stake: 30 },
  );
  await w.run(w.cili, "game resign");
  for (const person of [w.anna, w.bela]) await w.run(person, "pass");
  expect([w.anna, w.bela, w.cili].map((person) => belongings(w, person).gold)).toEqual([130, 100, 70]);
});

test("after an audit that is not clean nobody pays, and nothing stays held", async () => {
  const w = await players();
  await dealOfficial(w, [[w.anna], [w.bela, ["Harcos"]]]);
  const [, seat] = w.store.tables.seats(w.table().id);
  w.store.tables.updateSeat(seat, { deck: { ...seat.deck, salt: "0".repeat(32) } });
  await w.run(w.bela, "game resign");
  expect(w.story()).toContain("audit was not clean, so nobody pays");
  expect(belongings(w, w.bela).gold).toBe(100);
  expect(w.store.copies.heldAt(w.table().id)).toEqual([]);
});

test("a reversal is refused whole while the prize is spent, traded or held", async () => {
  const w = await belaLost();
  await w.press(w.bela, "Harcos", (await settleUp(w, w.bela)).reply);
  const obstacle = async () => {
    const before = snapshot(w.store, ["interventions"]);
    const answer = await refereeDoes(w, "reverse", { game: 1 });
    expect(snapshot(w.store, ["interventions"])).toEqual(before);
    return shown(answer);
  };
  await dealOfficial(w, [[w.anna, ["Harcos"]], [w.cili]], { stake: 0 });
  expect(await obstacle()).toContain("Anna’s cards are held while they play at table 2");
  await refereeDoes(w, "void");
  await trade(w, w.anna, { player: w.cili, give: "Harcos" });
  await buy(w, w.anna, "Tolvaj");
  expect(await obstacle()).toContain("Anna: 100 gold is needed, but there is only 50; Harcos #1 has changed hands");

  await trade(w, w.cili, { player: w.anna, give: "Harcos", give_gold: 50 });
  expect(shown(await refereeDoes(w, "reverse", { game: 1 }))).toMatch(/Béla.*Harcos #1/);
  expect(belongings(w, w.bela)).toEqual({ gold: 100, cards: ["alappakli", "Börtön #1", "Harcos #1", "Tükör #1"] });
  expect((await refereeDoes(w, "reverse", { game: 1 })).text).toContain("no settlement");
  expect((await w.run(w.bela, "character show")).text).toContain("1 lost");
  expect(w.story()).not.toContain("Harcos");
});

test("a reversal before the loser has chosen forgives the card", async () => {
  const w = await belaLost();
  const { reply } = await settleUp(w, w.bela);
  await refereeDoes(w, "reverse", { game: 1 });
  expect((await w.press(w.bela, "Harcos", reply)).text).toContain("100 gold came back");
  await w.wait(DAY);
  expect(belongings(w, w.anna)).toEqual({ gold: 100, cards: ["alappakli"] });
});

test("eight players with the longest names settle, and a deck of 27 special cards can be chosen from", async () => {
  const w = await registryWorld();
  const specials = [
    "15",
    "20",
    "Mulatság",
    "Börtön",
    "Tolvaj",
    "Kaszás",
    "Bolond",
    "Harcos",
    "Zsoldos",
    "Tükör",
    "Besúgó",
    "Élet",
    "Orgyilkos",
  ];
  const people = Array.from({ length: 8 }, (_, index) => w.guild.addMember(`Tag ${index}`));
  for (const [index, person] of people.entries()) fund(w, person, { name: `${"*".repeat(31)}x #99999${index}` });
  for (const card of specials) await refereeDoes(w, "grant", { player: people[1], cards: `2x ${card}` });
  await refereeDoes(w, "grant", { player: people[1], cards: "Méreg" });
  await dealOfficial(
    w,
    people.map((person, seat) => [person, seat === 1 ? [...specials, ...specials, "Méreg"] : []]),
  );
  for (const person of people.slice(1)) await w.run(person, "game resign");
  expect(postWith(w, "Settle up").pings).toHaveLength(7);
  await w.pick(people[1], (await settleUp(w, people[1])).reply, "Méreg #1");
  expect(belongings(w, people[0])).toEqual({ gold: 1700, cards: ["alappakli", "Méreg #1"] });
}, 30_000);
