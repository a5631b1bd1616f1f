import { describe, expect, test } from "vitest";
import { CARD_COLUMNS } from "../../src/features/imports/files/headings.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { textOf } from "../../src/sandbox/world/message.ts";
import { BASE_DECK } from "../support/standard.ts";
import { textsIn } from "../support/texts.ts";
import { world } from "../support/world.ts";

const registrations = (w) => {
  const seen = [];
  w.discord.onRequest(({ method, path }) => void (path.endsWith("/commands") && seen.push(method)));
  return seen;
};

describe("a command that a text names", () => {
  test("is a mention, so a client in English does not post its deck order for all to read", async () => {
    const w = await world({ language: "hu" });
    w.bela.locale = "en-GB";
    await w.run(w.anna, "game new");
    expect(await w.bela.type(w.channel, "/pakli lead 1 2 3")).toMatchObject({ onlyFor: null });
    const { reply, text } = await w.run(w.bela, "deck submit", { order: BASE_DECK.join(" ") });
    expect(w.bela.commandsIn(reply)).toEqual(["deck submit"]);
    expect(text).not.toContain("/pakli");
  });

  test.each(["hu", "en"])("exists, in every text in %s", async (language) => {
    const w = await world();
    const kind = translators[language]("academy.command.card");
    const unlinked = textsIn(language)
      .map((text) => w.bot.app.api.payloads.mentions.link(text.replace("{{kind}}", kind), 4096))
      .flatMap((text) => text.match(/`\/[^`]+`/g) ?? []);
    expect(unlinked).toEqual([]);
  });

  test("stays text if a user wrote it", async () => {
    const w = await world();
    await w.run(w.anna, "roll", { sides: 6, reason: "`/deck submit` </hand:1>" });
    expect(w.anna.commandsIn(w.channel.history.at(-1))).toEqual([]);
  });
});

describe("registering", () => {
  test("happens only for a change, and only for servers", async () => {
    const w = await world();
    const seen = registrations(w);
    await w.restart();
    expect(seen).toEqual(["GET"]);
    expect(new Set([...w.discord.commands.values()].map(({ integration_types }) => `${integration_types}`))).toEqual(
      new Set(["0"]),
    );
    w.discord.commands.get("roll").options[0].name_localizations.hu = "régi";
    await w.restart();
    expect(seen).toEqual(["GET", "GET", "PUT"]);
  });

  test.each([
    ["a long 429", { answer: 429, retryAfter: 600 }],
    ["a false 30034", { answer: { code: 30034 } }],
  ])("that meets %s leaves the bot running with the commands that Discord has", async (_, fault) => {
    const w = await world({ expectErrors: true });
    w.discord.commands.delete("privacy");
    w.discord.faults.add({ method: "PUT", times: Number.POSITIVE_INFINITY, ...fault });
    await w.restart();
    await w.deal();
    expect(w.table().status).toBe("running");
    expect(w.anna.commandsIn((await w.run(w.anna, "help")).reply)).toContain("home");
    expect((await w.run(w.referee, "referee check")).messages().map(textOf).join()).toContain("❌ **Commands");
  });

  test("is tried again", async () => {
    const w = await world({ expectErrors: true });
    w.discord.commands.delete("privacy");
    w.discord.faults.add({ method: "PUT", answer: { code: 30034 }, times: 2 });
    await w.restart();
    expect(await w.discord.until(() => w.discord.commands.get("privacy"))).toMatchObject({ name: "privacy" });
  });
});

test("a server with the commands but no bot is told how to invite it, in the client's language", async () => {
  const w = await world();
  const guild = w.discord.addGuild("Idegen", { commandsOnly: true });
  const [channel, eve] = [guild.addChannel("általános"), guild.addMember("Eve", { locale: "en-US" })];
  const { reply, text } = await w.run(eve, "game new", {}, channel);
  expect(text).toContain(`invite me with this link: <${w.bot.inviteLink}>`);
  expect([reply.onlyFor, w.store.tables.allLive()]).toEqual([eve.id, []]);
});

test("the rows of a bad CSV keep their numbers", async () => {
  const w = await world({ language: "hu" });
  const rows = Array.from(
    { length: 10 },
    (_, row) => `${row % 4 === 1 ? "Nincsilyen" : "Börtön"},${row + 1},${w.anna.id},Anna,A,B`,
  );
  const file = { name: "a.csv", bytes: Buffer.from([CARD_COLUMNS.join(), ...rows].join("\n")) };
  const { text } = await w.run(w.referee, "referee import", { file, reason: "próba" });
  expect(text.match(/^\d+\\?\./gm)).toEqual(["3\\.", "7\\.", "11\\."]);
});

test("the leaderboard names those who have no character", async () => {
  const w = await world();
  await w.deal();
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.bela, "game resign");
  expect((await w.run(w.cili, "leaderboard")).text).toMatch(/1\. Anna\*\*.*\n.*2\. Béla\*\*/);
});
