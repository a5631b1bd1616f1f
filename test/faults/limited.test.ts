import { expect, test } from "vitest";
import { textOf, world } from "../support/world.ts";

const uploadsIn = (w) => w.channel.history.flatMap(({ attachments }) => attachments);

test("where uploads are limited a game goes on in words, Discord is not asked again and again, and a lost file is named as such", async () => {
  const w = await world();
  w.guild.areUploadsLimited = true;
  await w.deal();
  await w.eachDraws([w.anna, w.bela]);
  expect((await w.press(w.anna, "My hand")).text).toContain("Total");
  await w.run(w.bela, "game resign");
  expect(textOf(w.board())).toContain("CLEAN");
  expect((await w.run(w.anna, "audit")).text).toMatch(/CLEAN.*limited uploads on this server/s);
  expect((await w.run(w.referee, "referee check")).messages().map(textOf).join()).toContain(
    "has limited this server’s uploads",
  );
  expect(w.discord.stats.invalidRequests).toBeLessThan(4);
  expect(uploadsIn(w)).toEqual([]);
  expect(w.anna.sees(w.anna.dm).length).toBeGreaterThan(0);
});

test("where uploads are limited, Katica's meadow is text, on the board and with the moves", async () => {
  const w = await world();
  w.guild.areUploadsLimited = true;
  await w.run(w.anna, "katica new");
  await w.run(w.bela, "game join");
  await w.run(w.anna, "game start");
  const signs = { 1: "🐞", 2: "🥔", 3: "🪲" };
  const [first, second, third] = w.table().state.row.map((bug) => signs[bug]);
  const head = `The row: 1️⃣${first} 2️⃣${second} 3️⃣${third}`;
  expect(textOf(w.board())).toContain(head);
  expect((await w.press(w.anna, "My hand")).text).toContain(head);
});

test("a long wait for a thread is told with its end, and opens no table", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  w.discord.faults.add({ method: "POST", path: "/threads", answer: 429, retryAfter: 240 });
  const { text } = await w.run(w.bela, "game new");
  const seconds = Number(/<t:(\d+):R>/.exec(text)[1]) - Date.now() / 1000;
  expect([text.includes("thread"), seconds > 120, seconds < 250]).toEqual([true, true, true]);
  expect(w.store.tables.allLive()).toHaveLength(1);
});

test("a championship's board does not wait for its threads, which come after a restart too", async () => {
  const w = await world({ expectErrors: true });
  await w.run(w.referee, "championship new", { name: "Cup", kind: "base" });
  for (const person of [w.anna, w.bela, w.cili, w.dani]) await w.run(person, "championship join");
  const limit = w.discord.faults.add({
    method: "POST",
    path: "/threads",
    answer: 429,
    retryAfter: 240,
    times: Infinity,
  });
  await w.run(w.referee, "championship start");
  expect(textOf(w.board())).toContain("Round 1");
  expect(w.store.tables.allLive()).toEqual([]);
  const before = textOf(w.board());
  await w.confirm(w.referee, await w.run(w.referee, "championship result", { winner: "Anna", reason: "agreed" }));
  expect(textOf(w.board())).not.toBe(before);

  limit.remove();
  await w.restart();
  expect(w.store.tables.allLive().map(({ channelId }) => channelId === w.channel.id)).toEqual([false]);
  expect(w.store.outbox.lanes()).toEqual([]);
});

test("with Activities on the commands register, and are not sent again at the next start", async () => {
  const w = await world();
  w.discord.world.hasActivities = true;
  w.discord.world.commands.clear();
  await w.restart();
  expect((await w.run(w.anna, "help")).text).toContain("40 points");
  const registration = w.discord.faults.add({ method: "PUT", answer: 500, times: Infinity });
  await w.restart();
  expect(registration.hits).toBe(0);
});
