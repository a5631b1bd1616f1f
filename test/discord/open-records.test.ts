import { expect, test } from "vitest";
import { useKeptDeck } from "../../src/features/decks/decks.ts";
import { CASUAL_POLICY } from "../../src/tables/policy.ts";
import { agreeOn, dealCards, HAND, ORDER } from "../by-hand/support.ts";
import { begun, openMatches, placeOf, playGame } from "../championships/support.ts";
import { audited } from "../support/records.ts";
import { textOf, world } from "../support/world.ts";

const NOTICE = "anyone on the server can see the whole game";

const recordFor = async (w, person, game = 1) => w.file(await w.run(person, "audit", { game }), `-${game}.txt`);
const looks = (w) => w.store.log.interventions(w.guild.id, { action: "audit" }, 10).length;

async function lobby(options = {}) {
  const w = await world();
  await w.run(w.anna, "game new", options);
  await w.run(w.bela, "game join");
  return w;
}

async function playOut(w) {
  await w.startTable([w.anna, w.bela]);
  await w.run(w.anna, "game resign");
}

test("a base game that the bot shuffled says so, is secret while it runs, and is then open with nobody's word", async () => {
  const w = await lobby();
  expect(textOf(w.board())).toContain(NOTICE);
  await w.startTable([w.anna, w.bela]);
  expect((await w.run(w.dani, "audit")).text).toContain("still going");
  await w.run(w.anna, "game resign");

  for (const person of [w.dani, w.anna, w.referee]) expect(audited(await recordFor(w, person)).verdict).toBe("clean");
  expect([w.labels(w.board()), looks(w)]).toEqual([["Rematch", "Audit"], 0]);
  expect((await w.run(w.anna, "audit", { open: true })).text).toContain("open to everyone");
  expect(w.story()).not.toContain("agree");
});

test("one order that was handed in keeps every deck closed, and the lobby does not show it", async () => {
  const w = await lobby();
  await w.run(w.bela, "deck submit", { order: ORDER });
  expect(textOf(w.board())).toContain(NOTICE);
  await playOut(w);
  expect(await recordFor(w, w.dani)).toMatch(/^Pakli Anna: titkos\nPakli Béla: titkos\n/);
  expect(w.labels(w.board())).toContain("Reveal the decks");
  await recordFor(w, w.referee);
  expect(looks(w)).toBe(1);
});

test("an order that was handed in and then shuffled away is not in the open record", async () => {
  const w = await lobby();
  await w.run(w.bela, "deck submit", { order: ORDER });
  const { salt } = w.store.tables.seats(w.table().id)[1].deck;
  useKeptDeck(w.store, w.table().id, { userId: w.bela.id, name: "Béla" });
  await playOut(w);
  const record = await recordFor(w, w.dani);
  expect(audited(record).verdict).toBe("clean");
  expect(record).not.toMatch(new RegExp(`${salt}|Béla: 1 2 3 4 5 6 7 8 9 10 1`));
});

test("a friendly table has no notice and stays closed, and Katica needs none", async () => {
  const w = await lobby({ kind: "friendly" });
  expect(textOf(w.board())).not.toContain(NOTICE);
  await playOut(w);
  expect(audited(await recordFor(w, w.dani)).verdict).toBe("partial");
  await w.run(w.anna, "katica new");
  expect(textOf(w.board())).not.toContain(NOTICE);
});

test("a table that was opened without the notice stays closed, and its rematch has its own", async () => {
  const w = await lobby();
  w.store.tables.update(w.table().id, { policy: CASUAL_POLICY });
  await w.restart();
  await playOut(w);
  const result = w.board();
  expect(w.labels(result)).toContain("Reveal the decks");

  await w.press(w.anna, "Rematch", result);
  expect(textOf(w.board())).toContain(NOTICE);
  await w.run(w.bela, "game join");
  await playOut(w);
  expect([audited(await recordFor(w, w.dani, 1)).verdict, audited(await recordFor(w, w.dani, 2)).verdict]).toEqual([
    "partial",
    "clean",
  ]);
});

test("a rematch says so in the DM from which it is joined, and in the invitation to another channel", async () => {
  const w = await lobby({ pace: "slow" });
  w.store.tables.update(w.table().id, { policy: CASUAL_POLICY });
  await playOut(w);
  await w.run(w.cili, "game new", { kind: "friendly" });
  const dmOf = (person) => person.sees(person.dm).at(-1);
  expect(textOf(dmOf(w.bela))).not.toContain(NOTICE);
  await w.press(w.anna, "Rematch", dmOf(w.anna));
  for (const person of [w.anna, w.bela]) expect(textOf(dmOf(person))).toContain(NOTICE);
  expect(w.labels(dmOf(w.bela))).toContain("Rematch");
  expect(w.cili.sees(w.channel).map(textOf).at(-1)).toContain(NOTICE);
});

test("a void game is open too", async () => {
  const w = await lobby();
  await w.startTable([w.anna, w.bela]);
  await w.run(w.referee, "referee void", { reason: "vita" });
  expect(audited(await recordFor(w, w.dani)).verdict).toBe("unfinished");
});

test("a game by hand opens its orders, but only a referee may give its moves", async () => {
  const w = await lobby(HAND);
  expect(textOf(w.board())).toContain(NOTICE);
  await w.startTable([w.anna, w.bela]);
  await dealCards(w);
  await agreeOn(w, w.anna);
  const answer = await w.run(w.dani, "audit");
  expect(w.file(answer, "-1.txt")).toMatch(/^Pakli Anna: (\S+ ){26}\S+\nPakli Béla: (\S+ ){26}/m);
  expect(w.labels(answer.reply)).toEqual(["Check it yourself"]);
});

test("a challenge says so to its guest", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { with: w.bela });
  expect(w.bela.sees(w.bela.dm).map(textOf)).toEqual([expect.stringContaining(NOTICE)]);
});

test.each([
  ["base", true, "clean"],
  ["friendly", false, "partial"],
])("a %s championship's game", async (kind, hasNotice, verdict) => {
  const w = await begun({ kind });
  const [match] = await openMatches(w);
  expect(textOf(w.board(placeOf(w, match))).includes(NOTICE)).toBe(hasNotice);
  await playGame(w, match);
  expect(audited(await recordFor(w, w.dani)).verdict).toBe(verdict);
});
