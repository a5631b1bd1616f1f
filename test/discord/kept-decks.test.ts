import { describe, expect, test } from "vitest";
import { MAX_DECKS } from "../../src/features/decks/kept.ts";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { exportPerson } from "../../src/features/privacy/export.ts";
import { orderWith, refereeDoes, registryWorld, settleUp, shown } from "../registry/steps.ts";
import { fund, importCsv } from "../registry/support.ts";
import { keptDeck } from "../support/kept-decks.ts";
import { BASE_DECK } from "../support/standard.ts";
import { controlsOf, textOf } from "../support/world.ts";

const seatOf = (w, person, where = w.channel) =>
  w.store.tables.seats(w.table(where).id).find(({ userId }) => userId === person.id);
const specialsOf = (cards) => cards.filter((card) => !BASE_DECK.includes(card)).sort();
const brought = (w, person, where) => [
  seatOf(w, person, where).name,
  ...specialsOf(seatOf(w, person, where).deck.order),
];
const activeName = (w, person) => w.store.characters.active(w.guild.id, person.id).name;
const menus = ({ reply }) =>
  controlsOf(reply).flatMap(({ options }) => (options ? [options.map(({ label }) => label)] : []));
const stored = (w, person) =>
  w.store.keptDecks.of(w.guild.id, person.id).map(({ name, cards }) => [name, ...specialsOf(cards)]);

const putIn = async (w, person, builder, card) =>
  w.pick(person, (await w.pick(person, builder.reply, card)).reply, "1");

async function build(w, person, name, card) {
  return putIn(w, person, await w.run(person, "deck build", name ? { name } : {}), card);
}

/** Anna has opened an official table, and Béla owns a Harcos. */
async function officialTable(options) {
  const w = await registryWorld(options);
  fund(w, w.anna);
  fund(w, w.bela, { cards: "Harcos, Bolond" });
  await w.run(w.anna, "game new", { kind: "official", stake: 100 });
  w.elsewhere = w.guild.addChannel("máshol");
  w.build = async (name, card) => putIn(w, w.bela, await w.run(w.bela, "deck build", { name }, w.elsewhere), card);
  return w;
}

describe("keeping decks", () => {
  test("they are made, chosen, renamed and deleted by buttons and forms, each with its own ranks", async () => {
    const w = await registryWorld();
    let builder = await build(w, w.anna, undefined, "Harcos");
    builder = await w.fill(w.anna, await w.press(w.anna, "New deck", builder.reply), "  @everyone **Próba** ");
    expect([builder.text, builder.reply.onlyFor]).toEqual([
      expect.stringContaining("\\@everyone \\*\\*Próba"),
      w.anna.id,
    ]);
    builder = await putIn(w, w.anna, builder, "Méreg");
    const ranks = await w.pick(w.anna, (await w.press(w.anna, "Ranks", builder.reply)).reply, "Pap");
    builder = await w.pick(w.anna, (await w.press(w.anna, "Deck builder", ranks.reply)).reply, "My deck");
    expect(keptDeck(w, w.anna)).toMatchObject({ name: "", ranks: [] });
    builder = await w.fill(w.anna, await w.press(w.anna, "Rename", builder.reply), "Fő");
    expect(stored(w, w.anna)).toEqual([
      ["Fő", "Harcos"],
      ["@everyone **Próba**", "Méreg"],
    ]);

    const asked = await w.press(w.anna, "Delete", builder.reply);
    expect([asked.text, stored(w, w.anna).length]).toEqual([
      expect.stringContaining("**Fő** (special cards: Harcos"),
      2,
    ]);
    await w.restart();
    expect((await w.confirm(w.anna, asked)).text).toMatch(/deleted.*Próba.*In: Méreg.*ranks: Pap/s);
    expect(stored(w, w.anna)).toHaveLength(1);
  });

  test("a name is found however it is typed, and a bad one or one too many is refused", async () => {
    const w = await registryWorld();
    const open = async (name) => (await w.run(w.anna, "deck build", { name })).text;
    expect(await open("Őszi kör")).toContain("This is a new deck");
    for (const typed of ["oszi kor", " ŐSZI  KÖR.", "„Őszi kör”", "Őszi\u00a0kör\u200b", "Őszi kör".normalize("NFD")])
      expect(await open(typed)).toMatch(/^\*\*Deck builder\*\* · \*\*Őszi kör/);
    for (const typed of ["!!", "x".repeat(33)]) expect(await open(typed)).toContain("at most 32");
    expect(await open("alappakli")).toContain("already have");
    const form = await w.press(w.anna, "New deck", (await w.run(w.anna, "deck build")).reply);
    expect((await w.fill(w.anna, form, "oszi kor")).text).toContain("already have");
    for (let made = 1; made < MAX_DECKS; made += 1) await open(`Pakli ${made}`);
    expect(await open("Még egy")).toContain("at most 10 decks");
    expect(stored(w, w.anna)).toHaveLength(MAX_DECKS);
  });

  test("an open builder changes its own deck, and nothing once that is gone", async () => {
    const w = await registryWorld();
    const first = await w.run(w.anna, "deck build", { name: "Egy" });
    const second = await w.run(w.anna, "deck build", { name: "Kettő" });
    await putIn(w, w.anna, first, "Harcos");
    expect(stored(w, w.anna)).toEqual([["Egy", "Harcos"], ["Kettő"]]);
    await w.confirm(w.anna, await w.press(w.anna, "Delete", (await w.run(w.anna, "deck build")).reply));
    expect((await w.pick(w.anna, second.reply, "Méreg")).text).toContain("has been deleted");
    expect(stored(w, w.anna)).toEqual([["Egy", "Harcos"]]);
  });

  test("an order with other cards can be kept beside the deck, also from a DM", async () => {
    const w = await registryWorld();
    await build(w, w.anna, undefined, "Harcos");
    await w.run(w.anna, "game new", { kind: "friendly" });
    const receipt = await w.dm(w.anna, orderWith("Méreg"));
    await w.fill(w.anna, await w.press(w.anna, "Keep as a new deck", receipt.reply), "Mérges");
    expect(stored(w, w.anna)).toEqual([
      ["", "Harcos"],
      ["Mérges", "Méreg"],
    ]);
  });

  test("a first character gets the decks made before it, also by import, and a second does not", async () => {
    const w = await registryWorld();
    await build(w, w.anna, "Régi", "Harcos");
    importCsv(w.store, w.guild.id, Buffer.from(`user_id,character,gold\n${w.anna.id},Ödön,5\n`));
    expect([activeName(w, w.anna), keptDeck(w, w.anna).name]).toEqual(["Ödön", "Régi"]);
    await w.run(w.anna, "character new", { name: "Ila" });
    expect(keptDeck(w, w.anna).cards).toEqual(BASE_DECK);
    await w.run(w.anna, "character use", { character: "Ödön" });
    expect(keptDeck(w, w.anna).name).toBe("Régi");
  });

  test("a merge brings decks along, retirement keeps them, and a new link does not give them away", async () => {
    const w = await registryWorld();
    const edit = (character, action, more) => refereeDoes(w, "character", { character, action, ...more });
    const decksNow = async (person) => menus(await w.run(person, "deck build"))[1];
    for (const [name, card] of [
      ["Ödön", "Harcos"],
      ["Ila", "Méreg"],
      ["Téves", "Bolond"],
    ]) {
      fund(w, w.anna, { name, gold: 0, baseDeck: false });
      await build(w, w.anna, undefined, card);
    }
    await edit("Ila", "retire");
    await edit("Ila", "unretire");
    await edit("Ila", "merge", { into: "Ödön" });
    await edit("Téves", "link", { player: w.bela });
    expect([activeName(w, w.bela), keptDeck(w, w.bela).cards]).toEqual(["Téves", BASE_DECK]);
    expect(await decksNow(w.anna)).toEqual(["My deck", "Ila", "Téves"]);
    expect(stored(w, w.anna)).toEqual([
      ["", "Harcos"],
      ["Ila", "Méreg"],
      ["Téves", "Bolond"],
    ]);
  });

  test("decks that a merge brings beyond the limit are said to wait, and come in as others go", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { name: "Ila" });
    for (const name of ["Késő", "Utolsó"]) await w.run(w.anna, "deck build", { name });
    fund(w, w.anna, { name: "Ödön" });
    for (const name of "ABCDEFGHIJ".slice(0, MAX_DECKS)) await w.run(w.anna, "deck build", { name });
    await refereeDoes(w, "character", { character: "Ila", action: "merge", into: "Ödön" });
    const full = await w.run(w.anna, "deck build");
    expect([full.text, menus(full)[1].length]).toEqual([expect.stringContaining("Késő, Utolsó"), MAX_DECKS]);
    const after = await w.confirm(w.anna, await w.press(w.anna, "Delete", full.reply));
    expect([menus(after)[1].at(-1), after.text]).toEqual(["Késő", expect.stringMatching(/room: Utolsó/)]);
  });

  test("a lost card leaves every deck that counted on it", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { cards: "Harcos" });
    for (const [name, card] of [
      ["A", "Harcos"],
      ["B", "Harcos"],
      ["C", "Méreg"],
    ])
      await build(w, w.anna, name, card);
    await refereeDoes(w, "take", { player: w.anna, cards: "Harcos" });
    expect(stored(w, w.anna)).toEqual([["A"], ["B"], ["C", "Méreg"]]);
  });

  test("the export has every deck, and an erasure takes them and its name in others' decks", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { name: "Ödön" });
    await build(w, w.anna, "Egy", "Harcos");
    fund(w, w.anna, { name: "Ila" });
    await build(w, w.anna, "Kettő", "Méreg");
    await build(w, w.bela, "Ödön ellen", "Bolond");
    const holding = (card) => expect.arrayContaining([card]);
    expect(JSON.parse(exportPerson(w.store, w.anna.id)).servers[0]).toMatchObject({
      settings: { deck: holding("Méreg"), ranks: [] },
      keptDecks: [{ name: "Egy", deck: holding("Harcos"), ranks: [] }, { name: "Kettő" }],
      characters: [
        { keptDeck: { deck: holding("Harcos"), ranks: [] }, keptDeckNames: ["Egy"] },
        { keptDeck: null, keptDeckNames: ["Kettő"] },
      ],
    });
    erasePerson(w.store, { userId: w.anna.id });
    expect(w.store.sqlite.prepare("select name from kept_decks").pluck().all()).toEqual([
      expect.stringMatching(/^(?!Ödön).+ ellen$/),
    ]);
  });
});

describe("sitting down", () => {
  test("with no choice it is one press, and the answer has nothing to tap", async () => {
    const w = await officialTable();
    await w.build("Fő", "Harcos");
    expect(controlsOf((await w.press(w.bela, "Join")).reply)).toEqual([]);
    await w.press(w.anna, "Start");
    expect([w.table().status, brought(w, w.bela)]).toEqual(["running", ["Béla", "Harcos"]]);

    await w.build("Másik", "Méreg");
    expect(controlsOf((await w.run(w.bela, "game new", {}, w.elsewhere)).reply)).toEqual([]);
  });

  test("at a friendly table the last chosen deck plays, and one tap changes it", async () => {
    const w = await registryWorld();
    await build(w, w.bela, "Fő", "Harcos");
    await build(w, w.bela, "Próba", "Méreg");
    await w.run(w.anna, "game new", { kind: "friendly" });
    const answer = await w.press(w.bela, "Join");
    expect([menus(answer), brought(w, w.bela)]).toEqual([[["Próba", "Fő", "Base deck"]], ["Béla", "Méreg"]]);
    expect((await w.pick(w.bela, answer.reply, "Fő")).text).toContain("Deck: **Fő**");
    const again = await w.press(w.bela, "Join");
    expect([again.text, menus(again)]).toEqual([expect.stringContaining("already"), [["Fő", "Próba", "Base deck"]]]);
    await w.press(w.anna, "Start");
    expect(brought(w, w.bela)).toEqual(["Béla", "Harcos"]);
    expect((await w.pick(w.bela, again.reply, "Próba")).text).toContain("already been dealt");
    expect(w.anna.sees(w.channel).map(textOf).join()).not.toMatch(/Fő|Próba/);
  });

  test.each(["en", "hu"])(
    "an experiment does not block an official seat, and nothing is staked unasked (%s)",
    async (language) => {
      const w = await officialTable({ language, dmsClosed: true });
      await w.build("Próba", "Méreg");
      const answer = await w.run(w.bela, "game join");
      expect(answer.text).toMatch(/🚫 \*\*Próba\*\*.*Méreg/);
      expect(brought(w, w.bela)).toEqual(["Béla"]);
      await w.run(w.anna, "game start");
      expect(w.table().status).toBe("lobby");
      expect((await w.pick(w.bela, answer.reply, "Próba")).text).toContain("Méreg");
      await w.press(w.bela, /^(Accept|Elfogadom)/, answer.reply);
      await w.run(w.anna, "game start");
      expect([w.table().status, brought(w, w.bela), stored(w, w.bela)]).toEqual([
        "running",
        ["Béla"],
        [["Próba", "Méreg"]],
      ]);
    },
  );

  test("of two decks that fit an official table, picking one accepts it", async () => {
    const w = await officialTable();
    await w.build("Harc", "Harcos");
    await w.build("Móka", "Bolond");
    const answer = await w.press(w.bela, "Join");
    expect(answer.text).toMatch(/Nothing is at stake.*Anna, Béla.*100/s);
    expect(w.labels((await w.pick(w.bela, answer.reply, "Harc")).reply)).toEqual([]);
    await w.press(w.anna, "Start");
    expect([w.table().status, brought(w, w.bela)]).toEqual(["running", ["Béla", "Harcos"]]);
  });

  test.each(["Accept", "Harc", "Ila"])("%s on an answer from before a newcomer accepts nothing", async (tap) => {
    const w = await officialTable();
    fund(w, w.cili);
    fund(w, w.bela, { name: "Ila" });
    await w.run(w.bela, "character use", { character: "Béla" });
    await w.build("Harc", "Harcos");
    await w.build("Móka", "Bolond");
    const { reply } = await w.press(w.bela, "Join");
    await w.press(w.cili, "Join");
    await (tap === "Accept" ? w.press(w.bela, tap, reply) : w.pick(w.bela, reply, tap));
    for (const person of [w.cili, w.anna]) await w.run(person, "game start");
    expect(w.table().status).toBe("lobby");
    await w.run(w.bela, "game start");
    expect(w.table().status).toBe("running");
  });

  test("whoever cannot sit with anything is refused", async () => {
    const w = await officialTable();
    expect((await w.press(w.cili, "Join")).text).toContain("needs a character");
    for (const name of ["Szegény", "Koldusabb"]) fund(w, w.cili, { name, gold: 5 });
    expect((await w.press(w.cili, "Join")).text).toContain("cannot play at an official table like this: 100 gold");
    expect(seatOf(w, w.cili)).toBeUndefined();
  });

  test("a character stands in for an active one that cannot pay, but only a typed one is taken at its word", async () => {
    const w = await officialTable();
    fund(w, w.bela, { name: "Szegény", gold: 5 });
    expect((await w.run(w.bela, "game join", { character: "szegeny" })).text).toContain("100 gold is needed");
    expect((await w.press(w.bela, "Join")).text).toMatch(
      /Character: \*\*Béla.*Szegény\*\* cannot play here: 100 gold/s,
    );
    await w.run(w.anna, "game start");
    expect(w.table().status).toBe("lobby");
    await w.run(w.bela, "game start");
    expect([w.table().status, activeName(w, w.bela)]).toEqual(["running", "Szegény"]);
  });

  test("naming the character that one already sits with is one's word for it", async () => {
    const w = await officialTable();
    fund(w, w.bela, { name: "Ila" });
    await w.press(w.bela, "Join");
    await w.run(w.bela, "game join", { character: "Ila" });
    await w.run(w.anna, "game start");
    expect(w.table().status).toBe("running");
  });

  test("others must accept again when their opponent's character changes", async () => {
    const w = await officialTable();
    fund(w, w.anna, { name: "Ila" });
    await w.press(w.bela, "Join");
    const answer = await w.run(w.anna, "game join", { character: "Ila" });
    await w.run(w.anna, "game start");
    expect([w.table().status, seatOf(w, w.anna).name]).toEqual(["lobby", "Ila"]);
    await w.pick(w.anna, answer.reply, "Anna");
    await w.run(w.anna, "game start");
    expect([w.table().status, seatOf(w, w.anna).name]).toEqual(["running", "Anna"]);
  });

  test("a typed character opens and joins with its own deck, and the active one stays", async () => {
    const w = await registryWorld();
    for (const person of [w.anna, w.bela]) {
      fund(w, person, { name: `${person.name} régi` });
      await build(w, person, undefined, "Harcos");
      fund(w, person, { name: `${person.name} új` });
    }
    await w.run(w.anna, "game new", { kind: "friendly", teams: 2, character: "anna regi" });
    expect((await w.run(w.bela, "game join", { character: "Anna régi" })).text).toContain("no character");
    await w.run(w.bela, "game join", { character: "Béla régi", team: 2 });
    expect([w.anna, w.bela].map((person) => [...brought(w, person), activeName(w, person)])).toEqual([
      ["Anna régi", "Harcos", "Anna új"],
      ["Béla régi", "Harcos", "Béla új"],
    ]);
    expect(w.story()).toMatch(/Anna régi\*\* open/);
    await putIn(w, w.anna, await w.press(w.anna, "Deck builder"), "Méreg");
    expect([stored(w, w.anna), keptDeck(w, w.anna).cards]).toEqual([[["", "Harcos", "Méreg"]], BASE_DECK]);
  });

  test.each(["game new", "katica new"])("after %s the answer changes the character", async (command) => {
    const w = await registryWorld();
    for (const name of ["Ödön", "Ila"]) fund(w, w.anna, { name });
    const answer = await w.run(w.anna, command);
    expect(menus(answer)).toEqual([["Ila", "Ödön"]]);
    await w.pick(w.anna, answer.reply, "Ödön");
    expect([textOf(w.board()), activeName(w, w.anna)]).toEqual([expect.stringContaining("Ödön"), "Ila"]);
  });

  test("an order of one's own outlasts a change of character, and a deck replaces it only when asked, in a DM too", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { name: "Ödön" });
    await build(w, w.anna, "Egy", "Harcos");
    await build(w, w.anna, "Kettő", "Méreg");
    fund(w, w.anna, { name: "Ila" });
    await w.run(w.anna, "game new", { kind: "friendly" });
    const answer = await w.pick(w.anna, (await w.dm(w.anna, orderWith())).reply, "Ödön");
    const asked = await w.pick(w.anna, answer.reply, "Egy");
    expect(seatOf(w, w.anna)).toMatchObject({ name: "Ödön", deck: { order: BASE_DECK } });
    await w.confirm(w.anna, asked);
    expect(brought(w, w.anna)).toEqual(["Ödön", "Harcos"]);
  });

  test("an order of one's own at a rematch seats the character that played", async () => {
    const w = await registryWorld();
    for (const person of [w.anna, w.bela]) fund(w, person);
    await w.deal([w.anna, w.bela], { kind: "official" });
    await refereeDoes(w, "void", { game: 1 });
    fund(w, w.bela, { name: "Új" });
    await w.press(w.anna, "Rematch");
    await w.run(w.bela, "deck submit", { order: orderWith() });
    await w.run(w.anna, "game start");
    expect([w.table().status, brought(w, w.bela)]).toEqual(["running", ["Béla"]]);
  });

  test("an order of one's own seats the character that owns its cards, who stakes nothing unasked", async () => {
    const w = await officialTable();
    fund(w, w.bela, { name: "Új" });
    const answer = await w.run(w.bela, "deck submit", { order: orderWith("Harcos") });
    await w.run(w.anna, "game start");
    expect([w.table().status, brought(w, w.bela), keptDeck(w, w.bela).cards]).toEqual([
      "lobby",
      ["Béla", "Harcos"],
      BASE_DECK,
    ]);
    await w.pick(w.bela, answer.reply, "Béla");
    await w.run(w.anna, "game start");
    expect([w.table().status, seatOf(w, w.bela).deck.order[0]]).toEqual(["running", "Harcos"]);
  });

  test("building another deck in a lobby leaves the seat's alone", async () => {
    const w = await registryWorld();
    await build(w, w.anna, "Fő", "Harcos");
    await w.run(w.anna, "game new", { kind: "friendly" });
    const builder = await build(w, w.anna, "Próba", "Méreg");
    await w.pick(w.anna, (await w.press(w.anna, "Ranks", builder.reply)).reply, "Pap");
    await w.run(w.bela, "game join");
    await w.run(w.bela, "game start");
    expect([brought(w, w.anna), seatOf(w, w.anna).deck.ranks, keptDeck(w, w.anna).ranks]).toEqual([
      ["Anna", "Harcos"],
      [],
      ["Pap"],
    ]);
  });

  test("a rematch keeps each player's character and deck, and takes one press each", async () => {
    const w = await registryWorld();
    for (const person of [w.anna, w.bela]) {
      fund(w, person, { cards: "2x Harcos, Bolond" });
      await build(w, person, "Fő", "Harcos");
    }
    await w.deal([w.anna, w.bela], { kind: "official" });
    await refereeDoes(w, "void", { game: 1 });
    const result = w.board();
    for (const person of [w.anna, w.bela]) {
      await build(w, person, "Másik", "Bolond");
      fund(w, person, { name: `Új ${person.name}` });
    }
    for (const person of [w.anna, w.bela]) await w.press(person, "Rematch", result, { stale: true });
    await w.run(w.anna, "game start");
    expect([w.table().status, brought(w, w.anna), brought(w, w.bela)]).toEqual([
      "running",
      ["Anna", "Harcos"],
      ["Béla", "Harcos"],
    ]);
  });

  test("a rematch from a DM says so if the deck can no longer play, and waits for a yes", async () => {
    const w = await registryWorld();
    fund(w, w.anna);
    fund(w, w.bela, { cards: "Harcos, Bolond" });
    await build(w, w.bela, "Fő", "Bolond");
    await w.run(w.anna, "game new", { kind: "official", pace: "slow" });
    await w.run(w.bela, "deck submit", { order: orderWith("Harcos") });
    await w.run(w.anna, "game start");
    await w.eachDraws([w.anna, w.bela]);
    await w.run(w.anna, "game resign");
    await refereeDoes(w, "take", { player: w.bela, cards: "Harcos" });
    await settleUp(w, w.anna);
    await w.press(w.anna, "Rematch");
    const hand = w.bela
      .sees(w.bela.dm)
      .findLast((message) => w.labels(message).some((label) => /rematch/i.test(label)));
    await w.press(w.bela, /rematch/i, hand);
    const answer = w.bela.sees(w.bela.dm).findLast((message) => textOf(message).includes("played with last time"));
    await w.run(w.anna, "game start");
    expect(w.table().status).toBe("lobby");
    await w.press(w.bela, "Accept", answer);
    await w.run(w.anna, "game start");
    expect([w.table().status, brought(w, w.bela)]).toEqual(["running", ["Béla", "Bolond"]]);
  });

  test("a rematch keeps cards that were handed in and never kept", async () => {
    const w = await registryWorld();
    await build(w, w.anna, undefined, "Harcos");
    await w.run(w.anna, "game new", { kind: "friendly" });
    await w.run(w.anna, "deck submit", { order: orderWith("Méreg") });
    await w.run(w.anna, "game computer");
    for (const _ of [1, 2]) {
      for (const command of ["game start", "game resign"]) await w.run(w.anna, command);
      await w.press(w.anna, "Rematch");
      expect(brought(w, w.anna)).toEqual(["Anna", "Méreg"]);
    }
  });
});

test("a championship is entered with a deck that fits, which can be changed but not deleted until the start", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { cards: "Harcos, Bolond" });
  fund(w, w.bela);
  for (const [name, card] of [
    ["Móka", "Bolond"],
    ["Harc", "Harcos"],
    ["Próba", "Méreg"],
  ])
    await build(w, w.anna, name, card);
  await w.run(w.referee, "championship new", { name: "Kupa", kind: "official" });
  expect(controlsOf((await w.run(w.bela, "championship join")).reply)).toEqual([]);
  const entered = await w.run(w.anna, "championship join");
  expect(entered.text).toContain("Deck: **Harc**");
  expect(controlsOf(entered.reply)[0].options[0]).toMatchObject({
    label: "Próba",
    description: "🚫 one Méreg is missing",
  });

  const again = await w.run(w.anna, "championship join");
  expect(shown(await w.pick(w.anna, again.reply, "Móka"))).toContain("Deck: **Móka**");
  const builder = await w.run(w.anna, "deck build", { name: "Móka" });
  expect((await w.press(w.anna, "Delete", builder.reply)).text).toContain("entered **Kupa** with this deck");
  await w.run(w.anna, "deck build", { name: "Próba" });
  await w.run(w.referee, "championship start");
  const { id } = w.store.championships.lastIn(w.channel.id);
  expect(specialsOf(w.store.entrants.of(id).find(({ name }) => name === "Anna").cards)).toEqual(["Bolond"]);
  expect((await w.pick(w.anna, entered.reply, "Móka")).text).toMatch(/started|begun/);
});

test("an experiment does not reach a championship that was entered with no deck built", async () => {
  const w = await registryWorld();
  for (const person of [w.anna, w.bela]) fund(w, person);
  await w.run(w.referee, "championship new", { name: "Kupa", kind: "official" });
  for (const person of [w.anna, w.bela]) await w.run(person, "championship join");
  await build(w, w.anna, "Próba", "Méreg");
  await w.run(w.bela, "game new", { kind: "friendly" }, w.guild.addChannel("máshol"));
  expect(w.labels((await w.dm(w.bela, orderWith("Méreg"))).reply)).toContain("Keep as a new deck");
  await w.run(w.referee, "championship start");
  const { id } = w.store.championships.lastIn(w.channel.id);
  expect(w.store.entrants.of(id).map(({ cards }) => cards)).toEqual([BASE_DECK, BASE_DECK]);
});
