import { expect, onTestFinished, test, vi } from "vitest";
import { DiscordClock } from "../../src/discord/interactions/discord-clock.ts";
import { FLOOD_LIMIT } from "../../src/discord/interactions/flood-guard.ts";
import { Intake } from "../../src/discord/interactions/intake.ts";
import { Router } from "../../src/discord/interactions/router.ts";
import { Timekeeper } from "../../src/discord/timekeeper.ts";
import { commandId } from "../../src/tables/command-controls.ts";
import { controlsOf, textOf, world } from "../support/world.ts";
import { timedOutMoves } from "./support.ts";

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

function gate() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Nobody gets a turn until the returned function is called, as if a crowd stood in front. */
function blockLine() {
  const { open, opened } = gate();
  const { turn } = Intake.prototype;
  spyOn(Intake.prototype, "turn").mockImplementationOnce(function (...args) {
    this.lastInLine = opened;
    return turn.apply(this, args);
  });
  return open;
}

/** Gives a function that waits until so many interactions have reached the router. */
function arrivals() {
  const { mock } = spyOn(Router.prototype, "onInteraction");
  return (count) => vi.waitUntil(() => mock.calls.length >= count, { interval: 2, timeout: 20_000 });
}

const ageAll = (w, shareOfDeadline) =>
  spyOn(DiscordClock.prototype, "ageOf").mockReturnValue(shareOfDeadline * w.discord.world.settings.deadlineMs);

test("a press that was made in time is not overtaken by the clock while it waits in line", async () => {
  const w = await world();
  await w.deal();
  await w.wait(w.table().deadline - w.store.now() - 10_000);
  const [open, arrived] = [blockLine(), arrivals()];
  const pressing = w.press(w.anna, "Draw");
  await arrived(1);
  ageAll(w, 0.4);
  w.skip(w.table().deadline - w.store.now() + 1000);
  w.bot.tick();
  open();
  expect([(await pressing).text, timedOutMoves(w, w.table())]).toEqual([expect.stringContaining("Total"), []]);
});

test("nor while it waits to be read, because the bot was busy for a moment", async () => {
  const w = await world();
  await w.deal();
  await w.wait(w.table().deadline - w.store.now() - 5000);
  // The bot stands still across a look at the clock, in the phase of the event loop that comes just before timers.
  await new Promise(setImmediate);
  const pressing = w.press(w.anna, "Draw");
  await null;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1050);
  w.skip(5000);
  expect([(await pressing).text, timedOutMoves(w, w.table())]).toEqual([expect.stringContaining("Total"), []]);
});

test("a press that is too late with no crowd around also earns time for another try", async () => {
  const w = await world();
  await w.deal();
  const { deadline } = w.table();
  ageAll(w, 0.999);
  expect((await w.press(w.anna, "Draw")).text).toContain("Try again");
  for (const _ of [1, 2]) await w.wait(0);
  expect(w.table().deadline).toBeGreaterThanOrEqual(deadline + 5000);
});

test("one person's flood makes no crowd, so it turns nobody else away and stops no clock", async () => {
  const w = await world({ bot: { floodLimit: { ...FLOOD_LIMIT, perSecond: 0.001 } } });
  await w.deal();
  const [open, arrived] = [blockLine(), arrivals()];
  const overload = spyOn(Timekeeper.prototype, "noteOverload");
  ageAll(w, 0.6);
  const pressing = w.press(w.anna, "Draw");
  const flood = Array.from({ length: 55 }, () => w.cili.command(w.channel, "help"));
  await arrived(56);
  open();
  const refused = (await Promise.all(flood)).filter(({ message }) => textOf(message).includes("too fast"));
  expect([(await pressing).text, overload.mock.calls]).toEqual([expect.stringContaining("Total"), []]);
  expect(refused).toHaveLength(55 - FLOOD_LIMIT.burst);
});

test("presses that waited out an erasure keep their order, and a refusal is not taken for a stored move", async () => {
  const w = await world();
  await w.deal();
  const [{ open, opened }, arrived] = [gate(), arrivals()];
  const pause = w.bot.app.writePause.during(() => opened);
  await vi.waitUntil(() => w.bot.app.writePause.isOn, { interval: 1 });
  const answers = [w.run(w.anna, "draw"), w.run(w.anna, "draw"), w.run(w.bela, "draw")];
  await arrived(3);
  open();
  await pause;
  const texts = (await Promise.all(answers)).map(({ text }) => text);
  expect(texts).toEqual(["Total", "turn", "Total"].map((word) => expect.stringContaining(word)));
  expect(w.table().moveCount).toBe(3);
});

test("those who were held back still go in by slices of time", async () => {
  const [intake, { open, opened }] = [new Intake(), gate()];
  let [now, isOver] = [0, false];
  spyOn(performance, "now").mockImplementation(() => now);
  const handle = async (_, place) => {
    await intake.turn(() => (place === 0 ? opened : undefined));
    now += 15;
    return isOver;
  };
  const handled = Promise.all(Array.from({ length: 4 }, handle));
  await new Promise(setImmediate);
  expect(now).toBe(0);
  setImmediate(() => {
    isOver = true;
  });
  open();
  expect(await handled).toEqual([false, false, true, true]);
});

test("time in the line counts towards a press's age, even before Discord's clock is known", async () => {
  const w = await world({ bot: { answerDueMs: 100_000 } });
  await w.deal();
  const [open, arrived] = [blockLine(), arrivals()];
  const { ageOf } = DiscordClock.prototype;
  spyOn(DiscordClock.prototype, "ageOf").mockImplementationOnce(function (timestamp) {
    this.forget();
    return ageOf.call(this, timestamp);
  });
  const pressing = w.press(w.anna, "Draw");
  await arrived(1);
  const now = performance.now.bind(performance);
  spyOn(performance, "now").mockImplementation(() => now() + 110_000);
  open();
  expect((await pressing).text).toContain("Try again");
});

test("a command's form that is turned away opens again with what was typed and chosen", async () => {
  const w = await world();
  const { reply } = await w.run(w.referee, "home");
  controlsOf(reply)[0].custom_id = commandId("form", "championship new");
  const { modal } = await w.referee.press(reply, controlsOf(reply)[0].custom_id);
  const late = ageAll(w, 0.999);
  const turnedAway = await w.settled(w.referee.submit(modal, { name: "Téli kupa", format: "league" }));
  late.mockRestore();
  const again = await w.press(w.referee, "Open it again", turnedAway.reply);
  await w.press(w.referee, "Go ahead", (await w.settled(w.referee.submit(again.modal))).reply);
  expect(w.store.championships.lastIn(w.channel.id)).toMatchObject({ name: "Téli kupa", format: "league" });
});
