import { describe, expect, test } from "vitest";
import { moveCopies } from "../../src/features/registry/movements.ts";
import { DAY, dealOfficial, dmsOf, MINUTE, orderWith, refereeDoes, seatOfficial, shown } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { keepDeck } from "../support/kept-decks.ts";
import { backUp } from "../support/restoring.ts";
import { textOf } from "../support/world.ts";
import {
  ask,
  begun,
  getReady,
  goldOf,
  named,
  openMatches,
  placeOf,
  playGame,
  playOut,
  reason,
  rule,
  signedUp,
  state,
} from "./support.ts";

const KNOCKOUT = { format: "knockout", fee: 500 };
const purses = (w) => goldOf(w, ...w.entrants.map(({ name }) => name));
const leave = async (w, name) => w.confirm(named(w, name), await ask(w, named(w, name), "leave"));
const askUndo = (w, player) => ask(w, w.referee, "drop", { player, undo: true, reason });
const standingOf = async (w, who) => (await state(w)).standings.find(({ name }) => name === who);
const voidGame = async (w, game) => w.confirm(w.referee, await refereeDoes(w, "void", { game }));

/** Only `name` says Ready, and the clock decides. */
async function waitAlone(w, match, name) {
  await w.run(named(w, name), "game join", {}, placeOf(w, match));
  await w.wait(11 * MINUTE);
}

describe("drop undo after the end", () => {
  test("does not run it again for a drop that did not end it", async () => {
    const w = await begun({ fee: 500, rounds: 2 }, 4);
    const [left, disqualified] = (await openMatches(w)).map(({ players }) => players[1]);
    await leave(w, left);
    await rule(w, "drop", { player: disqualified });
    await playOut(w);
    const before = purses(w);
    await w.wait(30 * DAY);
    expect((await askUndo(w, left)).text).toContain("can no longer be taken back");
    await rule(w, "drop", { player: disqualified, undo: true });
    expect([(await state(w)).status, await openMatches(w), purses(w)]).toEqual(["finished", [], before]);
    expect(dmsOf(named(w, disqualified))).toContain("your standing again");
  });

  test("does not replay a match that waits for a referee", async () => {
    const w = await begun({ fee: 500, rounds: 1 }, 4);
    const [played, other] = await openMatches(w);
    await playGame(w, played);
    await rule(w, "drop", { player: other.players[0] });
    await voidGame(w, played.games[0]);
    await rule(w, "drop", { player: other.players[0], undo: true });
    expect([(await state(w)).status, await openMatches(w)]).toMatchObject(["finished", [{ games: played.games }]]);
  });

  test("only lifts the disqualification once a referee has ruled since", async () => {
    const w = await begun({ fee: 500, rounds: 1 }, 4);
    const [played, other] = await openMatches(w);
    await playGame(w, played);
    await rule(w, "drop", { player: other.players[0] });
    expect((await askUndo(w, other.players[0])).text).toContain("runs again");
    await rule(w, "result", { winner: played.players[1] });
    await rule(w, "drop", { player: other.players[0], undo: true });
    expect([(await state(w)).status, await openMatches(w)]).toEqual(["finished", []]);
  });

  test.each(["collection", "export"])("is refused after a look by /referee %s", async (command) => {
    const w = await signedUp(KNOCKOUT, 1);
    const rival = w.guild.addMember("Réka", { manageGuild: true });
    w.entrants.push(rival);
    fund(w, rival);
    await ask(w, rival, "join");
    await ask(w, w.referee, "start");
    await leave(w, "Réka");
    await w.run(rival, `referee ${command}`, command === "collection" ? { player: w.anna } : {});
    expect((await askUndo(w, "Réka")).text).toContain("has since looked");
  });
});

describe("drop undo while it runs", () => {
  test.each(["knockout", "swiss", "league"])("reopens the match of a %s whose game the drop voided", async (format) => {
    const w = await begun({ format }, 4);
    const [match] = await openMatches(w);
    const [player] = match.players;
    await getReady(w, match);
    await rule(w, "drop", { player });
    const asked = await askUndo(w, player);
    expect(asked.text).toContain(`open again, and will be played: ${match.players.join(" – ")}`);
    await w.confirm(w.referee, asked);
    expect((await playOut(w)).rounds[0].matches[0]).toMatchObject({ winner: player, by: "play" });
  });

  async function passedOver() {
    const w = await begun({ format: "knockout", fee: 100, shares: "50,30,10,10" }, 8);
    const first = await openMatches(w);
    for (const match of first) await playGame(w, match);
    const player = first[0].players[1];
    await rule(w, "drop", { player });
    const asked = await ask(w, w.referee, "result", { winner: player, round: 1, reason });
    await w.confirm(w.referee, asked);
    return { w, player, asked };
  }

  test("gives a match to someone whom a correction made a winner while they were disqualified", async () => {
    const { w, player, asked } = await passedOver();
    await rule(w, "drop", { player, undo: true });
    expect((await openMatches(w)).flatMap(({ players }) => players)).toContain(player);
    expect(asked.text).toContain(`**${player}** stays disqualified`);
  });

  test("leaves them out, level with the next round's losers, once it has been played on without them", async () => {
    const { w, player } = await passedOver();
    await playGame(w, (await openMatches(w))[0]);
    await getReady(w, (await openMatches(w))[0]);
    const asked = await askUndo(w, player);
    expect(asked.text).not.toContain("Back in");
    await w.confirm(w.referee, asked);
    const { standings } = await playOut(w);
    expect(standings.filter(({ place }) => place === 3).map(({ name }) => name)).toEqual(
      expect.arrayContaining([player, expect.not.stringContaining(player)]),
    );
  });

  test("leaves a cut alone for someone who had missed it anyway", async () => {
    const w = await begun({ rounds: 1, cut: 2 }, 4);
    const first = await openMatches(w);
    for (const match of first) await playGame(w, match);
    const [before, player] = [await openMatches(w), first[0].players[1]];
    await rule(w, "drop", { player });
    await rule(w, "drop", { player, undo: true });
    expect(await openMatches(w)).toEqual(before);
  });
});

test("the pot is held if the clock decides an earlier round's match last, through later rulings too", async () => {
  const w = await begun({ fee: 500, rounds: 2 }, 4);
  const first = await openMatches(w);
  for (const match of first) await playGame(w, match);
  const second = await openMatches(w);
  await refereeDoes(w, "void", { game: first[0].games[0] });
  for (const match of second) await playGame(w, match);
  await waitAlone(w, first[0], first[0].players[0]);
  expect([(await state(w)).pot, purses(w)]).toEqual(["held", [500, 500, 500, 500]]);
  await rule(w, "drop", { player: first[1].players[1] });
  expect((await state(w)).pot).toBe("held");
});

describe("the deck of someone whom a correction brings back", () => {
  const copiesOf = ({ store, guild }, { id }) => store.copies.ownedBy(store.characters.active(guild.id, id).id);

  /** Both semi-finals are played, with a Harcos in each deck. */
  async function semisPlayed() {
    const w = await begun(KNOCKOUT, 4, (w) => {
      for (const { id } of w.entrants) keepDeck(w, { id }, { cards: orderWith("Harcos").split(", ") });
    });
    const semis = await openMatches(w);
    for (const match of semis) await playGame(w, match);
    const [back, other] = semis.map(({ players }) => named(w, players[1]));
    return { w, back, other, room: w.guild.addChannel("másik") };
  }

  async function backWhileAtTable() {
    const all = await semisPlayed();
    const { w, back, other, room } = all;
    await dealOfficial(w, [[back, ["Harcos"]], [other]], { stake: 0 }, room);
    await rule(w, "result", { winner: back.name });
    return all;
  }

  test("drops them as soon as a table takes a card of it", async () => {
    const { w, back, room } = await backWhileAtTable();
    await w.run(back, "game resign", {}, room);
    await w.wait(6 * MINUTE);
    expect(belongings(w, back).cards).not.toContain("Harcos");
    expect([(await state(w)).status, await standingOf(w, back.name)]).toMatchObject(["finished", { dropped: true }]);
  });

  test.each([
    ["is won", ({ w, other, room }) => w.run(other, "game resign", {}, room)],
    ["is voided", ({ w, room }) => refereeDoes(w, "void", {}, room)],
  ])("is held as soon as the game at that table %s", async (_, end) => {
    const all = await backWhileAtTable();
    await end(all);
    expect(copiesOf(all.w, all.back).map(({ heldFor }) => heldFor)).toEqual([1, 1]);
  });

  /** No table releases it, so nothing holds it until the deal. */
  async function freedByAnotherChampionship() {
    const { w, back, other, room } = await semisPlayed();
    await ask(w, w.referee, "new", { name: "Másik kupa" }, room);
    for (const person of [back, other]) await ask(w, person, "join", {}, room);
    await ask(w, w.referee, "start", {}, room);
    await rule(w, "result", { winner: back.name });
    await rule(w, "cancel", { number: 2 });
    return { w, back, final: (await openMatches(w))[0] };
  }

  test("is held at the deal at the latest", async () => {
    const { w, back, final } = await freedByAnotherChampionship();
    await getReady(w, final);
    expect(copiesOf(w, back).map(({ heldFor }) => heldFor)).toEqual([1, 1]);
  });

  test("is not dealt if a card of it has gone", async () => {
    const { w, back, final } = await freedByAnotherChampionship();
    const lost = copiesOf(w, back).filter(({ card }) => card === "Harcos");
    moveCopies(w.store, w.store.ledger.open({ guildId: w.guild.id, kind: "take" }), lost, null);
    await getReady(w, final);
    expect(w.store.tables.byNumber(w.guild.id, final.games[0]).status).toBe("closed");
    expect([(await state(w)).status, await standingOf(w, back.name)]).toMatchObject(["finished", { dropped: true }]);
  });
});

describe("a void after the end", () => {
  test("asks before it takes a prize back, and leaves the match to the referee though its winner has left", async () => {
    const w = await begun({ fee: 500, rounds: 2, shares: "50,30,20" }, 4);
    const [match] = await openMatches(w);
    await playGame(w, match);
    await leave(w, match.players[0]);
    await playOut(w);
    const before = purses(w);
    const asked = await refereeDoes(w, "void", { game: match.games[0] });
    expect([asked.text, purses(w)]).toEqual([expect.stringContaining("Gold that moves now"), before]);
    await w.confirm(w.referee, asked);
    expect([await openMatches(w), purses(w)]).toMatchObject([[{ games: match.games }], [500, 500, 500, 500]]);
    await rule(w, "result", { winner: match.players[0], round: 1 });
    expect((await state(w)).pot).toBe("released");
  });

  test("does not release a held pot by a disqualified player's walkover", async () => {
    const w = await begun(KNOCKOUT, 4);
    const semis = await openMatches(w);
    for (const match of semis) await playGame(w, match);
    await waitAlone(w, (await openMatches(w))[0], semis[0].players[0]);
    await rule(w, "drop", { player: semis[1].players[0] });
    await rule(w, "drop", { player: semis[0].players[1] });
    await voidGame(w, semis[0].games[0]);
    expect([await openMatches(w), purses(w)]).toMatchObject([[{ games: semis[0].games }], [500, 500, 500, 500]]);
  });

  test("is refused to a referee who sits at an official table with someone whose prize it takes", async () => {
    const w = await begun({ fee: 500, rounds: 1, shares: "50,50" }, 4);
    const [first, second] = await openMatches(w);
    await playOut(w);
    fund(w, w.referee);
    await seatOfficial(w, [[named(w, second.players[0])], [w.referee]], { stake: 100 }, w.guild.addChannel("másik"));
    const before = purses(w);
    const refused = await ask(w, w.referee, "result", { winner: second.players[1], reason });
    expect([(await refereeDoes(w, "void", { game: first.games[0] })).text, purses(w)]).toEqual([refused.text, before]);
  });
});

describe("taking a ruling back", () => {
  test.each([
    ["both lose", ([winner]) => ({ winner, both_lose: true })],
    ["they win", ([, winner]) => ({ winner })],
  ])("gives no prize to someone who never came, after a ruling that %s", async (_, ruling) => {
    const w = await begun({ ...KNOCKOUT, shares: "50,30,20" }, 4);
    const [missed, played] = await openMatches(w);
    const [winner] = missed.players;
    await playGame(w, played);
    await waitAlone(w, missed, winner);
    await playOut(w, () => winner);
    const before = purses(w);
    await rule(w, "result", { ...ruling(missed.players), round: 1 });
    await rule(w, "result", { winner, round: 1 });
    await rule(w, "result", { winner, round: 2 });
    expect(purses(w)).toEqual(before);
  });

  test("remembers who was ready for a match that a correction removed", async () => {
    const w = await begun({ ...KNOCKOUT, shares: "50,30,20" }, 4);
    const [missed, played] = await openMatches(w);
    const [present, absent] = missed.players;
    await playGame(w, played);
    await waitAlone(w, missed, present);
    await rule(w, "result", { winner: absent });
    await playOut(w);
    await rule(w, "result", { winner: present, round: 1 });
    await rule(w, "result", { winner: present, round: 2 });
    expect(await standingOf(w, absent)).toMatchObject({ prize: 200 });
  });
});

test("a preview that shows a purse is logged as a look, and its button still acts", async () => {
  const w = await begun(KNOCKOUT);
  await playOut(w, () => "Anna");
  const looks = () => w.store.looks.since(w.guild.id, 0).map(({ userId }) => userId);
  await ask(w, w.referee, "result", { winner: "Béla", reason });
  expect(looks()).toEqual([]);
  await refereeDoes(w, "gold", { player: w.anna, amount: -1363 });
  w.store.sqlite.exec("delete from looks");
  const asked = await ask(w, w.referee, "result", { winner: "Béla", reason });
  expect([asked.text, looks()]).toEqual([expect.stringContaining("Anna −137"), [w.anna.id]]);
  expect(shown(await w.run(w.referee, "referee log", { action: "collection" }))).toContain("Anna");
  await w.confirm(w.referee, asked);
  expect(purses(w)).toEqual([0, 637]);
});

describe("the words", () => {
  test("of a question say what will be, with the prizes inside its list", async () => {
    const w = await begun({ ...KNOCKOUT, shares: "70,30" });
    const { text } = await ask(w, w.referee, "result", { winner: "Anna", reason });
    expect(text).toContain("**Anna** will be the winner");
    expect(text).toContain("\n  - **1. Anna** · 700 gold\n  - **2. Béla** · 300 gold\n");
    expect((await ask(w, w.bela, "leave")).text).toMatch(/no refund.*prize for your final place.*Béla \+300/s);
  });

  test("of the board do not say that fees came back when they could not", async () => {
    const w = await begun(KNOCKOUT);
    await playOut(w, () => "Anna");
    await refereeDoes(w, "gold", { player: w.anna, amount: -1500 });
    await rule(w, "cancel");
    expect([purses(w), textOf(w.board())]).toEqual([[0, 500], expect.stringContaining("fees are due back")]);
  });

  test("about a held pot stand once in the channel, also after a restore", async () => {
    const w = await begun(KNOCKOUT);
    const held = () => w.channel.history.map(textOf).filter((text) => text.includes("pot is held"));
    await waitAlone(w, (await openMatches(w))[0], "Anna");
    expect(held()).toHaveLength(1);
    await backUp(w)();
    expect(held()).toEqual([expect.stringContaining("restored from a backup")]);
  });
});
