import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { DAY, lastDm, MINUTE, ORDER } from "../faults/support.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";

import {
  ask,
  begun,
  getReady,
  named,
  openMatches,
  placeOf,
  playGame,
  playOut,
  reason,
  rule,
  state,
} from "./support.ts";

test("bad input is refused privately with its cause, and changes nothing", async () => {
  const w = await world();
  fund(w, w.anna, { gold: 50 });
  fund(w, w.bela);
  const refusal = async (person, command, values) => (await ask(w, person, command, values)).text;
  for (const [terms, cause] of [
    [{ shares: "50,30" }, "add up to 80"],
    [{ cut: 3 }, "2, 4 or 8"],
    [{ format: "league", rounds: 2 }, "Only a Swiss"],
    [{ best_of: 2 }, "1, 3 or 5"],
  ])
    expect(await refusal(w.referee, "new", { name: "K", ...terms })).toContain(cause);
  expect(await refusal(w.anna, "new", { name: "K" })).toContain("Only a referee");
  expect(w.channel.history).toEqual([]);
  await ask(w, w.referee, "new", { name: "K", fee: 100, cut: 4, shares: "70% / 30%" });
  expect(await refusal(w.anna, "join")).toContain("100 gold is needed");
  await ask(w, w.bela, "join");
  expect(await refusal(w.bela, "join")).toContain("entered already");
  expect(await refusal(w.referee, "start")).toContain("at least 2");
  fund(w, w.cili);
  await ask(w, w.cili, "join");
  expect(await refusal(w.referee, "start")).toContain("A cut of 4");
  expect(await refusal(w.referee, "start", { cut: 0, rounds: 2 })).toContain("at most 1 rounds");
  await ask(w, w.cili, "leave");
  await rule(w, "cancel");
  expect([w.bela, w.cili].map((person) => belongings(w, person).gold)).toEqual([1000, 1000]);
});

describe("a match", () => {
  test("has reserved seats and locked, held decks, and costs its loser nothing", async () => {
    const w = await begun({ fee: 100, purse: 50 }, 3, (w) => w.run(w.cili, "deck ranks", { ranks: "Bárd" }));
    expect(lastDm(w.cili)).toMatch(/without you.*Bárd/);
    expect(w.story()).not.toContain("Bárd");
    const [match] = await openMatches(w);
    const thread = placeOf(w, match);
    const told = async (person, command, values) => (await w.run(person, command, values, thread)).text;
    expect(lastDm(w.anna)).toMatch(new RegExp(`Béla.*${thread.id}`));
    for (const [person, command] of [
      [w.dani, "game join"],
      [w.anna, "game leave"],
    ])
      expect(await told(person, command)).toContain("reserved");
    expect(await told(w.anna, "deck submit", { order: ORDER.replace("H", "Harcos") })).toContain("were fixed");
    expect((await w.run(w.anna, "collection")).text).toContain("🔒 championship 1");
    expect((await w.run(w.referee, "referee take", { player: w.anna, cards: "Harcos", reason })).text).toContain(
      "championship 1",
    );
    await told(w.anna, "deck submit", { order: ORDER });
    await w.press(w.bela, "Ready", w.bela.sees(w.bela.dm).at(-1));
    expect(await told(w.anna, "game pause")).toContain("cannot be paused");
    await told(w.bela, "game resign");
    expect([w.anna, w.bela, w.cili].map((person) => belongings(w, person).gold)).toEqual([1150, 900, 1000]);
    expect((await w.run(w.anna, "collection")).text).not.toContain("🔒");

    expect(w.story()).toContain((await state(w)).seed);
    expect(checkBooks(w.store)).toEqual([]);
  });

  test("of three games alternates the starter, and plays a voided game again", async () => {
    const w = await begun({ best_of: 3 });
    const [match] = await openMatches(w);
    const thread = placeOf(w, match);
    await playGame(w, match);
    await w.run(w.referee, "referee void", { game: 1, reason });
    await playOut(w);
    const [first, second, third] = w.story(thread).match(/\S+(?=\*\* starts)/g);
    expect([first === second, first === third]).toEqual([false, true]);
    expect((await state(w)).rounds[0].matches[0]).toMatchObject({ games: [1, 2, 3], by: "play" });
  });

  test("is lost by whoever is not ready, though away, and the second time they are dropped", async () => {
    const w = await begun({ format: "league", pace: "slow" }, 4);
    expect((await w.run(w.dani, "away", { days: 21 })).text).toContain("championships do not");
    for (let round = 0; round < 2; round += 1) {
      for (const match of await openMatches(w)) {
        if (!match.players.includes("Dani")) await playGame(w, match);
        else
          await w.run(
            named(
              w,
              match.players.find((name) => name !== "Dani"),
            ),
            "game join",
            {},
            placeOf(w, match),
          );
      }
      await w.wait(2.5 * DAY);
      expect(lastDm(w.dani)).toContain("not ready");
      await w.wait(DAY);
    }
    const { rounds, standings } = await playOut(w);
    const theirs = rounds.flatMap(({ matches }) => matches).filter(({ players }) => players.includes("Dani"));
    expect(theirs.map(({ by, winner }) => [by, winner === null])).toEqual(Array(3).fill(["walkover", false]));
    expect(standings.at(-1)).toMatchObject({ name: "Dani", dropped: true });
  });

  test("in which neither moves is lost by both", async () => {
    const w = await begun({ format: "knockout" });
    for (const person of [w.anna, w.bela]) await w.run(person, "game join", {}, w.channel.threads[0]);
    for (let turn = 0; turn < 2; turn += 1) await w.wait(6 * MINUTE);
    expect(await state(w)).toMatchObject({ status: "finished", standings: [{ place: 1 }, { place: 1 }] });
  });
});

test("a knockout's correction draws the next match again, and the one who returns is held again", async () => {
  const w = await begun({ format: "knockout" }, 4);
  const semis = await openMatches(w);
  for (const match of semis) await playGame(w, match);
  const [winner, loser] = semis[0].players;
  await rule(w, "result", { winner: loser });
  expect(lastDm(named(w, winner))).toContain("you are out");
  const [final] = await openMatches(w);
  expect(final.players).toEqual([loser, semis[1].players[0]]);
  expect((await w.run(named(w, loser), "collection")).text).toContain("🔒");
  expect((await w.run(named(w, winner), "collection")).text).not.toContain("🔒");
  await getReady(w, final);
  const asked = await ask(w, w.referee, "result", { winner, reason });
  expect(asked.text).toMatch(new RegExp(`voided at table 4\\..*Out: ${loser}.*Back in: ${winner}.*goes on`, "s"));
  await w.confirm(w.referee, asked);
  expect(w.store.tables.byNumber(w.guild.id, 4).status).toBe("void");
  expect((await openMatches(w))[0].players).toEqual([winner, semis[1].players[0]]);
});

test("a referee who plays decides nothing in it", async () => {
  const w = await world();
  await ask(w, w.referee, "new", { name: "K", kind: "base" });
  for (const person of [w.anna, w.referee]) await ask(w, person, "join");
  for (const [command, values] of [
    ["start"],
    ["computers", { count: 2 }],
    ["drop", { player: "Anna", reason }],
    ["cancel", { reason }],
  ])
    expect((await ask(w, w.referee, command, values)).text).toContain("cannot referee it");
});

test("computers fill the places, and play among themselves", async () => {
  const w = await world();
  await ask(w, w.referee, "new", { name: "K", kind: "base", cut: 2 });
  await ask(w, w.referee, "computers", { count: 5 });
  await ask(w, w.referee, "start");
  expect((await state(w)).rounds.map(({ matches }) => matches.length)).toEqual([3, 3, 3, 1]);
  expect(w.channel.history.filter(({ embeds }) => embeds.length > 0)).toHaveLength(1);
  expect(w.story()).toContain("The winner");
});

test.each([
  [
    "a deleted thread",
    () => {},
    async (w) => {
      w.channel.threads[0].delete();
      await expect.poll(() => w.channel.threads, { timeout: 30_000 }).toHaveLength(3);
      await w.bot.idle();
    },
  ],
  ["no right to make threads", (w) => w.guild.denyBot("CreatePublicThreads"), () => {}],
  ["no right to write in threads", (w) => w.guild.denyBot("SendMessagesInThreads"), () => {}],
])("it finishes after %s", async (_, before, after) => {
  const w = await begun({ name: "baj", format: "knockout" }, 4, before);
  await after(w);
  const { status, rounds } = await playOut(w);
  expect([status, ...rounds.flatMap(({ matches }) => matches.map(({ by }) => by))]).toEqual([
    "finished",
    "play",
    "play",
    "play",
  ]);
});

test("it finishes after an entrant has left the server", async () => {
  const w = await begun({ name: "baj" }, 2, (w) => w.guild.removeMember(w.bela));
  await w.run(w.anna, "game join", {}, w.channel.threads[0]);
  await w.wait(11 * MINUTE);
  expect(await state(w)).toMatchObject({ status: "finished", standings: [{ name: "Anna" }, { name: "Béla" }] });
});

test("ratings follow the stored games and a void, and the leaderboard's default order stays", async () => {
  const w = await world();
  const beat = async (winner, loser) => {
    await w.deal([winner, loser]);
    await w.eachDraws([winner, loser]);
    await w.run(loser, "game resign");
    await w.wait(3 * DAY);
  };
  const board = async (values) => (await w.run(w.anna, "leaderboard", values)).text;
  await beat(w.anna, w.bela);
  expect(await board()).toContain("⭐ 1138?");
  expect(w.store.ratings.onServer(w.guild.id).find(({ userId }) => userId === w.anna.id)).toMatchObject({
    mu: expect.closeTo(27.635, 3),
    sigma: expect.closeTo(8.066, 2),
  });
  for (const [winner, loser] of [
    [w.anna, w.bela],
    [w.bela, w.anna],
    [w.bela, w.anna],
    [w.cili, w.anna],
  ])
    await beat(winner, loser);
  const stepByStep = await board();
  await beat(w.dani, w.cili);
  await w.run(w.referee, "referee void", { game: 6, reason });
  expect(await board()).toBe(stepByStep);
  const last = (text) => text.match(/<@\d+>/g).at(-1);
  expect([last(stepByStep), last(await board({ order: "rating" }))]).toEqual([`<@${w.cili.id}>`, `<@${w.anna.id}>`]);
});

test("an entrant's character is not retired under its fee", async () => {
  const w = await begun({ kind: "base", fee: 10 }, 3);
  const [{ winner: character }] = (await state(w)).rounds[0].matches.filter(({ by }) => by === "bye");
  const { text } = await w.run(w.referee, "referee character", { character, action: "retire", reason });
  expect(text).toContain("has entered championship 1");
});
