import { expect, onTestFinished, test, vi } from "vitest";
import { latestRolls } from "../../src/tables/latest-rolls.ts";
import { fund } from "../registry/support.ts";
import { textOf, world } from "../support/world.ts";
import { DAY, delivered, drawButton, expectCurrent, game, lastDm, MINUTE, ORDER, timedOutMoves } from "./support.ts";

async function resume(w) {
  const resumes = w.discord.stats.resumes;
  w.discord.restoreGateway();
  await w.discord.until(() => w.discord.stats.resumes > resumes);
  // Events come in order, so once this is answered the bot has had all before it.
  await w.run(w.dani, "game list");
}

async function cutOff(w) {
  w.discord.dropGateway({ hold: true });
  // The bot has noticed once it is back at the door.
  await w.discord.until(() => w.discord.botWaitsToResume);
}

const orderOf = (w, seat) => w.store.tables.seats(w.table().id)[seat].deck.order.slice(0, 10).join();

test("events that are replayed act once", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  await w.dm(w.anna, ORDER);
  await w.run(w.anna, "game computer");
  await w.run(w.anna, "game start");
  await w.run(w.anna, "draw");
  await w.run(w.anna, "roll", { sides: 6, reason: "luck" });
  // A slow reconnection is given back to the deadline.
  const untimed = () => ({ ...w.table(), deadline: null, wakeAt: null });
  const stored = () => [untimed(), latestRolls(w.store, w.guild.id, { userId: w.anna.id }, 99), w.anna.received.length];
  const before = stored();
  w.discord.dropGateway({ hold: true, repeat: 100 });
  await resume(w);
  expect(stored()).toEqual(before);
  expect(w.discord.refusals).toEqual([]);
});

test("a press during a short break is carried out afterwards", async () => {
  const { w } = await game();
  await cutOff(w);
  const answer = w.anna.press(w.board(), drawButton(w.board()));
  await resume(w);
  expect((await answer).kind).toBe("update");
  expectCurrent(w, w.channel, 1);
});

test("a command that Discord has already told as failed is not carried out afterwards", async () => {
  const { w } = await game();
  await cutOff(w);
  void w.anna.command(w.channel, "pass");
  await w.wait(4000);
  const { moveCount } = w.table();
  await resume(w);
  expect(w.table().moveCount).toBe(moveCount);
});

test("a deadline that falls while the gateway is away starts afresh", async () => {
  const { w } = await game();
  await cutOff(w);
  await w.wait(30 * MINUTE);
  await resume(w);
  await w.wait(3 * MINUTE);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  expect(w.story()).toContain("starts afresh");
  await w.wait(3 * MINUTE);
  expect(timedOutMoves(w, w.table())).toHaveLength(1);
});

test("a deadline that falls while the bot is down starts afresh", async () => {
  const { w } = await game();
  await w.restart(30 * MINUTE);
  await w.wait(3 * MINUTE);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  expectCurrent(w, w.channel, 0);
});

test("a deck order sent by DM while the bot is down is taken at the next start, once", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  await w.stop();
  await w.anna.say(w.anna.dm, ORDER);
  await w.start();
  expect(orderOf(w, 0)).toBe("1,2,3,4,5,6,7,8,9,10");
  expect(lastDm(w.anna)).toContain(w.store.tables.seats(w.table().id)[0].deck.fingerprint);
  await w.restart();
  expect(w.anna.sees(w.anna.dm)).toHaveLength(2);
});

test("an old DM that was never answered does not undo a later order", async () => {
  const w = await world({ expectErrors: true });
  await w.run(w.anna, "game new");
  w.discord.faults.add({ path: `/channels/${w.anna.dm.id}/`, answer: 500, times: 4 });
  await w.anna.say(w.anna.dm, ORDER);
  await expect.poll(() => w.logs.length).toBeGreaterThan(0);
  await w.run(w.anna, "deck submit", { order: ORDER.replace("1,2", "2,1") });
  await w.restart();
  expect(orderOf(w, 0)).toBe("2,1,3,4,5,6,7,8,9,10");
});

test.each([true, false])("a deck order sent while the gateway is away arrives (resumable: %s)", async (resumable) => {
  const w = await world();
  await w.run(w.anna, "game new");
  w.discord.dropGateway({ resumable });
  await w.anna.say(w.anna.dm, ORDER);
  const receipt = await w.discord.until(() => w.anna.sees(w.anna.dm)[1]);
  await delivered(w);
  expect(textOf(receipt)).toContain("✅");
  expect(orderOf(w, 0)).toBe("1,2,3,4,5,6,7,8,9,10");
  expect(w.discord.stats.logins).toBe(resumable ? 1 : 2);
});

test("the bot stops while it is still trying to resume", async () => {
  const { w } = await game();
  await cutOff(w);
  await w.restart();
  await w.press(w.anna, "Draw");
  expectCurrent(w, w.channel, 1);
});

test.each(["running", "restarted"])("a clock that was a year ahead leaves no long deadline (bot %s)", async (bot) => {
  const { w } = await game();
  for (const person of [w.cili, w.dani]) fund(w, person);
  await w.press(w.cili, "Confirm", (await w.run(w.cili, "trade offer", { player: w.dani, give_gold: 1 })).reply);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 365 * DAY);
  w.bot.tick();
  expect(w.table().deadline).toBeGreaterThan(Date.now());
  vi.useRealTimers();
  await (bot === "running" ? w.wait(0) : w.restart());
  expect(w.table().deadline - Date.now()).toBeLessThanOrEqual(5 * MINUTE);
  expect(w.store.trades.due(Date.now() + 3 * DAY)).toHaveLength(1);
  await w.wait(6 * MINUTE);
  expect(timedOutMoves(w, w.table())).toHaveLength(1);
});

test("a deadline that falls while the host is asleep starts afresh", async () => {
  const { w } = await game();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 30 * MINUTE);
  await w.wait(0);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  expect(w.story()).toContain("starts afresh");
});
