import { describe, expect, test } from "vitest";
import { belongings, fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { textOf, world } from "../support/world.ts";
import { DAY, delivered, expectCurrent, game, handOf, lastDm, logged, MINUTE, owed, timedOutMoves } from "./support.ts";

const warnings = (person) =>
  person.sees(person.dm).filter((dm) => textOf(dm).includes("cannot write in the table’s channel"));

async function waitMinutes(w, minutes) {
  for (let passed = 0; passed < minutes; passed += 2) await w.wait(2 * MINUTE);
}

test("a deleted board comes back with the next move, and with /game show", async () => {
  const { w } = await game();
  w.channel.deleteMessage(w.board());
  await w.run(w.bela, "game show");
  expectCurrent(w, w.channel, 0);
  w.channel.deleteMessage(w.board());
  await w.run(w.anna, "draw", {}, w.anna.dm);
  expectCurrent(w, w.channel, 1);
});

test("a press on a board that has just been deleted counts, and shows the mover's hand", async () => {
  const { w } = await game();
  const board = w.board();
  w.channel.deleteMessage(board);
  const { text } = await w.press(w.anna, "Draw", board, { stale: true });
  expect(text).toContain(handOf(w, 0));
  expectCurrent(w, w.channel, 1);
});

test.each(["DM", "button"])("a move by %s reopens an archived thread", async (way) => {
  const { w, where } = await game({ inThread: true });
  where.archive();
  if (way === "DM") await w.run(w.anna, "draw", {}, w.anna.dm);
  else await w.press(w.anna, "Draw", w.board(where));
  expect(where.archived).toBe(false);
  expect(where.history.at(-1).pings).toEqual([w.bela.id]);
  expect(owed(w)).toEqual([]);
});

describe.each([
  [
    "lost Send Messages",
    (w) => w.guild.denyBot("SendMessagesInThreads"),
    (w) => w.guild.allowBot("SendMessagesInThreads"),
  ],
  ["lost View Channel", (w) => w.channel.denyBot("ViewChannel"), (w) => w.channel.allowBot("ViewChannel")],
  ["a locked thread", (_, where) => where.lock(), (_, where) => where.reopen()],
  ["removal from the server", (w) => w.guild.removeBot(), (w) => w.guild.addBot()],
])("%s", (_, block, clear) => {
  test("stops the clock, and the table goes on by itself when it is over", async () => {
    const { w, where } = await game({ inThread: true });
    block(w, where);
    await w.wait(4 * MINUTE);
    await logged(w, { attempts: 3 });
    await w.bot.idle();
    const refused = w.discord.stats.invalidRequests;
    await waitMinutes(w, 60);
    expect(timedOutMoves(w, w.table(where))).toEqual([]);
    expect(w.discord.stats.invalidRequests).toBe(refused);
    expect([w.anna, w.bela].map((person) => warnings(person).length)).toEqual([1, 1]);

    clear(w, where);
    await delivered(w);
    expect(w.story(where)).toContain("could not write here");
    expect(where.history.at(-1).pings).toEqual([w.anna.id]);
    expect(w.table(where).deadline - w.store.now()).toBeGreaterThan(MINUTE);

    await w.press(w.anna, "Draw", w.board(where));
    expect(lastDm(w.anna)).toContain(handOf(w, 0, where));
    await waitMinutes(w, 6);
    expect(timedOutMoves(w, w.table(where))).toHaveLength(1);
  });

  test("for over a week lets the clock run again", async () => {
    const { w, where } = await game({ inThread: true });
    block(w, where);
    await w.wait(4 * MINUTE);
    await w.wait(6 * DAY);
    expect(timedOutMoves(w, w.table(where))).toEqual([]);
    await w.wait(DAY + MINUTE);
    await waitMinutes(w, 6);
    expect(w.table(where)).toMatchObject({ status: "void" });
  });
});

test("stakes are untouched while the bot is off the server, but silence dodges none", async () => {
  const w = await world({ expectErrors: true });
  for (const person of [w.anna, w.bela]) fund(w, person);
  await dealStacked(
    w,
    [
      [w.anna, "9 9 2"],
      [w.bela, "1 1 2"],
    ],
    { kind: "official", stake: 100 },
  );
  const { id } = w.table();
  w.guild.removeBot();
  await logged(w, { attempts: 3 });
  await waitMinutes(w, 30);
  expect(w.store.copies.heldAt(id)).toHaveLength(2);
  await w.wait(7 * DAY);
  await waitMinutes(w, 12);
  await w.wait(3 * DAY);
  expect(w.store.copies.heldAt(id)).toEqual([]);
  expect([w.anna, w.bela].map((person) => belongings(w, person).gold)).toEqual([1100, 900]);
});

test("removal from the server after the reminder does not time the player out either", async () => {
  const { w } = await game();
  await w.wait(4 * MINUTE);
  w.guild.removeBot();
  await logged(w, { attempts: 3 });
  await w.wait(2 * MINUTE);
  expect(timedOutMoves(w, w.table())).toEqual([]);
});

test("without permissions, the buttons still carry a game", async () => {
  const { w } = await game();
  w.channel.denyBot("SendMessages");
  await w.run(w.anna, "draw", {}, w.anna.dm);
  await logged(w, { attempts: 3 });
  await w.bot.idle();
  await w.run(w.bela, "game show");
  await w.press(w.bela, "Draw");
  expectCurrent(w, w.channel, 2);
  expect(owed(w)).toEqual([]);
});

test("with its channel deleted, a game can be played on by DM, for longer than a week", async () => {
  const { w } = await game();
  w.channel.delete();
  await w.discord.until(() => warnings(w.bela).length > 0);
  for (const player of [w.anna, w.bela]) {
    await w.wait(6 * DAY);
    expect((await w.run(player, "pass", {}, player.dm)).text).toContain("Total 3");
  }
  expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
  expect(owed(w)).toEqual([]);
});

test("with its channel deleted, a referee ends a game from another, or else a week does", async () => {
  const { w, where } = await game({ inThread: true });
  await w.deal([w.cili, w.dani]);
  const office = w.guild.addChannel("iroda");
  w.channel.delete();
  await w.run(w.referee, "referee void", { game: 1, reason: "the channel is gone" }, office);
  expect(w.table(where).status).toBe("void");

  await w.wait(4 * MINUTE);
  await w.wait(7 * DAY);
  await waitMinutes(w, 12);
  expect(w.table()).toMatchObject({ status: "void" });
  expect(owed(w)).toEqual([]);
});
