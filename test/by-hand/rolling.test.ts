import { describe, expect, test } from "vitest";
import { erasePerson } from "../../src/features/privacy/erase-person.ts";
import { readingOf } from "../../src/tables/by-hand/reasons.ts";
import { reopenBackup } from "../../src/tables/restore.ts";
import { textOf, world } from "../support/world.ts";
import { agreeOn, dealByHand, dealCards, gameRolls, MOVES, recordOf, roll, upload } from "./support.ts";

const STALE = { stale: true };
const rollCount = (w) => w.store.log.freeRolls(w.guild.id, { channelId: w.channel.id }, -1).length;

async function dealtWorld(options) {
  const w = await world(options);
  await dealByHand(w);
  await dealCards(w);
  return w;
}

describe("the board's buttons", () => {
  test.each([
    ["en", ["First two cards", "Draw"], ["deal", "draw"], /^\*\*CLEAN/],
    ["hu", ["Kezdő lapok", "Laphúzás"], ["osztás", "laphúzás"], /^\*\*TISZTA/],
  ])("play a clean game in %s with DMs closed", async (language, labels, [deal, draw], clean) => {
    const w = await world({ language, dmsClosed: true });
    await dealByHand(w);
    const told = [];
    for (const label of labels) for (const person of [w.anna, w.bela]) told.push((await w.press(person, label)).text);
    expect(told.map((text) => text.match(/🃏/g).length)).toEqual([2, 2, 1, 1]);
    expect(gameRolls(w)).toEqual([
      ...["Anna d27", "Anna d26", "Béla d27", "Béla d26"].map((made) => `${made} ${deal}`),
      ...["Anna d25", "Béla d25"].map((made) => `${made} ${draw}`),
    ]);
    expect(w.story().match(/🎲/g)).toHaveLength(6);
    expect(w.story()).not.toContain("🃏");
    expect(w.channel.history.at(-1)).toBe(w.board());
    await agreeOn(w, w.anna);
    expect((await w.run(w.referee, "audit", { file: upload(MOVES) })).text).toMatch(clean);
  });

  test("roll once for a double tap, and stay good for the other player", async () => {
    const w = await dealtWorld();
    const board = structuredClone(w.board());
    const taps = await Promise.all([1, 2].map(() => w.press(w.anna, "Swap", board, STALE)));
    expect(taps.filter(({ text }) => text.includes("Nothing was rolled"))).toHaveLength(1);
    await w.restart();
    await w.press(w.bela, "Draw", board, STALE);
    await w.press(w.anna, "Draw", board, STALE);
    expect(gameRolls(w).slice(4)).toEqual(["Anna d25 swap", "Béla d25 draw"]);
  });

  test("deal what a player lacks, once, and before anything else", async () => {
    const w = await world();
    await dealByHand(w);
    await roll(w, w.anna, 27, "osztás");
    await w.press(w.anna, "First two cards");
    expect((await w.press(w.anna, "First two cards")).text).toContain("already");
    for (const label of ["Draw", "Forced discard"])
      expect((await w.press(w.bela, label)).text).toContain("two cards first");
    expect((await w.press(w.cili, "Draw")).text).not.toContain("You drew");
    expect(gameRolls(w)).toEqual(["Anna d27 osztás", "Anna d26 deal"]);
  });

  test("refuse an empty deck", async () => {
    const w = await dealtWorld();
    for (let left = 25; left > 0; left -= 1) await w.press(w.anna, "Draw");
    expect((await w.press(w.anna, "Draw")).text).toContain("deck is empty");
    expect(gameRolls(w).at(-1)).toBe("Anna d1 draw");
  });

  test("ask for the hand's size before a blind pick, and roll it once", async () => {
    const w = await dealtWorld();
    const [first, second] = [await w.press(w.bela, "Forced discard"), await w.press(w.bela, "Forced discard")];
    expect(rollCount(w)).toBe(4);
    expect((await w.pick(w.bela, first.reply, "2 cards")).text).toMatch(/card [12] of your hand/);
    expect((await w.pick(w.bela, second.reply, "2 cards")).text).toContain("Nothing was rolled");
    await w.pick(w.anna, (await w.press(w.anna, "Stolen from me")).reply, "3 cards");
    expect(gameRolls(w).slice(4)).toEqual(["Béla d2 discard", "Anna d3 steal"]);
  });

  test("roll nothing in a restore's pause, from before that restore, or after a void", async () => {
    const w = await dealtWorld();
    const press = async (board) => (await w.press(w.anna, "Draw", board, STALE)).text;
    const board = structuredClone(w.board());
    reopenBackup(w.store);
    await w.bot.idle();
    expect(w.labels(w.board())).not.toContain("Draw");
    expect(await press(board)).toContain("paused");
    await w.press(w.bela, "Resume");
    expect(await press(board)).toContain("Nothing was rolled");
    const latest = structuredClone(w.board());
    await w.run(w.referee, "referee void", { reason: "elég" });
    await press(latest);
    expect(rollCount(w)).toBe(4);
  });
});

describe("a typed roll", () => {
  test("counts at once if its reason is plain", async () => {
    const w = await dealtWorld();
    const reasons = ["swap a 7", "I draw the top one", "húzok egyet", "cserélek kettőt", "kezdő lapok", "Anna draws"];
    for (const [made, reason] of reasons.entries())
      expect((await roll(w, w.anna, 25 - made, reason)).text).toContain("You drew");
    await agreeOn(w, w.anna);
    expect((await w.run(w.bela, "audit")).text).toContain("ROLLS HOLD");
  });

  test.each([
    [20, "big deal"],
    [25, "Béla draws closer to the fire"],
    [25, "szerencse"],
    [2, "Vadász"],
    [20, "húzok egyet"],
    [25, "discard a 7"],
    [2, "draw"],
    [25, "ez nem laphúzás"],
  ])("of a d%i for “%s” is not rolled until its roller has answered", async (sides, reason) => {
    const w = await dealtWorld();
    const story = w.story();
    const { reply } = await w.run(w.bela, "roll", { sides, reason });
    expect([rollCount(w), w.story()]).toEqual([4, story]);
    await w.press(w.bela, `No, something else: d${sides}`, reply);
    expect([rollCount(w), gameRolls(w).length]).toEqual([5, 4]);
    expect(w.story()).toContain(`${reason}\n-# Does not count at table 1.`);
  });

  test("takes the die of the answer, once, also after a restart", async () => {
    const w = await dealtWorld();
    const ask = async (sides) => (await w.run(w.anna, "roll", { sides, reason: "*jöjjön* @everyone" })).reply;
    const [first, twin] = [await ask(2), await ask(2)];
    const asSent = structuredClone(first);
    expect(textOf(first)).toContain("\\*jöjjön\\* \\@everyone");
    await w.restart();
    expect((await w.press(w.anna, "Yes, from my deck: d25", first)).text).toContain("You drew");
    expect((await w.press(w.anna, "No, something else", asSent, STALE)).text).toContain("has been used");
    expect((await w.press(w.anna, "Yes, from my hand", twin)).text).toContain("Nothing was rolled");
    await w.press(w.anna, "Yes, from my hand: d3", await ask(3));
    await w.press(w.anna, "Cancel", await ask(3));
    const late = await ask(24);
    await agreeOn(w, w.anna);
    await w.press(w.anna, "Yes, from my deck", late);
    expect(gameRolls(w).slice(4)).toEqual(["Anna d25 *jöjjön* @everyone", "Anna d3 *jöjjön* @everyone"]);
    expect(rollCount(w)).toBe(6);
  });

  test("keeps what its roller said it was in a typed record, and through an erasure", async () => {
    const w = await dealtWorld();
    await w.press(w.anna, "No,", (await w.run(w.anna, "roll", { sides: 25, reason: "big deal" })).reply);
    await w.press(w.anna, "Yes, from my deck", (await w.run(w.anna, "roll", { sides: 25, reason: "hajrá" })).reply);
    await w.press(w.bela, "Draw");
    await agreeOn(w, w.anna);
    const rolls = w.store.log
      .rollsByHand(w.table().id)
      .map(({ character, sides, result }) => `${character}: d${sides}=${result}`);
    const audit = async () => (await w.run(w.cili, "audit", { file: upload(recordOf(rolls)) })).text;
    expect(await audit()).toMatch(/^\*\*CLEAN.*All 6 rolls are in/s);
    erasePerson(w.store, { userId: w.anna.id });
    expect(await audit()).toMatch(/^\*\*CLEAN.*All 6 rolls are in/s);
    expect((await w.run(w.cili, "rolls")).text).not.toMatch(/big deal|hajrá/);
  });
});

test.each([
  ["LAPHUZAS", ["deck"], "terms"],
  ["2. lap húzása", ["deck"], "terms"],
  ["remegő kézzel húzok egy lapot", ["deck"], "terms"],
  ["lapcserére", ["deck"], "terms"],
  ["Vadász miatt lapdobatás", ["hand"], "terms"],
  ["lapelhúzás (Dáma)", ["hand"], "terms"],
  ["she draws another card, smiling", ["deck"], "terms"],
  ["random discard", ["hand"], "everyday"],
  ["kicserélem a 7-est", ["deck"], "everyday"],
  ["lecserélem a hetest és a Dámát", ["deck"], "everyday"],
  ["Ödön húz még egyet", ["deck"], "everyday"],
  ["starting hand", ["deck"], "everyday"],
  ["discard a 7 and draw", ["deck", "hand"], "everyday"],
  ["draws his sword", ["deck"], "story"],
  ["deal damage", ["deck"], "story"],
  ["kardot húz", ["deck"], "story"],
  ["húzok egyet a kulacsból", ["deck"], "story"],
  ["steal from Béla", ["hand"], "story"],
  ["zsákmány felosztása", [], "story"],
])("the reason “%s” names %j in %s words", (reason, kinds, wording) =>
  expect(readingOf(reason, "Ödön #9349")).toEqual({ kinds, wording }),
);
