import { describe, expect, test } from "vitest";
import { lastDm, ORDER } from "../faults/support.ts";
import { fund } from "../registry/support.ts";
import { keptDeck } from "../support/kept-decks.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const seats = (w, where) => w.store.tables.seats(w.table(where).id);
const deckOf = (w, person, where) => seats(w, where).find(({ userId }) => userId === person.id).deck;

describe("ranks at an official table", () => {
  async function againstPestis(options = {}) {
    const w = await world();
    fund(w, w.anna);
    fund(w, w.bela, { cards: "Pestis, Bárd" });
    await w.run(w.anna, "game new", { kind: "official", ...options });
    const emptyLobby = w.board();
    await w.run(w.bela, "deck ranks", { ranks: "Pestis" });
    await w.run(w.bela, "game join");
    return { w, emptyLobby };
  }

  test("show in the lobby, and Start asks once whoever has not seen them, who may leave for free", async () => {
    const { w } = await againstPestis();
    expect(textOf(w.board())).toMatch(/no gold, but each loser gives up.*Béla.*\n🎖️ Pestis/s);
    expect((await w.press(w.bela, "Start")).text).toContain("as it now is: Anna");
    await w.run(w.bela, "game start");
    const asks = w.channel.history.filter(({ pings }) => pings.includes(w.anna.id));
    expect([w.table().status, asks.length]).toEqual(["lobby", 1]);
    await w.press(w.anna, "Leave", asks[0]);
    expect(seats(w).map(({ name }) => name)).toEqual(["Béla"]);
  });

  test("count as seen only as the pressed message showed them", async () => {
    const { w } = await againstPestis({ pace: "slow" });
    await w.run(w.bela, "game start");
    const asked = w.anna.sees(w.anna.dm).at(-1);
    await w.run(w.bela, "deck ranks", { ranks: "Pestis, Bárd" });
    await w.press(w.anna, "Accept", asked);
    expect(w.table().status).toBe("lobby");
    await w.press(
      w.anna,
      "Accept",
      w.anna.sees(w.anna.dm).findLast(({ content }) => content.includes("Bárd")),
    );
    expect(w.table().status).toBe("running");
  });
});

describe("nothing is dropped in silence", () => {
  async function building(w, where = w.channel) {
    const added = await w.pick(w.anna, (await w.run(w.anna, "deck build", {}, where)).reply, "Harcos");
    return (await w.pick(w.anna, added.reply, "1")).reply;
  }

  test("one's own order is shuffled away only on a second press", async () => {
    const w = await world();
    await w.run(w.anna, "game new", { kind: "friendly" });
    expect((await w.run(w.anna, "deck submit", { order: ORDER })).text).toContain("your own order");
    const own = deckOf(w, w.anna).order;
    const asked = await w.press(w.anna, "Play with this", await building(w));
    expect([asked.text, deckOf(w, w.anna).order]).toEqual([expect.stringContaining("order is lost"), own]);
    expect((await w.press(w.anna, "Shuffle", asked.reply)).text).toContain("the bot has shuffled");
    expect(deckOf(w, w.anna).order).toContain("Harcos");
  });

  test.each([false, true])("the builder's work is dealt, or its owner is told (own order: %s)", async (isOwn) => {
    const w = await world();
    await w.run(w.anna, "game new", { kind: "friendly" });
    await w.run(w.bela, "game join");
    if (isOwn) await w.run(w.anna, "deck submit", { order: ORDER });
    const seenByBela = w.bela.received.length;
    await building(w);
    expect(w.bela.received).toHaveLength(seenByBela);
    await w.run(w.bela, "game start");
    expect(deckOf(w, w.anna).order.includes("Harcos")).toBe(!isOwn);
    expect(w.anna.sees(w.anna.dm).map(textOf).join().includes("without your last changes")).toBe(isOwn);
    await w.run(w.bela, "game resign");
    expect(w.table().verdict).toBe("clean");
  });

  test("an order is taken at once, and replaces a deck that one built only on a press", async () => {
    const w = await world();
    const kept = () => keptDeck(w, w.anna);
    await building(w);
    await w.run(w.anna, "game new", { kind: "friendly" });
    expect((await w.dm(w.anna, ORDER)).text).toContain("unchanged, with Harcos");
    const offer = await w.dm(w.anna, ORDER.replace("1", "Tolvaj"));
    expect(offer.text).toMatch(/unchanged \(special cards: Harcos.*in its place \(special cards: Tolvaj/);
    expect([deckOf(w, w.anna).order, kept().cards]).toEqual([
      expect.arrayContaining(["Tolvaj"]),
      expect.arrayContaining(["Harcos"]),
    ]);
    await w.restart();
    await w.confirm(w.anna, offer);
    expect([kept().cards.includes("Tolvaj"), kept().cards.includes("Harcos")]).toEqual([true, false]);

    await w.run(w.anna, "deck ranks", { ranks: "Pap" });
    const otherRanks = await w.run(w.anna, "deck submit", { order: ORDER, ranks: "Bárd" });
    expect([deckOf(w, w.anna).ranks, kept().ranks]).toEqual([["Bárd"], ["Pap"]]);
    await building(w);
    expect((await w.confirm(w.anna, otherRanks)).text).toContain("special cards: Tolvaj, Harcos; ranks: Pap");
    expect(kept()).toMatchObject({ ranks: ["Pap"], cards: expect.arrayContaining(["Harcos"]) });
  });

  test("a first order with special cards is kept unasked, since that loses nothing", async () => {
    const w = await world();
    await w.run(w.anna, "game new", { kind: "friendly" });
    const { reply } = await w.dm(w.anna, ORDER.replace("1", "Tolvaj"));
    expect([w.labels(reply), keptDeck(w, w.anna).cards]).toEqual([[], expect.arrayContaining(["Tolvaj"])]);
  });

  test("a built deck is wiped only on a second press, which works once", async () => {
    const w = await world();
    const hasHarcos = () => keptDeck(w, w.anna).cards.includes("Harcos");
    const asked = await w.press(w.anna, "Back to the base deck", await building(w));
    const question = { reply: structuredClone(asked.reply) };
    expect([asked.text, hasHarcos()]).toEqual([expect.stringContaining("loses these: Harcos"), true]);
    await w.confirm(w.anna, asked);
    expect(hasHarcos()).toBe(false);
    await building(w);
    expect((await w.confirm(w.anna, question, { stale: true })).text).toContain("has been used");
    expect(hasHarcos()).toBe(true);
  });

  test("/deck show gives what will be dealt, and says who shuffled it", async () => {
    const w = await world();
    const show = async () => (await w.run(w.anna, "deck show")).text;
    await w.run(w.cili, "game new", { kind: "friendly" });
    expect(await show()).not.toContain("table 1");
    await w.run(w.anna, "game new", { kind: "friendly" });
    const [thread] = w.channel.threads;
    expect(await show()).toContain(
      `bot has shuffled your deck into this order: ${deckOf(w, w.anna, thread).order.join(", ")}`,
    );
    await building(w);
    expect(await show()).toMatch(/table 2.*shuffles it at the deal: .*Harcos/s);
    await w.run(w.bela, "game join", {}, thread);
    await w.run(w.bela, "game start", {}, thread);
    expect(await show()).toMatch(/into this order: .*Harcos/);
    await w.run(w.bela, "game resign", {}, thread);

    await w.run(w.anna, "deck submit", { order: ORDER });
    await w
      .press(w.anna, "Back to the base deck", (await w.run(w.anna, "deck build")).reply)
      .then((asked) => w.confirm(w.anna, asked));
    await building(w);
    expect(await show()).toMatch(/order that you handed in: 1, 2, 3.*will not be dealt here/s);
  });

  test("deck commands in a busy channel reach one's lobby in its thread, and say when they reach none", async () => {
    const w = await world();
    await w.deal([w.cili, w.dani]);
    await w.run(w.anna, "game new", { kind: "friendly" });
    const [thread] = w.channel.threads;
    await w.run(w.anna, "deck ranks", { ranks: "Pap" });
    await w.run(w.anna, "deck submit", { order: ORDER });
    expect(deckOf(w, w.anna, thread)).toMatchObject({ ranks: ["Pap"], order: expect.arrayContaining(["Halál"]) });
    expect(deckOf(w, w.anna, thread).isShuffled).toBeUndefined();

    await w.run(w.anna, "game new", { kind: "friendly" });
    expect((await w.run(w.anna, "deck ranks", { ranks: "Bárd" })).text).toContain(
      "changes nothing where you already sit",
    );
  });

  test("an order after the deal is told that it came too late, however it comes", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const form = await w.press(w.anna, "Join with");
    await w.run(w.bela, "game join");
    await w.run(w.bela, "game start");
    const late = [
      await w.fill(w.anna, form, ORDER),
      await w.run(w.anna, "deck submit", { order: ORDER }),
      await w.dm(w.anna, ORDER),
    ];
    for (const { text } of late) expect(text).toContain("came too late");
  });
});

describe("teams and rematches", () => {
  const order = (w, where) => seats(w, where).map(({ name }) => name);

  test("players pick teams, and a rematch keeps them and tells the others", async () => {
    const w = await world();
    await w.run(w.anna, "game new", { teams: 2 });
    await w.press(w.anna, /team 1/);
    for (const person of [w.bela, w.cili]) await w.run(person, "game join", { team: 1 });
    await w.run(w.dani, "game join");
    expect((await w.run(w.anna, "game start")).text).toContain("3 + 1");
    await w.press(w.cili, /team 2/);
    await w.run(w.anna, "game start");
    expect(order(w)).toEqual(["Anna", "Cili", "Béla", "Dani"]);
    await w.run(w.dani, "game resign");
    const result = w.board();
    expect(textOf(result)).toMatch(/Resigned: \*\*Dani.*🔴 \*\*Anna\*\*, \*\*Béla\*\*: 0 points/s);

    await w.press(w.dani, "Rematch", result);
    expect(w.channel.history.at(-1).pings).toEqual([w.anna.id, w.cili.id, w.bela.id]);
    await w.press(w.cili, "Rematch", result);
    expect((await w.press(w.cili, "Rematch", result)).text).toContain("already sit");
    for (const person of [w.bela, w.anna]) await w.press(person, "Join");
    await w.run(w.anna, "game start");
    expect(order(w)).toEqual(["Béla", "Dani", "Anna", "Cili"]);
  });

  test("a rematch in a channel with someone else's lobby gets a thread", async () => {
    const w = await world();
    await w.deal();
    await w.run(w.anna, "game resign");
    const result = w.board();
    await w.run(w.cili, "game new");
    for (const person of [w.anna, w.bela]) await w.press(person, "Rematch", result);
    expect([order(w), w.channel.threads.map((thread) => order(w, thread))]).toEqual([["Cili"], [["Anna", "Béla"]]]);
  });

  test("a team's prompts are true: nobody wins a showdown, and a false call is warned of", async () => {
    const w = await world();
    const hands = [w.anna, w.bela, w.cili, w.dani].map((person) => [person, "1 2"]);
    await dealStacked(w, hands, { teams: 2 });
    expect((await w.press(w.anna, "Pass")).text).toContain("no team scores");
    const asked = await w.press(w.anna, "Forty!");
    expect([asked.text, w.table().state.scores]).toEqual([expect.stringContaining("You have 3, not 40"), [0, 0]]);
    await w.press(w.anna, /anyway/, asked.reply);
    expect(w.table().state.scores).toEqual([-1, 0]);
  });
});

test("a resignation leaves the others' buttons working, once, and frees the one who resigned", async () => {
  const w = await world();
  const other = w.guild.addChannel("másik");
  await w.deal([w.anna, w.bela, w.cili]);
  await w.deal([w.cili, w.dani], {}, other);
  const { reply: hand } = await w.press(w.anna, "My hand");
  await w.run(w.cili, "game resign");
  const draw = () => w.settled(w.anna.press(hand, controlsOf(hand)[0].custom_id, { stale: true }));
  await draw();
  await w.run(w.bela, "draw");
  expect(w.table().state.players.map(({ hand }) => hand.length)).toEqual([3, 3, 2]);
  expect((await draw()).text).toContain("out of date");

  expect((await w.run(w.cili, "game list")).text).not.toContain(w.channel.id);
  await w.run(w.cili, "draw", {}, w.cili.dm);
  expect(lastDm(w.cili)).toContain("Dani** is up");
});
