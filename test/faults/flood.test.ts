import { expect, test } from "vitest";
import { FLOOD_LIMIT, FloodGuard } from "../../src/discord/interactions/flood-guard.ts";
import { latestRolls } from "../../src/tables/latest-rolls.ts";
import { textOf, world } from "../support/world.ts";
import { ORDER } from "./support.ts";

/** The real burst, with a refill too slow for a test's own duration to matter. */
const floodable = () => world({ bot: { floodLimit: { ...FLOOD_LIMIT, perSecond: 0.001 } } });

test("a flood is cut to 20 at once and 2 a second, and being refused does not lengthen the wait", () => {
  const guard = new FloodGuard(FLOOD_LIMIT);
  const allowed = (now) => Array.from({ length: 100 }, () => guard.allows("anna", 1, now)).filter(Boolean).length;
  expect([0, 1000, 2000, 60_000].map(allowed)).toEqual([20, 2, 2, 20]);
});

test("one person's flood of commands is refused privately, while others play on", async () => {
  const w = await floodable();
  await w.deal();
  const limited = w.discord.stats.limitedRequests;
  const flood = Array.from({ length: 200 }, () => w.cili.command(w.channel, "roll", { sides: 6, reason: "again" }));
  await w.press(w.anna, "Draw");
  expect(w.up()).toBe(1);

  const refused = (await Promise.all(flood)).filter(({ message }) => textOf(message).includes("too fast"));
  expect(refused.map(({ message }) => message.onlyFor)).toEqual(Array(180).fill(w.cili.id));
  expect(latestRolls(w.store, w.guild.id, { userId: w.cili.id }, 200)).toHaveLength(20);
  expect(w.discord.stats.limitedRequests).toBe(limited + 1);
});

test("a flood of DMs cannot use up the bot's share of requests", async () => {
  const w = await floodable();
  await w.run(w.anna, "game new");
  for (let count = 0; count < 100; count += 1) await w.cili.say(w.cili.dm, "hello");
  expect((await w.dm(w.anna, ORDER)).text).toContain("✅");
  expect(w.cili.sees(w.cili.dm).filter(({ author }) => author.bot)).toHaveLength(6);
});
