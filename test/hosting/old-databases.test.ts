import { expect, onTestFinished, test, vi } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { GAMES } from "../../src/games/index.ts";
import { negyvenes } from "../../src/games/negyvenes/game.ts";
import { rulesFor } from "../../src/games/negyvenes/rules.ts";
import { checkRecord } from "../../src/record/check.ts";
import { DAY, orderWith, shown } from "../registry/steps.ts";
import { belongings } from "../registry/support.ts";
import { controlsOf, textOf } from "../support/world.ts";
import { oldMessage, oldServer, openOld, QUESTIONS } from "./old-server.ts";
import { programFor } from "./program.ts";

// These databases are never made again: every later version must open them as they are.

async function opened(name = "0.1.0-full") {
  const w = await oldServer();
  await openOld(w, name);
  w.old = (key, where) => oldMessage(w, name, key, where);
  return w;
}

/** The referee takes everyone's default until the game is over. */
async function playOut(w, channel) {
  while (w.table(channel).status === "running") {
    const { moveCount } = w.table(channel);
    await w.run(w.referee, "referee force", { reason: "to the end" }, channel);
    expect(w.table(channel).moveCount).toBeGreaterThan(moveCount);
  }
  expect(w.table(channel)).toMatchObject({ status: "finished", verdict: "clean" });
}

test.each(["0.1.0", "0.1.0-full"])("%s passes the doctor, and its finished games audit clean", async (name) => {
  const w = await opened(name);
  expect(await programFor(w.discord, w.path).run(["doctor"]).ended).toMatchObject({ status: 0 });
  const finished = w.store.sqlite.prepare("select number from tables where status = 'finished'").pluck().all();
  expect(finished.length).toBeGreaterThan(0);
  for (const game of finished) {
    const audit = await w.run(w.referee, "audit", { game }, w.ended);
    expect(audit.text).toMatch(/^\*\*CLEAN/);
    expect(checkRecord(w.file(audit, `-${game}.txt`), Object.values(GAMES)).verdict).toBe("clean");
  }
});

test("0.1.0: the running game ends, and its stake is paid", async () => {
  const w = await opened("0.1.0");
  expect(belongings(w, w.anna)).toEqual({ gold: 1050, cards: ["alappakli", "Harcos #1", "Koldus #1"] });
  await w.run(w.bela, "game show", {}, w.running);
  const board = w.board(w.running);
  await w.press(w.bela, w.labels(board)[1], board);
  await playOut(w, w.running);
  await w.wait(4 * DAY);
  expect(belongings(w, w.anna)).toMatchObject({ gold: 1150, cards: expect.arrayContaining(["Börtön #1"]) });
  expect(belongings(w, w.bela)).toEqual({ gold: 850, cards: ["alappakli"] });
  expect(checkBooks(w.store)).toEqual([]);
});

test.each(QUESTIONS)("the pending choice %s takes its old buttons, and the stake is paid", async (question) => {
  const w = await opened();
  const { channel, people } = w.places[question];
  const asked = people[w.up(channel)];
  expect((await w.press(asked, "Choose", await w.old(`${question} board`, channel))).text).toContain("❓");
  const prompt = await w.old(`${question} prompt`, asked.dm);
  await w.press(asked, controlsOf(prompt)[0].label, prompt);
  expect(w.store.log.moves(w.table(channel).id).at(-1).move.type).toBe(question);
  await playOut(w, channel);
  await w.wait(4 * DAY);
  expect(people.map((person) => belongings(w, person).gold).sort((a, b) => a - b)).toEqual([900, 1100]);
  expect(checkBooks(w.store)).toEqual([]);
});

test.each([
  ["turn board", "Draw", "draws a card"],
  ["Use a rank", "Kémszem", "uses Kémszem → **Második 7**"],
  ["Use a rank", "Koponya", "uses Koponya → **Második 7**"],
  ["Use a rank", "Pestis", "uses Pestis"],
  ["Play", "Dáma", "plays Dáma → **Második 7**"],
  ["Swap", ["2"], "swaps 2"],
])("a turn takes the old control of %s: %s", async (key, control, story) => {
  const w = await opened();
  const { channel, people } = w.places.ranks;
  const message = await w.old(key, channel);
  await (Array.isArray(control) ? w.pick(people[0], message, ...control) : w.press(people[0], control, message));
  expect(w.story(channel)).toContain(story);
  await playOut(w, channel);
});

test("the team match and the game of Katica go on from their old boards", async () => {
  const w = await opened();
  const { teams, katica } = w.places;
  await w.press(teams.people[1], "Draw", await w.old("teams board", teams.channel));
  expect(textOf(w.board(teams.channel))).toContain("🔴 **-1** : 🔵 **0**");
  await w.run(w.anna, "game resign", {}, teams.channel);
  await playOut(w, teams.channel);

  const asked = katica.people[w.up(katica.channel)];
  await w.press(asked, "↩️", await w.old("katica board", katica.channel));
  expect(w.store.log.moves(w.table(katica.channel).id).at(-1).move.type).toBe("return");
  await w.run(asked, "game resign", {}, katica.channel);
  await playOut(w, katica.channel);
});

test("the unsettled stake and the open trade take their old buttons, and a Buy with no price leads to the shop", async () => {
  const w = await opened();
  const { unsettled, market } = w.places;
  const [winner, loser] = unsettled.people;
  const choice = await w.press(loser, "Settle up", await w.old("settle up", unsettled.channel));
  expect(w.labels(choice.reply)).toEqual(["Börtön #1", "Bolond #1"]);
  await w.press(loser, "Bolond", await w.old("stake choice", loser.dm));
  expect(belongings(w, winner)).toEqual({ gold: 1070, cards: ["alappakli", "Bolond #1"] });

  const [seller, buyer] = market.people;
  expect(shown(await w.press(buyer, "View", await w.old("trade notice", market.channel)))).toContain("Tükör #7");
  await w.press(buyer, "Accept", await w.old("trade terms", buyer.dm));
  const before = belongings(w, buyer);
  const shop = await w.press(buyer, "Buy", await w.old("purchase", market.channel));
  expect(shop.text).toContain("no longer valid, so it changed nothing");
  expect(belongings(w, buyer)).toEqual(before);
  await w.press(buyer, "Buy", (await w.pick(buyer, shop.reply, "Harcos")).reply);
  expect(belongings(w, buyer)).toEqual({ gold: 500, cards: ["alappakli", "Harcos #3", "Tükör #7"] });
  expect(belongings(w, seller)).toEqual({ gold: 1300, cards: ["alappakli"] });
  expect(checkBooks(w.store)).toEqual([]);
});

test("a lobby and the deck builder take their old controls, and a menu that is gone leads to one's tables", async () => {
  const w = await opened();
  const { channel, people } = w.places.lobby;
  const [opener, guest] = people;
  const builder = await w.pick(opener, await w.old("replacement", channel), "3");
  expect(builder.text).toContain("➕ In: Zsoldos\n➖ Out: 3");
  expect((await w.pick(opener, await w.old("builder", channel), "Élet")).text).toContain("**Élet** goes in");

  const which = await w.old("which table", opener.dm);
  const deckShown = async () => (await w.run(opener, "deck show", {}, channel)).text;
  const before = await deckShown();
  const panel = await w.pick(opener, which, controlsOf(which)[0].options[0].label);
  expect(panel.text).toMatch(/changed nothing.*table 21.*table 22/s);
  expect(await deckShown()).toBe(before);
  await w.run(opener, "deck submit", { order: orderWith("Méreg", "20"), ranks: "Kereskedő, Pestis" }, channel);
  const { text } = await w.run(opener, "deck show", {}, channel);
  expect(text).toContain(`${orderWith("Méreg", "20")}\nYour ranks: Kereskedő, Pestis`);

  await w.press(guest, "Join", await w.old("lobby", channel));
  await w.press(guest, "Start", w.board(channel));
  await playOut(w, channel);
});

test("the old results stand on the leaderboard, and an old result opens a rematch", async () => {
  const w = await opened();
  const { channel, people } = w.places.history;
  const { text } = await w.run(people[0], "character show", {}, channel);
  // The week's first three games count. The third was won against someone who never took a turn, which is no win.
  expect(text).toMatch(/0 won, 0 drawn, 2 lost/);
  await w.press(people[0], "Rematch", await w.old("final board", channel));
  expect(w.table(channel).status).toBe("lobby");
});

test.each(["0.1.0", "0.1.0-full"])("%s plays on after a field is added to the state", async (name) => {
  const w = await opened(name);
  const { channel } = name === "0.1.0" ? { channel: w.running } : w.places.keep;
  await w.run(w.referee, "referee force", { reason: "stores today's shape" }, channel);

  const counting = vi.spyOn(negyvenes, "rulesFor").mockImplementation((ruleset) => {
    const rules = rulesFor(ruleset);
    const play = (state, ...rest) => {
      const played = rules.play(state, ...rest);
      return { ...played, state: { ...played.state, movers: [...state.movers, rest[0]] } };
    };
    return { ...rules, play, start: (setup) => ({ ...rules.start(setup), movers: [] }) };
  });
  onTestFinished(() => counting.mockRestore());
  await w.restart();

  expect((await w.run(w.referee, "audit", { game: 1 }, w.ended)).text).toMatch(/^\*\*CLEAN/);
  const { id } = w.table(channel);
  const people = name === "0.1.0" ? [w.anna, w.bela] : w.places.keep.people;
  const before = people.map((person) => belongings(w, person).gold);
  if (name !== "0.1.0") {
    const asked = w.places.koldus.people[1];
    expect((await w.press(asked, "7", await w.old("koldus prompt", asked.dm))).text).toContain("Total 10");
  }
  await playOut(w, channel);
  expect(w.store.tables.get(id).cachedState.movers).toHaveLength(w.table(channel).moveCount);
  expect(people.map((person, seat) => Math.abs(belongings(w, person).gold - before[seat]))).toEqual([100, 100]);
  expect(checkBooks(w.store)).toEqual([]);
});
