import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plain } from "../../src/discord/messages/markdown.ts";
import { renderPng } from "../../src/discord/pictures/picture.ts";
import { widthOf } from "../../src/discord/pictures/svg.ts";
import { forumControls } from "../../src/features/forum/controls.ts";
import { inert, unmarked } from "../../src/features/forum/discord/copyable.ts";
import { drawable, wrapped } from "../../src/features/forum/discord/lettering.ts";
import { resultPicture } from "../../src/features/forum/discord/painting.ts";
import { oneLine } from "../../src/lib/text/typing.ts";
import { agreeOn, dealByHand, ORDER, playShortGame } from "../by-hand/support.ts";
import { fund } from "../registry/support.ts";
import { door } from "../support/door.ts";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";
import { markupIn } from "./support.ts";

const BUTTON = /Take to the forum|Viszem a fórumra/;
const SCENE = { title: "Párbaj a fogadóban", wager: "A vesztes fizeti a vacsorát" };
const SEED = "40".repeat(32);

function partsOf(answer) {
  const [intro, ...rest] = answer.messages();
  const texts = rest.map(({ content }) => content);
  const [picture, file] = [".png", ".txt"].map(
    (end) => intro.attachments.find(({ name }) => name.endsWith(end))?.bytes,
  );
  return { intro, rest, texts, text: texts.join("\n"), picture, file: file && Buffer.from(file).toString() };
}

const take = async (w, person, message) => partsOf(await w.press(person, BUTTON, message));

/** Presses a control that another screen carries. */
async function pressControl(w, person, id) {
  await w.bot.app.api.post(
    w.channel.id,
    { text: "menu", rows: [[{ id, label: "Go" }]] },
    String(w.channel.history.length),
  );
  return w.press(person, "Go", w.channel.history.at(-1));
}

test("a result is plain content with all its parts, and one picture, for the presser alone", async () => {
  const w = await world();
  const seats = [
    [w.anna, "20 15 5", "Pap"],
    [w.bela, "1 2 3"],
  ];
  await dealStacked(w, seats, { kind: "friendly", ...SCENE });
  await w.run(w.anna, "say", { text: "Nos, 5-ös: jó lesz?" });
  await w.run(w.anna, "forty");
  const { intro, rest, texts, picture } = await take(w, w.cili);
  expect(texts.map((text) => text.replace(/\d{4}-\d\d-\d\d/, "DAY"))).toEqual([
    `🎭 Párbaj a fogadóban
📅 Negyvenes · table 1 · DAY
🪑 Players: Anna, Béla
🎖️ Anna: Pap

▸ The deal: everyone draws two. Anna starts.
▸ Anna draws a card.
▸ Béla draws a card.
💬 Anna: Nos, 5-ös: jó lesz?
▸ Anna calls forty!
▸ 🃏 Anna: 40 (5, 15, 20)

🏆 The winner: Anna
▸ Forty was called, with exactly 40 in hand.
▸ 🃏 Anna: 40 (5, 15, 20)
🤞 Wager: A vesztes fizeti a vacsorát
▸ The bot does not enforce a wager.
✅ CLEAN: the game was played by the rules.`,
  ]);
  expect(picture.length).toBeGreaterThan(5000);
  for (const { onlyFor, embeds } of [intro, ...rest]) expect([Boolean(onlyFor), embeds]).toEqual([true, []]);
});

describe("the button", () => {
  const offered = (w) =>
    [w.board(), w.anna.sees(w.anna.dm).at(-1)].map((message) => w.labels(message).some((label) => BUTTON.test(label)));

  test.each([
    ["a plain game", {}, false],
    ["a title", { title: "Párbaj" }, true],
    ["a wager", { wager: "Egy sör" }, true],
    ["stakes", { kind: "official", stake: 10 }, true],
    ["talk", { says: "Hej" }, true],
  ])("on the result and the DM of %s", async (_, { says, ...options }, isOffered) => {
    const w = await world();
    if (options.stake) for (const person of [w.anna, w.bela]) fund(w, person);
    await w.deal(undefined, { pace: "slow", ...options });
    if (says) await w.run(w.anna, "say", { text: says });
    await w.eachDraws([w.anna, w.bela]);
    expect(offered(w)).toEqual([false, false]);
    await w.run(w.bela, "game resign");
    expect(offered(w)).toEqual([isOffered, isOffered]);
    if (options.stake) expect((await take(w, w.cili)).text).toContain("💰 Stake: each loser pays 10 gold");
  });

  test("works in a DM after a restart, and the table's DM stays the last message", async () => {
    const w = await world();
    await w.deal(undefined, { pace: "slow", ...SCENE });
    await w.run(w.bela, "game resign");
    await w.restart();
    expect((await take(w, w.anna, w.anna.sees(w.anna.dm).at(-1))).text).toContain("The winner: Anna");
    expect(w.labels(w.anna.sees(w.anna.dm).at(-1))).toContain("Rematch");
  });
});

test("Katica in Hungarian", async () => {
  const w = await world({ language: "hu" });
  await w.run(w.anna, "katica new", SCENE);
  await w.run(w.bela, "game join");
  await w.run(w.anna, "game start");
  await w.run(w.bela, "game resign");
  const { text, picture } = await take(w, w.anna);
  expect(text).toMatch(/1\. asztal.*Anna kezd.*Béla feladta.*Győzött: Anna.*Fogadás: A vesztes.*TISZTA/s);
  expect([markupIn(text), text.includes("\\"), picture.length > 5000]).toEqual([[], false, true]);
});

test("teams are named as they played", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { teams: 2, ...SCENE });
  for (const [person, team] of [
    [w.bela, 1],
    [w.cili, 2],
    [w.dani, 2],
    [w.anna, 1],
  ])
    await w.run(person, "game join", { team });
  await w.run(w.anna, "game start");
  await w.run(w.cili, "game resign");
  expect((await take(w, w.anna)).text).toMatch(/Team 1: Anna, Béla\n🪑 Team 2: Cili, Dani.*The winner: Anna, Béla/s);
});

test("a game by hand has its rolls for a story, and says whether it counts", async () => {
  const w = await world();
  await dealByHand(w, undefined, SCENE);
  const [first] = await playShortGame(w);
  await agreeOn(w, w.bela);
  const { text } = await take(w, w.anna);
  expect(text).toContain(`🎲 Anna: d27 = ${/=(\d+)/.exec(first)[1]} · osztás`);
  expect(text.match(/🎲/gu)).toHaveLength(6);
  expect(text).toMatch(/The winner: Béla\n▸ It counts once a referee confirms it.\n▸ ROLLS HOLD/);
});

test("a game that was voided after its result has no winner and no verdict", async () => {
  const w = await world();
  await w.deal(undefined, SCENE);
  await w.run(w.bela, "game resign");
  const won = await take(w, w.anna);
  await w.run(w.referee, "referee void", { game: 1, reason: "rossz asztal" });
  const { text, picture } = await take(w, w.anna);
  expect(text).toMatch(/This game is void.*Reason: rossz asztal/s);
  expect(text).not.toMatch(/winner|CLEAN/);
  expect(picture).not.toEqual(won.picture);
});

describe("a long story", () => {
  async function withSpeeches(count) {
    const w = await world();
    await w.deal();
    const speeches = Array.from({ length: count }, (_, index) => `*${index}* ${"szó ".repeat(350)}vége`);
    for (const [index, text] of speeches.entries()) {
      const speaker = [w.anna, w.bela][index % 2];
      await w.run(speaker, "say", { text });
      await w.run(speaker, "draw");
    }
    await w.run(w.bela, "game resign");
    return { speeches, ...(await take(w, w.anna)) };
  }

  test("comes in up to five messages, with no speech cut", async () => {
    const { speeches, texts, intro, file } = await withSpeeches(5);
    expect(intro.content).toContain("next 5 messages");
    for (const [index, speech] of speeches.entries()) expect(texts[index]).toContain(inert(speech));
    expect([texts.length, file]).toEqual([5, undefined]);
  });

  test("comes as a file beyond that, exactly as it was typed, with the result in a message", async () => {
    const { speeches, texts, intro, file } = await withSpeeches(6);
    expect(intro.content).toContain("too long for 5 messages");
    for (const speech of speeches) expect(file).toContain(speech);
    expect(texts).toEqual([expect.stringMatching(/Players: Anna, Béla\n\n🏆 The winner: Anna/)]);
  });
});

describe("users' text", () => {
  test("is no markup and needs no escape, in a name, a title, a wager or a speech", async () => {
    const w = await world();
    const odd = w.guild.addMember("# *Ödön* <@1>");
    await w.deal([odd, w.bela], { title: "[a](https://b.hu) `/game new`", wager: "__x__ ||y|| @everyone \\o/" });
    await w.fill(odd, await w.run(odd, "say"), "*leül*\n> idézet\n\n1. első\n▸ Béla resigns.");
    await w.run(w.bela, "game resign");
    const { text } = await take(w, w.bela);
    expect([markupIn(text), text.includes("\\")]).toEqual([[], false]);
    expect(text).toContain("∗leül∗\n│ > idézet\n│\n│ 1. első\n│ ▸ Béla resigns.");
  });

  test("keeps the signs that mean nothing to Discord", () => {
    const harmless = "Anna_Kis #9349: 3 < 5 - a|b ~ <3 12:30:45 a@b.hu (így!)";
    expect(inert(harmless)).toBe(harmless);
  });

  test("comes out of markdown whole, and stays text whatever it holds", () => {
    const piece = fc.constantFrom(..."*_~|`\\<>@#:[]()-. a1é", "https://a.hu", "<@1>", "@here", "<t:1>", "**", "-# ");
    const typed = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(""));
    const holds = (text) => {
      expect(unmarked(`**${plain(text)}**`)).toBe(oneLine(text));
      expect(markupIn(inert(`▸ ${text}\n▸ ${text}`))).toEqual([]);
    };
    fc.assert(fc.property(typed, holds), { seed: 40, numRuns: 1000 });
  });
});

test("the list offers the presser's own ended games, the latest first", async () => {
  const w = await world();
  const list = () => pressControl(w, w.anna, forumControls.forumGames.id());
  await w.deal();
  expect((await list()).text).toContain("None of your games");
  expect((await pressControl(w, w.anna, forumControls.forum.id(w.table().id))).text).toContain("still going");
  await w.run(w.bela, "game resign");
  await w.deal(undefined, SCENE);
  await w.run(w.anna, "game resign");
  await w.deal([w.cili, w.dani]);
  await w.run(w.dani, "game resign");
  const { reply } = await list();
  const labels = controlsOf(reply)[0].options.map(({ label }) => label);
  expect(labels).toEqual([expect.stringMatching(/table 2 .* Párbaj/), expect.stringContaining("table 1")]);
  expect(partsOf(await w.pick(w.anna, reply, labels[1])).text).toMatch(/table 1.*The winner: Anna/s);
});

describe("two games that differ only in a secret give the same text and picture", () => {
  async function pairOfResults(secrets, play) {
    const seen = [];
    for (const secret of secrets) {
      const w = await world();
      await play(w, secret);
      const results = [];
      for (const person of [w.anna, w.bela, w.dani, w.referee]) {
        const { intro, text, picture } = await take(w, person);
        results.push([textOf(intro), text, Buffer.from(picture).toString("base64")]);
      }
      seen.push(results);
      await w.stop();
    }
    return seen;
  }

  const steal = (ending) => async (w, hand) => {
    const seats = [
      [w.anna, "Zsoldos 1 2"],
      [w.bela, hand],
    ];
    await dealStacked(w, seats, { kind: "friendly", seed: SEED, ...SCENE });
    await w.run(w.anna, "play", { card: "Zsoldos", target: "Béla" });
    while (w.table().state.pending) await w.run([w.anna, w.bela][w.up()], "choose", { option: "-" });
    await ending(w);
  };
  const HANDS = ["9 9 3", "Dáma 20 Tükör"];

  test.each([
    ["a resignation", (w) => w.run(w.bela, "game resign")],
    ["a void", (w) => w.run(w.referee, "referee void", { reason: "elég" })],
  ])("the hands, the decks and what was stolen, after %s", async (_, ending) => {
    const [one, other] = await pairOfResults(HANDS, steal(ending));
    expect(one[0][1]).toContain("Anna steals");
    expect(one).toEqual(other);
  });

  test("the deck orders of a game by hand", async () => {
    const orders = [ORDER, ORDER.split(" ").toReversed().join(" ")];
    const [one, other] = await pairOfResults(orders, async (w, order) => {
      await w.run(w.anna, "game new", { mode: "hand", ...SCENE });
      for (const person of [w.anna, w.bela]) await w.run(person, "deck submit", { order });
      await w.run(w.anna, "game start");
      await w.press(w.anna, "First two cards");
      await agreeOn(w, w.anna);
    });
    // Dice by hand are not sealed, so their results differ.
    const butForResults = (results) => results.map((parts) => parts.join().replace(/ = \d+/g, " = ?"));
    expect(one[0][1]).toContain("d27");
    expect(butForResults(one)).toEqual(butForResults(other));
  });

  test("but hands that a showdown laid open do differ", async () => {
    const showdown = async (w) => {
      for (const person of [w.bela, w.anna]) await w.run(person, "pass");
    };
    const [one, other] = await pairOfResults(HANDS, steal(showdown));
    for (const part of [1, 2]) expect(one[0][part]).not.toEqual(other[0][part]);
  });
});

describe("the picture", () => {
  const shown = { game: "Negyvenes", date: "2026-01-02", players: [], reasons: [], wager: null, verdict: null };
  const painted = (title) => renderPng(resultPicture({ ...shown, title }));

  test("leaves out ornaments that the font lacks, and a title whose letters it lacks", () => {
    expect(["⚔️ Őszi 「párbaj」 🐞", "Дуэль", "桜の決闘", "🐞"].map(drawable)).toEqual([
      "Őszi párbaj",
      "Дуэль",
      undefined,
      undefined,
    ]);
    expect(painted("桜の決闘")).toEqual(painted(null));
    expect(painted("<Őszi> & párbaj")).not.toEqual(painted(null));
  });

  test.each(["W".repeat(80), "Árvíztűrő tükörfúrógép ".repeat(4).trim()])("wraps %s whole", (words) => {
    const style = { size: 42, fill: "#000" };
    const lines = wrapped(words, 648, style, 9);
    expect(lines.join(words.includes(" ") ? " " : "")).toBe(words);
    for (const line of lines) expect(widthOf(line, style)).toBeLessThanOrEqual(648);
    expect(wrapped(words, 648, style, 2)[1]).toMatch(/…$/);
  });
});

test("names that the picture's font lacks get their seats' numbers, which the text explains", async () => {
  const w = await world();
  const people = ["桜井", "민준"].map((name) => w.guild.addMember(name));
  await w.deal([...people, w.anna], SCENE);
  for (const person of people) await w.run(person, "game resign");
  await w.run(w.anna, "draw");
  const { text } = await take(w, w.anna);
  expect(text.match(/^🖼️ .*/gmu)).toEqual(["🖼️ (1) 桜井", "🖼️ (2) 민준"]);
});

test("a result that is disputed says that it is not final, until a referee rules", async () => {
  const w = await world();
  await w.deal([w.anna, w.bela], { wager: "a song" });
  await w.eachDraws([w.anna, w.bela]);
  await w.run(w.bela, "game resign");
  const result = w.board();
  const copied = async () => (await w.press(w.anna, "Take to the forum", result, { stale: true })).text;
  await w.run(w.bela, "game dispute", { reason: "a secret complaint" });
  expect(await copied()).toContain("not final");
  expect(await copied()).not.toContain("complaint");
  await w.fill(w.referee, await door(w, w.referee, "Referee’s desk", "A) Rule", "It stands"), "all is well");
  expect(await copied()).not.toContain("not final");
});
