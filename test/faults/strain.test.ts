import { expect, onTestFinished, test, vi } from "vitest";
import { DiscordClock } from "../../src/discord/interactions/discord-clock.ts";
import { Intake } from "../../src/discord/interactions/intake.ts";
import { Strain } from "../../src/discord/rest/strain.ts";
import { textOf, world } from "../support/world.ts";
import { lastDm } from "./support.ts";

test("under strain the board and the private result still come; the picture is left out, and the DM waits", async () => {
  const w = await world();
  await w.deal();
  const dm = lastDm(w.anna);
  const strained = vi.spyOn(Strain.prototype, "isHigh", "get").mockReturnValue(true);
  onTestFinished(() => strained.mockRestore());

  const board = w.board();
  const answer = await w.anna.press(board, board.components[0].components[0].custom_id);
  const result = await w.discord.until(() => answer.messages().find(({ onlyFor }) => onlyFor));
  expect([textOf(result), result.attachments]).toEqual([expect.stringContaining("Total"), []]);
  expect([w.board().pings, lastDm(w.anna)]).toEqual([[w.bela.id], dm]);

  strained.mockRestore();
  await w.wait(0);
  expect([lastDm(w.anna), w.anna.dm.history[0].attachments.length]).toEqual([
    expect.stringContaining(w.table().state.players[0].hand.join(", ")),
    1,
  ]);
  expect([w.story().match(/draws a card/g).length, w.store.outbox.lanes()]).toEqual([1, []]);
});

test("under strain, what follows an answer goes on one in each turn of the event loop, in order", async () => {
  const strain = new Strain();
  const turnsOf = async (length) => {
    let turn = 0;
    const count = () => {
      turn += 1;
      counter = setImmediate(count);
    };
    let counter = setImmediate(count);
    const turns = await Promise.all(Array.from({ length }, () => strain.giveWay().then(() => turn)));
    clearImmediate(counter);
    return turns;
  };
  expect(await turnsOf(3)).toEqual([0, 0, 0]);
  vi.spyOn(strain, "isHigh", "get").mockReturnValue(true);
  expect(await turnsOf(3)).toEqual([1, 2, 3]);
  // Only 500 are kept waiting.
  expect((await turnsOf(503)).slice(0, 5)).toEqual([0, 0, 0, 1, 2]);
});

test("a crowd of interactions goes in by slices of time, in order, and the event loop turns between them", async () => {
  const intake = new Intake();
  let [now, turn] = [0, 0];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const count = () => {
    turn += 1;
    counter = setImmediate(count);
  };
  let counter = setImmediate(count);
  const handle = async () => {
    await intake.turn();
    now += 15;
    return turn;
  };
  expect(await Promise.all(Array.from({ length: 6 }, handle))).toEqual([0, 0, 1, 1, 2, 2]);
  clearImmediate(counter);
});

test("an intake is crowded only while many wait", async () => {
  const intake = new Intake();
  const seen = await Promise.all(Array.from({ length: 52 }, () => intake.turn().then(() => intake.isCrowded)));
  expect(seen).toEqual([true, true, ...Array(50).fill(false)]);
});

function havingWaited(w, shareOfDeadline, isCrowded) {
  const spies = [
    vi.spyOn(Intake.prototype, "isCrowded", "get").mockReturnValue(isCrowded),
    vi.spyOn(DiscordClock.prototype, "ageOf").mockReturnValue(shareOfDeadline * w.discord.world.settings.deadlineMs),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

test.each([
  ["half its time, in a crowd, is asked to try again", 0.6, true, "Try again", 0],
  ["half its time, alone, is served", 0.6, false, "Total", 1],
  ["a moment, in a crowd, is served", 0.1, true, "Total", 1],
])("a press that has waited %s", async (_, share, isCrowded, told, moves) => {
  const w = await world();
  await w.deal();
  const before = w.table().moveCount;
  havingWaited(w, share, isCrowded);
  const { text } = await w.press(w.anna, "Draw");
  expect([text, w.table().moveCount - before]).toEqual([expect.stringContaining(told), moves]);
});

test("whoever is asked to try again gets time for it", async () => {
  const w = await world();
  await w.deal();
  const { deadline } = w.table();
  havingWaited(w, 0.6, true);
  await w.press(w.anna, "Draw");
  await w.wait(0);
  await w.wait(0);
  expect(w.table().deadline).toBeGreaterThanOrEqual(deadline + 5000);
});
