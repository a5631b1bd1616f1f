import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { DiscordClock } from "../../src/discord/interactions/discord-clock.ts";
import { latestRolls } from "../../src/tables/latest-rolls.ts";
import { host, inStore } from "../hosting/program.ts";
import { belongings, fund, fundCharacter } from "../registry/support.ts";
import { textOf, world } from "../support/world.ts";
import { DAY, delivered, lastDm } from "./support.ts";

/** The next interaction's first answer fails, with its two repeats, and Discord shows it as failed. */
async function unanswered(w, person, command, values) {
  const fault = w.discord.faults.add({ path: "/callback", answer: 502, times: 3 });
  const answer = person.command(w.channel, command, values);
  await expect.poll(() => fault.hits).toBe(3);
  await w.bot.idle();
  w.discord.missPendingInteractions();
  expect((await answer).kind).toBe("timeout");
}

async function withPurse(options) {
  const w = await world({ expectErrors: true, ...options });
  fund(w, w.anna, { gold: 0 });
  return { w, gold: { player: w.anna, amount: 500, reason: "jutalom" } };
}

test("a command that waited past its deadline while the bot was frozen does nothing", async () => {
  const h = await host({ deadlineMs: 3000 });
  const channel = h.guild.addChannel("asztal");
  const [anna, referee] = [h.guild.addMember("Anna"), h.guild.addMember("Mesélő", { manageGuild: true })];
  inStore(h.path, (store) => fundCharacter(store, h.guild.id, anna.id, "Anna", { gold: 0 }));
  const bot = await h.start();
  const grant = () => referee.command(channel, "referee gold", { player: anna, amount: 500, reason: "jutalom" });
  process.kill(bot.pid, "SIGSTOP");
  expect((await grant()).kind).toBe("timeout");
  process.kill(bot.pid, "SIGCONT");
  expect(textOf((await grant()).message)).toContain("500");
  expect(inStore(h.path, (store) => store.characters.active(h.guild.id, anna.id).gold)).toBe(500);
});

test.each([60_000, -60_000])("a host whose clock is off by %i ms judges by Discord's", async (skew) => {
  const stamped = Date.now();
  const clock = new DiscordClock();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(stamped + skew);
  clock.sawDate(new Date(stamped).toUTCString());
  expect(clock.ageOf(stamped)).toBeLessThan(30_000);
  await sleep(50);
  expect(clock.ageOf(stamped - 3000)).toBeGreaterThan(3000);
});

test("a grant that could not be answered is told by DM, and its repeat asks first, also after a restart", async () => {
  const { w, gold } = await withPurse();
  await unanswered(w, w.referee, "referee gold", gold);
  await delivered(w);
  expect(lastDm(w.referee)).toMatch(/it went through.*\n.*\+500 gold/s);

  await w.restart();
  const asked = await w.run(w.referee, "referee gold", { ...gold, reason: "megint" });
  expect(asked.text).toContain("a second time?");
  await w.run(w.referee, "referee gold", gold);
  expect(belongings(w, w.anna).gold).toBe(500);

  const again = (await w.run(w.referee, "referee gold", gold)).reply;
  await w.press(w.referee, "Do it", asked.reply);
  expect((await w.press(w.referee, "Do it", again)).text).toContain("has been used");
  expect(belongings(w, w.anna).gold).toBe(1000);
});

test("a grant that was answered, a different one, or one made a day later asks nothing", async () => {
  const { w, gold } = await withPurse();
  await w.run(w.referee, "referee gold", gold);
  await unanswered(w, w.referee, "referee gold", gold);
  await w.run(w.referee, "referee gold", { ...gold, amount: 1 });
  await w.wait(DAY + 1000);
  await w.run(w.referee, "referee gold", gold);
  expect(belongings(w, w.anna).gold).toBe(1501);
});

test("with closed DMs the channel is told that it went through, but not what", async () => {
  const { w } = await withPurse({ dmsClosed: true });
  await unanswered(w, w.bela, "character new", { name: "Titkos" });
  await delivered(w);
  expect(w.channel.history.map(({ pings }) => pings)).toEqual([[w.bela.id]]);
  expect(w.story()).toContain("it went through");
  expect(w.story()).not.toContain("Titkos");
});

test("what stored nothing is not said to have gone through, whatever others store meanwhile", async () => {
  const { w } = await withPurse();
  await unanswered(w, w.anna, "collection");
  await unanswered(w, w.anna, "game join");
  const stop = w.discord.onRequest(() => {
    stop();
    fund(w, w.bela);
  });
  const file = { name: "lapok.csv", bytes: Buffer.from("semmi") };
  expect((await w.run(w.referee, "referee import", { file, reason: "próba" })).text).toContain("no header");
  expect([w.anna.sees(w.anna.dm), w.channel.history]).toEqual([[], []]);
});

test.each([
  ["refused", { answer: { code: 200000 } }],
  ["too late", { answer: { code: 10062 } }],
  ["lost", { answer: 502, times: 3 }],
])("a roll whose reply is %s still reaches the channel, once", async (_, fault) => {
  const { w } = await withPurse();
  w.discord.faults.add({ path: "/callback", ...fault });
  void w.anna.command(w.channel, "roll", { sides: 1000, reason: "laphúzás" });
  await w.discord.until(() => w.channel.history.length > 0);
  await w.bot.idle();
  const [{ result }] = latestRolls(w.store, w.guild.id, { userId: w.anna.id }, 9);
  expect(w.channel.history.map(textOf)).toEqual([expect.stringContaining(`d1000 = **${result}**`)]);
});
