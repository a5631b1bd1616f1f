import { expect, onTestFinished, test, vi } from "vitest";
import { dealOfficial, offer, registryWorld } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { textOf } from "../support/world.ts";
import { DAY, game, MINUTE, timedOutMoves } from "./support.ts";

const SECOND = 1000;

test("a write pause is not counted against a player whose deadline falls in it", async () => {
  const { w } = await game();
  await w.wait(5 * MINUTE - 5 * SECOND);
  await w.bot.app.writePause.during(async () => w.skip(9 * SECOND));
  await w.wait(2 * SECOND);
  await w.run(w.anna, "draw");
  expect([timedOutMoves(w, w.table()), w.table().moveCount]).toEqual([[], 2]);
  await w.wait(6 * MINUTE);
  expect(timedOutMoves(w, w.table())).toHaveLength(1);
});

test("nor is a few seconds in which the process stood still", async () => {
  const { w } = await game();
  await w.wait(5 * MINUTE - 3 * SECOND);
  const realNow = Date.now;
  const frozen = vi.spyOn(Date, "now").mockImplementation(() => realNow() + 6 * SECOND);
  onTestFinished(() => frozen.mockRestore());
  await w.wait(0);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  await w.wait(MINUTE);
  expect(timedOutMoves(w, w.table())).toHaveLength(1);
});

test("a turn gets back the time that the bot was down, and its board says so", async () => {
  const { w } = await game();
  await w.restart(4 * MINUTE);
  expect(textOf(w.board())).toContain(`<t:${Math.round(w.table().deadline / 1000)}:R>`);
  await w.wait(4 * MINUTE);
  expect(timedOutMoves(w, w.table())).toEqual([]);
  await w.wait(2 * MINUTE);
  expect(timedOutMoves(w, w.table())).toHaveLength(1);
});

test("so do the choice of a card, an offer and a sign-up", async () => {
  const w = await registryWorld();
  for (const person of [w.anna, w.bela]) fund(w, person, { cards: "Harcos" });
  await dealOfficial(w, [[w.anna], [w.bela, ["Harcos"]]], { pace: "slow" });
  await w.run(w.bela, "game resign");
  await offer(w, w.anna, { player: w.bela, give_gold: 1 });
  await w.run(w.referee, "championship new", { name: "Kupa" });
  const { deadline } = w.store.championships.lastIn(w.channel.id);
  await w.restart(2 * DAY);
  await w.wait(2.5 * DAY);
  expect([belongings(w, w.bela).cards, w.store.trades.open()]).toEqual([
    ["alappakli", "Harcos #2"],
    [expect.anything()],
  ]);
  expect((w.store.championships.lastIn(w.channel.id).deadline - deadline) / DAY).toBeCloseTo(2, 2);
  await w.wait(DAY);
  expect([belongings(w, w.bela).cards, w.store.trades.open()]).toEqual([["alappakli"], []]);
});
