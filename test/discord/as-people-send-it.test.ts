import { describe, expect, test } from "vitest";
import { namedSeat } from "../../src/discord/table/find.ts";
import { sceneOf } from "../../src/discord/table/scene.ts";
import { characterOf } from "../../src/features/registry/characters.ts";
import { copyNames, readCards } from "../../src/features/registry/goods.ts";
import { fund } from "../registry/support.ts";
import { opening } from "../report-page/records.ts";
import { audited, sample } from "../support/records.ts";
import { dealStacked } from "../support/stacked.ts";
import { catalogue } from "../support/standard.ts";
import { textOf, world } from "../support/world.ts";

const ORDER = catalogue.baseDeck.toReversed();
const LIST = ORDER.join(", ");
const orderOf = (w) => w.store.tables.seats(w.table().id)[0].deck.order;

const DECKS = {
  "a spoiler": `||${LIST}||`,
  "a code block": `\`\`\`txt\n${LIST}\n\`\`\``,
  "a code block on one line": `\`\`\`${LIST}\`\`\``,
  "a numbered list": ORDER.map((card, index) => `${index + 1}. ${card}`).join("\n"),
  "a numbered list that lost its line breaks": ORDER.map((card, index) => `${index + 1}. ${card}`).join(" "),
  "a bulleted list": ORDER.map((card) => `- ${card}`).join("\n"),
  "a quote with a full stop": `> ${LIST}.`,
  "a heading in bold": `**Pakli:**\n${LIST}`,
  "a record's line": `Pakli Anna: ${LIST}`,
};

describe("a deck", () => {
  test("is the same however chat formats it", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    for (const [way, text] of Object.entries(DECKS)) {
      await w.dm(w.anna, catalogue.baseDeck.join(" "));
      await w.dm(w.anna, text);
      expect([way, orderOf(w)]).toEqual([way, ORDER]);
    }
  });

  test("may be attached to the DM, up to a size", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const attach = async (text, said = "itt a paklim") => {
      const before = w.anna.sees(w.anna.dm).length;
      await w.anna.say(w.anna.dm, said, [{ name: "pakli.txt", bytes: Buffer.from(text) }]);
      return textOf(await w.discord.until(() => w.anna.sees(w.anna.dm)[before + 1]));
    };
    await attach(`\ufeff${ORDER.join("\r\n")}\r\n`);
    expect(orderOf(w)).toEqual(ORDER);
    expect(await attach(LIST.repeat(100))).toContain("10 KB at most");
    await attach("x".repeat(20_000), catalogue.baseDeck.join(" "));
    expect(orderOf(w)).toEqual(catalogue.baseDeck);
  });

  test("is still in its form after a refusal, for its sender alone, until one is taken", async () => {
    const w = await world();
    await w.run(w.anna, "game new");
    const open = (person) => w.press(person, "Join with my order");
    const typed = async (person) => (await open(person)).modal.fields[0].value ?? "";
    await w.fill(w.anna, await open(w.anna), `${LIST}, 4`);
    expect([await typed(w.anna), await typed(w.bela)]).toEqual([`${LIST}, 4`, ""]);
    await w.fill(w.anna, await open(w.anna), LIST);
    expect([orderOf(w), await typed(w.anna)]).toEqual([ORDER, ""]);
  });
});

describe("a record", () => {
  const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);

  test.each([
    ["a spoiler", (text) => `||${text.trim()}||`],
    ["a code block", (text) => `\`\`\`\n${text}\n\`\`\``],
    ["a list", eachLine((line, at) => `${at % 1000}. ${line}`)],
    ["a quote", eachLine((line) => `> ${line}`)],
    ["sentences", eachLine((line) => `${line}.`)],
    ["bold heads", eachLine((line) => line.replace(/^[^#][^:]*:/, "**$&**"))],
    ["a roller's dice and long arrows", (text) => text.replace(/: d(?=\d+=)/g, ": 1d").replaceAll("->", "-->")],
  ])("gives the same answer as %s", (_, format) => {
    const text = sample("invented-03.txt");
    expect(audited(text).verdict).toBe("clean");
    expect(audited(format(text))).toEqual(audited(text));
  });

  test.each(["**Béla**", "- Béla", "1. Béla", "B. B.", "||B||"])("keeps the signs of the name %s", (name) => {
    const { verdict, players } = audited(
      opening("Anna: passz", "Béla: kijátszik V -> Anna", "Anna: d2=1").replaceAll("Béla", name),
    );
    expect([verdict, players[1].name]).toEqual(["unfinished", name]);
  });

  test("does not take the underscores of two names for emphasis", () => {
    const text = opening("Anna: passz", "Béla: kijátszik V -> Anna", "Anna: d2=1");
    expect(audited(text.replaceAll("Béla", "_bela").replaceAll("Anna", "anna_")).verdict).toBe("unfinished");
  });

  test("takes no roll of two dice for a roll of one", () => {
    expect(audited(opening("Anna: 2d6=7")).fault).toMatchObject({ code: "syntax", line: 7 });
  });

  test("is said to be empty", () => {
    expect(audited("# semmi\n")).toMatchObject({ verdict: "illegal", fault: { message: "the record is empty" } });
  });

  test.each([
    ["Anna: kijátszik olló", "known ones include Vadász, Dáma, Király"],
    ["Anna: discard", "known ones include húz, laphúzás, csere"],
    ["Ödön #9349: passz", "known ones include Anna, Béla"],
    ["Pecset: 00\nPecsétt: 00", "the nearest is “Pecsét”"],
  ])("hints at “%s” only with what is close", (line, hint) => {
    expect(audited(opening(line)).faults.at(-1).message).toContain(`(${hint})`);
  });

  test("is still in its form if it could not be read", async () => {
    const w = await world();
    const open = () => w.run(w.anna, "audit", { paste: true });
    expect((await w.fill(w.anna, await open(), opening("Anna: hűha"))).text).toContain("UNREADABLE");
    expect((await open()).modal.fields[0].value).toBe(opening("Anna: hűha"));
  });
});

test("a suggestion's label stands for its value", async () => {
  const w = await world();
  await dealStacked(w, [
    [w.anna, "Király 1"],
    [w.bela, "2 3"],
  ]);
  const [{ name, value }] = await w.anna.autocomplete(w.channel, "play", "card");
  expect(name).not.toBe(value);
  await w.run(w.anna, "play", { card: name });
  expect(w.table().state.players[0].pile).toEqual(["Király"]);
});

test("a DM that is no deck is told that nothing happened, and what to do", async () => {
  const w = await world();
  const reply = async (text) => (await w.dm(w.anna, text)).text;
  expect(await reply("Szia, hogy vagy?")).toMatch(/^Nothing happened.*\/home/s);
  await w.run(w.anna, "game new");
  expect(await reply("hello there")).toMatch(/^Nothing happened.*its 27 cards/s);
  expect(await reply("4, 2, Dámma")).toContain("the nearest is “Dáma”");
  await w.run(w.bela, "game join");
  await w.run(w.anna, "game start");
  expect(await reply("/húz")).toMatch(/^That came as a plain message.*buttons/s);
  expect(await reply("passz")).toMatch(/^Nothing happened.*buttons/s);
});

test.each(["judge", "starter"])("a bot's account cannot be the %s", async (option) => {
  const w = await world();
  const robot = { id: "900000000000000002", name: "Robi", bot: true };
  expect((await w.run(w.anna, "game new", { [option]: robot })).text).toContain("Robi is a bot");
  expect(w.table()).toBeUndefined();
});

test.each([
  ["Börtön x2", "Börtön, Börtön"],
  ["Börtön 2 db, alappakli × 2", "Börtön, Börtön, alappakli, alappakli"],
  ["Harcos #20, #21; Pap #1", "Harcos #20, Harcos #21, Pap #1"],
])("“%s” is a list of cards", (list, cards) => {
  expect(copyNames(readCards(catalogue, list))).toBe(cards);
});

describe("a name", () => {
  test.each([
    ["𝓩𝓲𝓵𝓵𝓮", "Zille"],
    ["🌸 Zille 🌸", "zille"],
    ["Ka'rel #7", "Ka’rel"],
    ["Ka’rel #7", "Ka'rel #7"],
  ])("stored as %s is found by %s, in the registry and at a table", async (stored, typed) => {
    const w = await world();
    const { id } = fund(w, w.bela, { name: stored });
    expect(characterOf(w.store, w.guild.id, w.bela.id, typed).id).toBe(id);
    await w.deal();
    expect(namedSeat(sceneOf(w.store, w.table()), typed)).toBe(1);
  });

  test("still finds each of two that look alike, and asks which if it is neither", async () => {
    const w = await world();
    const names = ["Ka'rel", "Ka’rel"];
    for (const name of names) fund(w, w.anna, { name });
    const find = (typed) => characterOf(w.store, w.guild.id, w.anna.id, typed).name;
    expect(names.map(find)).toEqual(names);
    expect(() => find("Ka`rel")).toThrow("whichCharacter");
  });

  test("with the other apostrophe makes no twin in an import, and no forgery of a card", async () => {
    const w = await world();
    fund(w, w.anna, { name: "Ka'rel" });
    const bytes = Buffer.from(`card,serial,user_id,character,artist\nPap,1,<@${w.anna.id}>,Ka’rel,D’Orin`);
    const imported = await w.run(w.referee, "referee import", { file: { name: "a.csv", bytes }, reason: "próba" });
    expect(imported.text).toContain("new characters: 0");
    expect((await w.run(w.bela, "genuine", { card: "Pap", serial: 1, artist: "D'Orin" })).text).toContain("Genuine");
  });
});
