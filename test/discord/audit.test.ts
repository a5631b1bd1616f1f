import { describe, expect, test } from "vitest";
import { rollFreely } from "../../src/tables/players.ts";
import { audited, sample } from "../support/records.ts";
import { dealStacked } from "../support/stacked.ts";
import { world } from "../support/world.ts";

/** Moves: 1 the deal, 2 Anna swaps a 9, 3 Béla draws, 4 and 5 passes. */
async function finishedGame(options = {}) {
  const w = await world();
  await dealStacked(
    w,
    [
      [w.anna, "9 3"],
      [w.bela, "1 2"],
    ],
    options.judge ? { judge: w.cili } : {},
  );
  await w.run(w.anna, "swap", { cards: "9" });
  await w.run(w.bela, "draw");
  await w.run(w.anna, "pass");
  await w.run(w.bela, "pass");
  return w;
}

const recordFor = async (w, person, values = {}, where = w.channel) =>
  w.file(await w.run(person, "audit", values, where), "-1.txt");

describe("who gets how much of the record", () => {
  test("a player gets the seals, the seed, every roll and their own deck, and can check the dice alone", async () => {
    const w = await finishedGame();
    const answer = await w.press(w.anna, "Audit");
    const record = w.file(answer, "-1.txt");
    expect(answer.text).toMatch(/^\*\*CLEAN/);
    expect(record).toMatch(/^Pakli Anna: (\S+ ){26}\S+\nPakli Béla: titkos\n/);
    expect(record).not.toMatch(/Só Béla|csere 9|passz/);
    expect(audited(record)).toMatchObject({
      verdict: "partial",
      checks: {
        seal: w.table().seal,
        sealOpened: true,
        rollsChecked: 6,
        fingerprints: [{ checked: true }, { checked: false }],
      },
    });
    expect(w.file(answer, "story.txt")).toMatch(/^1\. \[.+\] Anna swaps 9, and draws 1\. 🎲 d25/m);
    expect(answer.reply.attachments.map(({ name }) => name).join()).not.toContain("html");
  });

  test("a referee or the judge gets it whole from any channel, and a bystander no deck", async () => {
    const w = await finishedGame({ judge: true });
    for (const person of [w.referee, w.cili]) {
      expect(audited(await recordFor(w, person, { game: 1 }, w.guild.addChannel("iroda"))).verdict).toBe("clean");
    }
    expect(await recordFor(w, w.dani)).toMatch(/^Pakli Anna: titkos\nPakli Béla: titkos\n/);
  });

  test("a referee who played gets a player's record, and nobody audits a running game", async () => {
    const w = await world();
    await w.deal([w.anna, w.referee], { kind: "friendly" });
    expect((await w.run(w.referee, "audit")).text).toContain("still going");
    await w.run(w.anna, "game resign");
    expect(await recordFor(w, w.referee)).toContain("Pakli Anna: titkos");
  });

  test("it opens to everyone once all its players agree", async () => {
    const w = await finishedGame();
    expect((await w.press(w.dani, "Reveal the decks")).text).toContain("do not sit");
    await w.press(w.anna, "I agree", (await w.press(w.anna, "Reveal the decks")).reply);
    expect(audited(await recordFor(w, w.anna)).verdict).toBe("partial");
    await w.run(w.bela, "audit", { open: true });
    expect(w.story()).toContain("All players have agreed");
    expect(audited(await recordFor(w, w.dani)).verdict).toBe("clean");
  });
});

test("a game voided inside an action is unfinished, and so is its record", async () => {
  const w = await world();
  await dealStacked(w, [
    [w.anna, "Harcos 3"],
    [w.bela, "1 2"],
  ]);
  await w.run(w.anna, "play", { card: "Harcos" });
  await w.run(w.referee, "referee void", { reason: "vita" });
  const answer = await w.run(w.referee, "audit");
  expect(answer.text).toMatch(/^\*\*UNFINISHED/);
  expect(w.file(answer, "-1.txt")).toContain("\n# Anna: kijátszik Harcos -> Béla\n");
  expect(audited(w.file(answer, "-1.txt")).verdict).toBe("unfinished");
});

describe("a change made directly in the database", () => {
  test("cannot touch the roll log while its triggers stand", async () => {
    const { store } = await finishedGame();
    for (const change of ["update rolls set result = 1", "delete from rolls"])
      expect(() => store.sqlite.exec(change)).toThrow("append-only");
  });

  const twoHalalFirst = (column, path) => `json_set(${column}, '${path}[0]', 'Halál', '${path}[1]', 'Halál')`;

  test.each([
    ["a roll's result", "update rolls set result = result % 25 + 1 where number = 5", /stored roll 5 \(Anna, d25=/],
    ["a roll's owner", "update rolls set seat = 1 where number = 5", /rolls of stored move 1 \(Anna\)/],
    ["a deleted roll", "delete from rolls where number = 6", /rolls of stored move 2 \(Béla\)/],
    [
      "a submitted order",
      `update seats set deck = ${twoHalalFirst("deck", "$.order")} where seat = 1`,
      /Béla’s stored deck order/,
    ],
    [
      "the order that was played",
      `update tables set setup = ${twoHalalFirst("setup", "$.players[1].deck")}`,
      /line 2: Béla’s deck|Béla’s deck and salt/,
    ],
    [
      "a move, to another legal one",
      "update moves set move = json_set(move, '$.cards[0].card', '3') where number = 2",
      /stored move 1 \(Anna\)/,
    ],
    ["a deleted move", "delete from moves where number = 4", /stored move 2 \(Béla\)/],
    ["what was announced", "update moves set events = '[]' where number = 3", /stored move 2 \(Béla\)/],
    ["the winner", "update seats set won = not won", /stored result/],
    ["the seed", "update tables set seed = '00'", /seal is not that of this seed/],
    ["a move, to nonsense", "update moves set move = '{' where number = 3", /damaged/],
  ])("%s makes the audit fail and say where", async (_, change, where) => {
    const w = await finishedGame();
    w.store.sqlite.exec(`drop trigger rolls_no_update; drop trigger rolls_no_delete; ${change}`);
    const { text } = await w.run(w.referee, "audit");
    expect(text).toMatch(/^\*\*ILLEGAL/);
    expect(text).toMatch(where);
    expect((await w.run(w.dani, "audit")).text).toMatch(/^\*\*ILLEGAL/);
  });
});

describe("a game played by hand", () => {
  const upload = (w, bytes) => w.run(w.anna, "audit", { file: { name: "parti.txt", bytes: Buffer.from(bytes) } });

  test("is audited from a file or a form, privately", async () => {
    const w = await world();
    const { text, reply } = await upload(w, sample("fault-wrong-die.txt"));
    expect([text, reply.onlyFor]).toEqual([
      expect.stringMatching(/^\*\*ILLEGAL.*\nline 12: Anna rolled a d24, but their deck had 25 cards/),
      w.anna.id,
    ]);

    const form = await w.press(w.anna, "Paste a record", (await w.run(w.anna, "audit")).reply);
    const lines = sample("full-06.txt").split("\n");
    expect((await w.fill(w.anna, form, lines.slice(0, 60).join("\n"), lines.slice(60).join("\n"))).text).toMatch(
      /^\*\*CLEAN/,
    );
  });

  test("a file that is too large or no text is refused by name, and a long list of faults comes as a file", async () => {
    const w = await world();
    expect((await upload(w, "#".repeat(1024 * 1024 + 1))).text).toContain("1 MB");
    expect((await upload(w, [0x89, 0x50, 0x4e, 0x47, 0xff])).text).toContain("not UTF-8");
    const answer = await upload(w, "@everyone: húz\n".repeat(300));
    expect(answer.text).not.toMatch(/(?<!\\)@everyone/);
    expect(w.file(answer, "report.txt")).toContain("line 300:");
  });

  test("can be rolled with /roll, whose log pastes into a record", async () => {
    const w = await world();
    for (const person of [w.anna, w.bela])
      for (const sides of [27, 26]) await w.run(person, "roll", { sides, reason: "osztás" });
    expect(w.channel.history.map(({ content }) => content)).toContainEqual(
      expect.stringMatching(/^🎲 \*\*Béla\*\*: d26 = \*\*\d+\*\* · osztás$/),
    );
    const decks = sample("worked-roll-picks-entry.txt").split("\n").slice(0, 2).join("\n");
    const { verdict, players } = audited(`${decks}\n${w.file(await w.run(w.cili, "rolls"), ".txt")}`);
    expect([verdict, players.map(({ deckSize }) => deckSize)]).toEqual(["unfinished", [25, 25]]);
  });

  test("a die and its reason have limits", async () => {
    const { store, guild, anna } = await world();
    const roll = (sides, reason) => () =>
      rollFreely(store, guild.id, "1", { userId: anna.id, name: "Anna" }, sides, reason);
    for (const sides of [0, 1_000_001, 1.5]) expect(roll(sides, "próba")).toThrow("sides");
    for (const reason of [" ", "x".repeat(201)]) expect(roll(6, reason)).toThrow("reason");
    expect(roll(1_000_000, "x".repeat(200))().roll.result).toBeLessThanOrEqual(1_000_000);
  });
});

test("/rolls keeps others' results sealed until the game ends", async () => {
  const w = await world();
  await w.deal();
  const log = async (person, values) =>
    w
      .file(await w.run(person, "rolls", values), ".txt")
      .trim()
      .split("\n")
      .filter((line) => line.includes("="))
      .map((line) => line.replace(/=\d+/, "=N"));
  expect(await log(w.anna, {})).toEqual([
    "Anna: d27=N osztás",
    "Anna: d26=N osztás",
    "# Béla: d27=? osztás",
    "# Béla: d26=? osztás",
  ]);
  expect(await log(w.referee, { user: w.anna })).toEqual(["# Anna: d27=? osztás", "# Anna: d26=? osztás"]);
  await w.run(w.anna, "game resign");
  expect(await log(w.cili, { game: 1, user: w.bela })).toEqual(["Béla: d27=N osztás", "Béla: d26=N osztás"]);
});
