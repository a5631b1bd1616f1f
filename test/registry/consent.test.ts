import { describe, expect, test } from "vitest";
import { ask } from "../championships/support.ts";
import { textOf } from "../support/world.ts";
import { DAY, dmsOf, postWith, refereeDoes, registryWorld, shown } from "./steps.ts";
import { fund } from "./support.ts";

/** Anna waits at an official table with a stake of 500. */
async function waiting(options = {}, worldOptions = {}) {
  const w = await registryWorld(worldOptions);
  for (const person of [w.anna, w.bela, w.cili, w.dani, w.referee]) fund(w, person, { cards: "Harcos, Pap" });
  await w.run(w.anna, "game new", { kind: "official", stake: 500, ...options });
  return w;
}

const status = (w) => w.table().status;

describe("an official table", () => {
  test("is not dealt on a stranger's word, and holds nothing until its opener accepts", async () => {
    const w = await waiting({ pace: "slow" });
    await w.run(w.bela, "game join");
    expect((await w.run(w.bela, "game start")).text).toContain("as it now is: Anna");
    expect([status(w), (await w.run(w.anna, "collection")).text]).toEqual([
      "lobby",
      expect.not.stringContaining("held"),
    ]);
    expect(dmsOf(w.anna)).toMatch(/Players: Anna, Béla.*500 gold/s);
    await w.press(w.anna, "Accept", w.anna.sees(w.anna.dm).at(-1));
    expect(status(w)).toBe("running");
  });

  test("needs no new step when its opener starts against one who sat down", async () => {
    const w = await waiting();
    await w.press(w.bela, "Join");
    await w.press(w.anna, "Start");
    expect(status(w)).toBe("running");
  });

  test.each([
    ["a third player sits down", (w) => w.run(w.cili, "game join")],
    ["the rival takes a rank", (w) => w.run(w.bela, "deck ranks", { ranks: "Pap" })],
    ["another takes the rival's place", (w) => w.run(w.bela, "game leave").then(() => w.run(w.cili, "game join"))],
    [
      "the rival comes back as another character",
      async (w) => {
        await w.run(w.bela, "game leave");
        fund(w, w.bela, { name: "Holló" });
        await w.run(w.bela, "game join");
      },
    ],
  ])("is not accepted by a button from before %s", async (_, change) => {
    const w = await waiting({}, { dmsClosed: true });
    await w.run(w.bela, "game join");
    await w.run(w.bela, "game start");
    const question = postWith(w, "Accept");
    await change(w);
    for (const person of [w.bela, w.cili]) await w.run(person, "game start");
    expect((await w.press(w.anna, "Accept", question)).text).toContain("The table has changed since");
    expect(status(w)).toBe("lobby");
    await w.press(w.anna, "Start");
    expect(status(w)).toBe("running");
  });

  test("is accepted anew when someone leaves it, or the teams change", async () => {
    const w = await waiting({ teams: 2 });
    const all = [w.anna, w.bela, w.cili, w.dani];
    for (const person of all.slice(1)) await w.run(person, "game join");
    for (const person of [w.bela, w.cili]) await w.run(person, "game start");
    await w.run(w.dani, "game join", { team: 1 });
    expect((await w.run(w.anna, "game start")).text).toMatch(/now is: Béla, Cili, Dani\./);

    const three = await waiting();
    for (const person of [three.bela, three.cili]) await three.run(person, "game join");
    await three.run(three.anna, "game start");
    await three.run(three.cili, "game leave");
    expect((await three.run(three.bela, "game start")).text).toContain("now is: Anna.");
  });

  test("is accepted by Rematch only against the same people", async () => {
    const w = await waiting({ stake: 0 });
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game start");
    await refereeDoes(w, "void");
    const result = w.board();
    await w.press(w.anna, "Rematch", result);
    await w.run(w.cili, "game join");
    await w.press(w.bela, "Rematch", result);
    await w.run(w.cili, "game start");
    expect((await w.run(w.anna, "game start")).text).toContain("now is: Béla.");
    await w.run(w.cili, "game leave");
    await w.run(w.anna, "game start");
    expect(status(w)).toBe("running");
  });

  test("played by hand needs the same word, and a friendly one does not", async () => {
    const w = await waiting({ mode: "hand" });
    const other = w.guild.addChannel("másik");
    await w.run(w.cili, "game new", { kind: "friendly" }, other);
    for (const where of [w.channel, other])
      for (const command of ["game join", "game start"]) await w.run(w.bela, command, {}, where);
    expect([status(w), w.table(other).status]).toEqual(["lobby", "running"]);
  });
});

describe("a referee's look", () => {
  async function withEarlierGame() {
    const w = await waiting();
    const other = w.guild.addChannel("másik");
    await w.deal([w.anna, w.dani], { kind: "friendly" }, other);
    await w.run(w.dani, "game resign", {}, other);
    return w;
  }

  test.each([
    ["collection", (w) => w.run(w.referee, "referee collection", { player: w.anna })],
    ["copy", (w) => w.run(w.referee, "referee copy", { card: "Harcos", serial: 1 })],
    ["export", (w) => w.run(w.referee, "referee export")],
    ["audit", (w) => w.run(w.referee, "audit", { game: 2 })],
    ["collection", (w) => refereeDoes(w, "take", { player: w.anna, cards: "Méreg" })],
  ])("by %s at someone who waits in a lobby is logged, and keeps them out of it", async (action, look) => {
    const w = await withEarlierGame();
    await look(w);
    expect(shown(await w.run(w.referee, "referee log", { action }))).toContain(`<@${w.referee.id}> \`${action}\``);
    await w.restart();
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game leave");
    for (const { text } of [await w.run(w.referee, "game join"), await w.press(w.referee, "Join")])
      expect(text).toContain("cannot sit at it");
  });

  test("at a running game keeps them out of its players' official lobbies", async () => {
    const w = await waiting();
    const other = w.guild.addChannel("másik");
    await w.deal([w.anna, w.dani], { kind: "friendly" }, other);
    await refereeDoes(w, "open", {}, other);
    expect((await w.run(w.referee, "game join")).text).toContain("cannot sit at it");
  });

  test("at the log shows a waiting player's grants only on a press, which counts", async () => {
    const w = await waiting();
    const log = await w.run(w.referee, "referee log", { action: "grant" });
    expect([/Anna.*Harcos/.test(log.text), /Béla.*Harcos/.test(log.text)]).toEqual([false, false]);
    expect(log.text).toContain("hidden while they wait to play");
    expect((await w.press(w.referee, /cannot join/, log.reply)).text).toMatch(/Anna.*Harcos/);
    expect((await w.run(w.referee, "game join")).text).toContain("cannot sit at it");
  });

  test("at someone else, or at a record that its players opened, bars nothing and is not told", async () => {
    const w = await withEarlierGame();
    for (const person of [w.anna, w.dani]) await w.run(person, "audit", { game: 2, open: true });
    await w.run(w.referee, "audit", { game: 2 });
    await w.run(w.referee, "referee collection", { player: w.cili });
    await w.run(w.referee, "game join");
    expect(textOf(w.board())).toMatch(/^(?!.*looked).*Mesélő/s);
  });

  test.each([
    [6, "lobby"],
    [8, "running"],
  ])("of %i days ago leaves a table that they opened as: %s", async (days, expected) => {
    const w = await waiting();
    await w.run(w.anna, "game leave");
    await w.run(w.referee, "referee collection", { player: w.bela });
    await w.wait(days * DAY);
    await w.run(w.referee, "game new", { kind: "official" });
    const receipt = await w.run(w.bela, "game join");
    const warning = `<@${w.referee.id}> looked at the cards of <@${w.bela.id}>`;
    expect([receipt.text.includes(warning), textOf(w.board()).includes(warning)]).toEqual([days < 7, days < 7]);
    await w.run(w.referee, "game start");
    expect(status(w)).toBe(expected);
    await w.run(w.bela, "game start");
    expect(status(w)).toBe("running");
  });

  test.each([
    [{ kind: "official" }, "cannot enter"],
    [{ kind: "friendly", fee: 1 }, "cannot enter"],
    [{ kind: "friendly" }, "You have entered"],
  ])("at someone who has signed up for %o: %s", async (terms, answer) => {
    const w = await waiting();
    await ask(w, w.referee, "new", { name: "Kupa", ...terms });
    await ask(w, w.bela, "join");
    await w.run(w.referee, "referee collection", { player: w.bela });
    expect((await ask(w, w.referee, "join")).text).toContain(answer);
  });

  test("from before a sign-up is told on its board, to those who are in it and to those who come", async () => {
    const w = await waiting();
    await w.run(w.anna, "game leave");
    await w.run(w.referee, "referee export");
    await ask(w, w.referee, "new", { name: "Kupa" });
    await ask(w, w.bela, "join");
    await ask(w, w.referee, "join");
    for (const told of [dmsOf(w.bela), textOf(w.board()), (await ask(w, w.cili, "join")).text])
      expect(told).toContain("looked at everyone’s cards");
  });
});
