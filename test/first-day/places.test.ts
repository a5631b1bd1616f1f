import { describe, expect, test } from "vitest";
import { textOf } from "../../src/sandbox/world/message.ts";
import { world } from "../support/world.ts";

const PLACES = {
  "a forum post": (w) => w.guild.addChannel("fórum", { kind: "forum" }).addThread("Ki játszik?"),
  "a forum post that needs a tag": (w) =>
    w.guild.addChannel("fórum", { kind: "forum", requiresTag: true }).addThread("Ki?"),
  "an announcement channel": (w) => w.guild.addChannel("hírek", { kind: "announcement" }),
};

async function startChampionship(w, place) {
  const announced = await w.run(
    w.referee,
    "championship new",
    { name: "Kupa", kind: "base", format: "knockout" },
    place,
  );
  for (const person of [w.anna, w.bela, w.cili, w.dani]) await w.run(person, "championship join", {}, place);
  await w.run(w.referee, "championship start", {}, place);
  return announced;
}

const placesOfTables = (w) => w.store.tables.allLive().map(({ channelId }) => w.discord.world.channels.get(channelId));

describe.each(Object.keys(PLACES))("in %s", (name) => {
  test("a table works, and a second gets a place of its own", async () => {
    const w = await world();
    const place = PLACES[name](w);
    await w.deal([w.anna, w.bela], {}, place);
    await w.run(w.cili, "game new", {}, place);
    const [first, second] = placesOfTables(w);
    expect([first, second.parent]).toEqual([place, place.parent ?? place]);
    await w.press(w.dani, "Join", w.board(second));
    expect(textOf(w.board(second))).toMatch(/Cili.*Dani/s);
  });

  test("each match of a championship gets one", async () => {
    const w = await world();
    const place = PLACES[name](w);
    await startChampionship(w, place);
    expect(placesOfTables(w).map((each) => [each === place, w.labels(w.board(each))[0]])).toEqual([
      [false, "Ready"],
      [false, "Ready"],
    ]);
  });
});

describe("a voice chat", () => {
  test("holds one table, and says why not two", async () => {
    const w = await world();
    const voice = w.guild.addChannel("kocsma", { kind: "voice" });
    voice.denyBot("Connect");
    expect((await w.run(w.anna, "game new", {}, voice)).text).toContain("lacks: Connect");
    voice.allowBot("Connect");
    await w.deal([w.anna, w.bela], {}, voice);
    expect(w.labels(w.board(voice))).toContain("My hand");
    expect((await w.run(w.cili, "game new", {}, voice)).text).toContain("a voice chat has no threads");
  });

  test("has a championship's matches take turns", async () => {
    const w = await world();
    const voice = w.guild.addChannel("kocsma", { kind: "voice" });
    expect((await startChampionship(w, voice)).text).toContain("one at a time");
    expect([placesOfTables(w), w.discord.refusals]).toEqual([[voice], []]);
  });
});

test.each([
  ["game new", {}],
  ["katica new", {}],
  ["championship new", { name: "Kupa" }],
])("/%s in a private thread says how to let the bot in, and then works", async (command, values) => {
  const w = await world();
  const thread = w.channel.addThread("titok", { isPrivate: true });
  expect((await w.run(w.referee, command, values, thread)).text).toContain(`Mention me (<@${w.discord.bot.id}>)`);
  expect([...w.store.tables.allLive(), ...w.store.championships.allLive()]).toEqual([]);
  await w.referee.say(thread, `<@${w.discord.bot.id}>`);
  await w.run(w.referee, command, values, thread);
  expect(w.labels(w.board(thread))).toContain("Join");
  expect(w.story(thread)).not.toContain("Just a moment");
});

test("a whole game stays within the limit of each route", async () => {
  const w = await world();
  w.discord.faults.routeLimits = true;
  await w.deal();
  await w.press([w.anna, w.bela][w.up()], "Draw");
  await w.run(w.anna, "game resign");
  expect(textOf(w.board())).toContain("CLEAN");
  expect(w.discord.stats.throttledRequests).toBe(0);
});
