import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inProportion } from "../../src/features/registry/shortfall.ts";
import { backUp } from "../support/restoring.ts";
import {
  DAY,
  dealOfficial,
  dmsOf,
  MINUTE,
  postWith,
  refereeDoes,
  registryWorld,
  settleUp,
  shown,
  trade,
  wholeLog,
} from "./steps.ts";
import { belongings, fund } from "./support.ts";

const golds = (w, ...people) => people.map((person) => belongings(w, person).gold);

/** Anna wins 100 gold from each loser, and Béla has yet to give up his Harcos. */
async function annaWon(count = 2, options = {}) {
  const w = await registryWorld(options);
  for (const person of [w.anna, w.bela, w.cili])
    fund(w, person, { gold: 100, cards: person === w.bela ? "Harcos" : "" });
  await dealOfficial(w, [[w.anna], [w.bela, ["Harcos"]], [w.cili]].slice(0, count));
  for (const loser of [w.bela, w.cili].slice(0, count - 1)) await w.run(loser, "game resign");
  return w;
}

const giveUpHarcos = async (w) => w.press(w.bela, "Harcos", (await settleUp(w, w.bela)).reply);

async function mergeIntoNew(w, person, from, name) {
  fund(w, person, { name, gold: 0, baseDeck: false });
  expect((await refereeDoes(w, "character", { character: from, action: "merge", into: name })).text).toContain(
    "is merged",
  );
}

describe("what goes back follows merges", () => {
  test.each([
    ["a void", "void"],
    ["a reversal", "reverse"],
  ])("in %s, after the loser's and the winner's, twice over", async (_, command) => {
    const w = await annaWon();
    await giveUpHarcos(w);
    await mergeIntoNew(w, w.bela, "Béla", "Farkas");
    await mergeIntoNew(w, w.anna, "Anna", "Holló");
    await mergeIntoNew(w, w.anna, "Holló", "Varjú");
    expect(shown(await refereeDoes(w, command, { game: 1 }))).not.toMatch(/still owed|spent/);
    expect([belongings(w, w.anna), belongings(w, w.bela)]).toEqual([
      { gold: 100, cards: ["alappakli"] },
      { gold: 100, cards: ["alappakli", "Harcos #1"] },
    ]);
  });

  test("in the reversal of a grant, but not after the merge itself was reversed", async () => {
    const w = await registryWorld();
    fund(w, w.anna, { gold: 100, baseDeck: false });
    await refereeDoes(w, "grant", { player: w.anna, cards: "Tükör" });
    await mergeIntoNew(w, w.anna, "Anna", "Holló");
    await refereeDoes(w, "reverse", { receipt: 2 });
    expect(belongings(w, w.anna)).toEqual({ gold: 100, cards: [] });

    fund(w, w.bela, { gold: 100, baseDeck: false });
    await mergeIntoNew(w, w.bela, "Béla", "Farkas");
    await refereeDoes(w, "reverse", { receipt: 6 });
    await refereeDoes(w, "gold", { player: w.bela, amount: 500 });
    await refereeDoes(w, "reverse", { receipt: 5 });
    expect(w.store.characters.of(w.guild.id, w.bela.id).map(({ gold }) => gold)).toEqual([0, 500]);
  });
});

test("a shortfall is shared in proportion, and the table, each loser and the referee hear what is still owed", async () => {
  const w = await annaWon(3);
  await giveUpHarcos(w);
  await trade(w, w.anna, { player: w.cili, give: "Harcos" });
  await refereeDoes(w, "gold", { player: w.anna, amount: -180 });
  const answer = shown(await refereeDoes(w, "void", { game: 1 }));
  expect(golds(w, w.anna, w.bela, w.cili)).toEqual([0, 60, 60]);
  const owed = /60 gold came back, and 40 gold is still owed/g;
  const log = await wholeLog(w);
  for (const told of [answer, w.story(), log]) expect(told.match(owed)).toHaveLength(2);
  for (const told of [dmsOf(w.bela), dmsOf(w.cili)]) expect(told.match(owed)).toHaveLength(1);
  for (const told of [answer, dmsOf(w.bela), log]) expect(told).toContain("Harcos #1 is still owed");
  expect(answer).toContain("Not everything could be returned (Anna: the gold is spent or held;");
  expect(dmsOf(w.anna)).toMatch(
    /is void.*\n.*Béla.*40 gold is still owed.*\n.*Harcos #1 is still owed.*\n.*Cili.*40 gold/,
  );
  expect(dmsOf(w.anna)).not.toContain("−60");
  expect(w.story()).not.toContain("Harcos");
  expect(dmsOf(w.cili)).not.toContain("Harcos #1 is still owed");
});

test("with DMs closed, the button under a void tells a loser about their card, and nobody else", async () => {
  const w = await annaWon(3, { dmsClosed: true });
  await giveUpHarcos(w);
  await refereeDoes(w, "void", { game: 1 });
  const told = async (person) => shown(await w.press(person, "Settle up", postWith(w, "Settle up")));
  expect([await told(w.bela), await told(w.cili)]).toEqual([
    expect.stringContaining("Harcos #1 came back"),
    expect.not.stringContaining("Harcos"),
  ]);
});

test("shares add up, and none is more than its claim or a whole gold from its due", () => {
  const claims = fc.array(fc.nat(1_000_000), { maxLength: 128 });
  const isFair = (available, asked) => {
    const [shares, total] = [inProportion(available, asked), asked.reduce((sum, claim) => sum + claim, 0)];
    const paid = Math.min(available, total);
    expect(shares.reduce((sum, share) => sum + share, 0)).toBe(paid);
    return shares.every(
      (share, index) => share <= asked[index] && Math.abs(share - (asked[index] * paid) / (total || 1)) <= 1,
    );
  };
  fc.assert(fc.property(fc.nat(5_000_000), claims, isFair), { seed: 40 });
});

describe("after a restore", () => {
  test("a card that is owed for a game that was voided since is not taken by the clock", async () => {
    const w = await annaWon();
    const restore = backUp(w);
    await refereeDoes(w, "void", { game: 1 });
    await restore();
    for (const wait of [10 * MINUTE, 30 * DAY]) await w.wait(wait);
    expect(belongings(w, w.bela).cards).toContain("Harcos #1");
    expect((await w.run(w.referee, "referee games")).text).toContain("referee confirm");
    await refereeDoes(w, "void");
    expect(belongings(w, w.bela)).toEqual({ gold: 100, cards: ["alappakli", "Harcos #1"] });
  });

  test("a referee's confirmation gives the loser their whole time to choose", async () => {
    const w = await annaWon();
    await backUp(w)();
    await w.wait(DAY);
    await refereeDoes(w, "confirm");
    await w.wait(4 * MINUTE);
    expect(belongings(w, w.bela).cards).toContain("Harcos #1");
    await w.wait(2 * MINUTE);
    expect(belongings(w, w.anna).cards).toContain("Harcos #1");
  });
});
