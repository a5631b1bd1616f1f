import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { textOf, world } from "../support/world.ts";
import {
  DAY,
  dealLow,
  delivered,
  drawButton,
  drawByDm,
  expectCurrent,
  game,
  handOf,
  lastDm,
  logged,
  owed,
} from "./support.ts";

const IMPATIENT = { requestTimeoutMs: 600 };
const isPublic = ({ body }) => !body.flags;
const pressDraw = (w, person) => person.press(w.board(), drawButton(w.board()));

test("with nothing wrong, a draw by button costs one rate-limited request: an edit of the mover's DM", async () => {
  const { w } = await game();
  const limited = [];
  w.discord.onRequest(({ exempt, method, path }) => exempt || limited.push(`${method} ${path}`));
  await w.press(w.anna, "Draw");
  expect(limited.sort()).toEqual([w.anna].map(({ dm }) => `PATCH /channels/${dm.id}/messages/${dm.history[0].id}`));
  expectCurrent(w, w.channel, 1);
});

describe.each([
  [429, false],
  [500, false],
  [502, true],
  ["reset", false],
  ["reset", true],
  ["hang", false],
  ["hang", true],
])("Discord answers %s (carried out: %s)", (answer, afterEffect) => {
  const bot = answer === "hang" ? IMPATIENT : {};

  test("the story, the board and the hand each arrive once", async () => {
    const { w } = await game({ bot });
    const failOn = ({ id }) =>
      w.discord.faults.add({
        method: "POST",
        path: `/channels/${id}/`,
        answer,
        afterEffect,
        times: answer === 429 ? 2 : 5,
      });
    // The next hand must then be a new message.
    w.anna.dm.deleteMessage(w.anna.dm.history[0]);
    const faults = [failOn(w.anna.dm)];
    await w.press(w.anna, "Draw");
    faults.push(failOn(w.channel));
    await w.run(w.bela, "draw", {}, w.bela.dm);
    await delivered(w);
    expect(Math.min(...faults.map(({ hits }) => hits))).toBeGreaterThan(1);
    expectCurrent(w, w.channel, 2);
    expect(w.anna.sees(w.anna.dm).map(textOf)).toEqual([expect.stringContaining(handOf(w, 0))]);
  });

  test("to the follow-up that carries the board: one board, and the mover's result", async () => {
    const { w } = await game({ bot });
    const fault = w.discord.faults.add({ method: "POST", path: "/webhooks/", when: isPublic, answer, afterEffect });
    const { text } = await w.press(w.anna, "Draw");
    await delivered(w);
    expect(fault.hits).toBe(1);
    expect(text).toContain(handOf(w, 0));
    expectCurrent(w, w.channel, 1);
  });

  test("to the first answer: the move counts once, and is shown", async () => {
    const { w } = await game({ bot });
    w.discord.faults.add({ path: "/callback", answer, afterEffect });
    const { text } = await w.press(w.anna, "Draw");
    await delivered(w);
    expect(text).toContain(handOf(w, 0));
    expectCurrent(w, w.channel, 1);
  });
});

test("when no answer to a press ever gets through, the board and the hand still come", async () => {
  const { w } = await game({ bot: IMPATIENT });
  w.discord.faults.add({ path: /^\/(interactions|webhooks)/, answer: "hang", times: Infinity });
  void pressDraw(w, w.anna);
  await w.discord.until(() => w.board()?.pings.includes(w.bela.id));
  await delivered(w);
  expectCurrent(w, w.channel, 1);
  expect(lastDm(w.anna)).toContain(handOf(w, 0));
});

test("a follow-up that hangs is not waited for as long as an ordinary request", async () => {
  const { w } = await game({ bot: { requestTimeoutMs: DAY } });
  w.discord.faults.add({ method: "POST", path: "/webhooks/", when: isPublic, answer: "hang" });
  expect((await w.press(w.anna, "Draw")).text).toContain(handOf(w, 0));
  expectCurrent(w, w.channel, 1);
});

test("the board does not wait for the picture of the mover's hand", async () => {
  const { w } = await game({ bot: { requestTimeoutMs: DAY } });
  const hasPicture = ({ files }) => files.size > 0;
  const fault = w.discord.faults.add({ path: "/webhooks/", when: hasPicture, answer: "hang" });
  await w.anna.command(w.channel, "draw");
  await w.discord.until(() => fault.hits > 0 && w.board()?.pings.includes(w.bela.id));
  expect(w.logs).toEqual([]);
});

test("a move whose result cannot be shown is told as saved", async () => {
  const { w } = await game();
  const isAnnasHand = ({ body }) => body.content?.includes("Béla** is up");
  w.discord.faults.add({ path: "/webhooks/", when: isAnnasHand, answer: 500, times: 3 });
  expect((await w.press(w.anna, "Draw")).text).toContain("That was saved");
  expectCurrent(w, w.channel, 1);
});

test("a first answer that comes too late is not followed by more", async () => {
  const { w } = await game();
  const stop = w.discord.onRequest(() => {
    stop();
    w.discord.skipTime(31_000);
  });
  expect((await w.press(w.anna, "Draw")).kind).toBe("timeout");
  expect(w.discord.refusals.map(({ code }) => code)).toEqual([10062]);
  expectCurrent(w, w.channel, 1);
});

test.each([429, "hang", 503])("a table that only ever gets %s is given up on, and delays no other", async (answer) => {
  const { w } = await game({ bot: { ...IMPATIENT, firstRetryMs: 60_000 } });
  const other = w.guild.addChannel("másik");
  await dealLow(w, other, [w.cili, w.dani]);
  const fault = w.discord.faults.add({ path: `/channels/${w.channel.id}/`, answer, times: Infinity });
  await drawByDm(w.anna);
  await drawByDm(w.cili);
  await w.discord.until(() => w.board(other)?.pings.includes(w.dani.id));

  await w.bot.idle();
  expectCurrent(w, other, 1);
  expect(fault.hits).toBeLessThan(40);
  expect(owed(w)).toEqual([`table:${w.table().id}`]);
});

test("a long rate limit is waited out in the outbox, not repeated", async () => {
  const { w } = await game();
  const fault = w.discord.faults.add({ path: `/channels/${w.anna.dm.id}/`, answer: 429, retryAfter: 600, times: 9 });
  await w.press(w.anna, "Draw");
  await w.press(w.bela, "Draw");
  await w.press(w.anna, "Draw");
  // The edit, and the new message that would take its place.
  expect(fault.hits).toBe(2);
  expect(w.logs.filter(({ msg }) => msg === "a delivery failed")).toHaveLength(1);
  expectCurrent(w, w.channel, 3);
});

test("a lane that keeps failing is set aside, and dropped after two weeks", async () => {
  const { w } = await game({ bot: { firstRetryMs: 1 } });
  const fault = w.discord.faults.add({ path: `/channels/${w.anna.dm.id}/`, answer: 500, times: Infinity });
  await w.press(w.anna, "Draw");
  await logged(w, { attempts: 10 });
  await w.wait(0);
  expect(fault.hits).toBe(40);

  await w.run(w.referee, "referee pause", { reason: "holiday" });
  await w.restart(15 * DAY);
  await delivered(w);
  expect(lastDm(w.anna)).not.toContain(handOf(w, 0));
});

test("a board that Discord will no longer let be edited gets a successor", async () => {
  const { w } = await game({ bot: IMPATIENT });
  w.discord.faults.add({ method: "PATCH", path: "/channels/", answer: { code: 30046 }, times: Infinity });
  await w.run(w.anna, "draw", {}, w.anna.dm);
  expectCurrent(w, w.channel, 1);
});

test("AutoMod blocking a player's name costs the words, and not the buttons", async () => {
  const { w } = await game();
  const namesAnna = ({ body }) => JSON.stringify(body).includes("Anna");
  w.discord.faults.add({ path: `/channels/${w.channel.id}/`, when: namesAnna, answer: { code: 200000 }, times: 9 });
  await w.run(w.anna, "draw", {}, w.anna.dm);
  expect(textOf(w.board())).toContain("blocked this message");
  expect(w.board().pings).toEqual([w.bela.id]);
  expect((await w.press(w.bela, "Draw")).text).toContain(handOf(w, 1));
});

test("a token that is reset while the bot runs is reported", async () => {
  const { w } = await game();
  w.discord.faults.add({ path: "/channels/", answer: 401 });
  await w.press(w.anna, "Draw");
  expect((await w.bot.shutOut).message).toContain("refused the token");
  await w.restart();
  expect(lastDm(w.anna)).toContain(handOf(w, 0));
});

describe("Discord's global limit", () => {
  const owePost = (w, { id }) =>
    w.store.outbox.owe({ type: "post", guildId: w.guild.id, to: { channelId: id }, text: [], worded: "Hej" });

  test("counts every request, however many one lane takes", async () => {
    const w = await world({ bot: { requestsPerSecond: 20 } });
    const other = w.guild.addChannel("másik");
    const start = performance.now();
    for (let count = 0; count < 15; count += 1) owePost(w, w.channel);
    await w.bot.idle();
    owePost(w, other);
    await w.bot.idle();
    expect([w.channel.history.length, other.history.length]).toEqual([15, 1]);
    // Fifteen requests are 750 ms of this limit. A slow machine only makes it longer.
    expect(performance.now() - start).toBeGreaterThan(700);
  });

  test.each([
    { global: true, sent: 0 },
    { global: false, sent: 1 },
  ])("after a 429 (global: $global), other lanes wait in the outbox only if it stops them too", async (limit) => {
    const w = await world();
    const other = w.guild.addChannel("másik");
    w.discord.faults.add({ method: "POST", answer: 429, retryAfter: 1, global: limit.global });
    const { rest } = w.bot.app.client;
    const isHeld = new Promise((resolve) => rest.on("restDebug", (line) => line.includes("429") && resolve()));
    owePost(w, w.channel);
    await isHeld;
    owePost(w, other);
    await sleep(50);
    // As when a newer message takes its place.
    w.store.outbox.remove(w.store.outbox.inLane(`channel:${other.id}`));
    await w.bot.idle();
    expect([w.channel.history.length, other.history.length]).toEqual([1, limit.sent]);
  });
});
