import { expect, test } from "vitest";
import { MINUTE } from "../faults/support.ts";
import { world } from "../support/world.ts";

test.each([
  [40003, 10 * MINUTE],
  [20026, 360 * MINUTE],
])("code %i pauses every DM, the game goes on, and the hands follow afterwards", async (code, restMs) => {
  const w = await world({ expectErrors: true });
  const dmIds = [w.anna, w.bela, w.cili, w.dani].map(({ dm }) => dm.id);
  const isDm = ({ path }) => path === "/users/@me/channels" || dmIds.some((id) => path.includes(id));
  const fault = w.discord.faults.add({ when: isDm, answer: { code }, times: Number.POSITIVE_INFINITY });
  await w.deal([w.anna, w.bela], { pace: "slow" });
  const { hits } = fault;
  expect(hits).toBeGreaterThan(0);

  const other = w.guild.addChannel("másik");
  await w.deal([w.cili, w.dani], { pace: "slow" }, other);
  expect((await w.press([w.anna, w.bela][w.up()], "Draw")).text).toContain("You got");
  await w.wait(restMs - MINUTE);
  expect(fault.hits).toBe(hits);
  expect(w.logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)).toEqual([
    expect.stringContaining("all of them pause"),
  ]);

  fault.remove();
  await w.wait(MINUTE);
  expect([w.anna, w.bela, w.cili, w.dani].map(({ dm }) => dm.history.length)).toEqual([1, 1, 1, 1]);
});
