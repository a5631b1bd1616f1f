import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { DAY } from "../faults/support.ts";
import { programFor } from "../hosting/program.ts";
import { belongings, fund } from "../registry/support.ts";
import { world } from "../support/world.ts";
import { agreeOn, dealByHand, HAND, MOVES, ORDER, playShortGame, roll, upload } from "./support.ts";

const CARDS = ORDER.replace("V D K V D K H", "Vadász Dáma Király Vadász Dáma Király Halál").split(" ");

describe("the community's procedure", () => {
  test("holds among other people's rolls, and after another game in the same channel", async () => {
    const w = await world();
    await w.deal();
    await w.run(w.anna, "game resign");
    for (const number of [2, 3]) {
      await dealByHand(w);
      await playShortGame(w);
      await agreeOn(w, w.anna);
      const audit = await w.run(w.referee, "audit");
      expect(audit.text).toContain("ROLLS HOLD");
      expect(audit.text).not.toContain("CLEAN");
      expect(w.file(audit, `${number}.txt`).match(/^\S+: d\d+=/gm)).toHaveLength(6);
      expect((await w.run(w.referee, "audit", { file: upload(MOVES) })).text).toMatch(/^\*\*CLEAN/);
    }
  });

  test.each([
    ["a re-roll", [27, 26, 26, 25], "Anna rolled a d26 again, where a d25 was due: roll 3"],
    ["a missing roll", [27, 25], "Anna’s d26 is missing before roll 2"],
    ["a die of another game", [27, 100], "Anna rolled the wrong die, where a d26 was due: roll 2"],
  ])("catches %s", async (_, dice, fault) => {
    const w = await world();
    await dealByHand(w);
    const told = [];
    for (const sides of dice) told.push((await roll(w, w.anna, sides, "laphúzás")).text);
    expect(told.filter((text) => text.includes("looks wrong"))).toHaveLength(1);
    await agreeOn(w, w.anna);
    const { text } = await w.run(w.bela, "audit");
    expect(text).toMatch(/^\*\*ILLEGAL/);
    expect(text).toContain(fault);
  });

  test("catches a changed result, and moves that the rolls do not bear out", async () => {
    const w = await world();
    await dealByHand(w);
    await playShortGame(w);
    await agreeOn(w, w.anna);
    const draft = w.file(await w.run(w.referee, "audit"), ".txt");
    const check = async (text) => (await w.run(w.referee, "audit", { file: upload(text), game: 1 })).text;
    expect(await check(`${draft}\n${MOVES}`)).toMatch(/^\*\*CLEAN/);
    const changed = draft.replace(/Anna: d25=(\d+)/, (_, result) => `Anna: d25=${(result % 25) + 1}`);
    expect(await check(`${changed}\n${MOVES}`)).toMatch(/^\*\*ILLEGAL.*not in the roll log/s);
    expect(await check("Anna: passz\nBéla: passz")).toMatch(/^\*\*ILLEGAL/);
    const form = await w.press(w.referee, "Give the moves", (await w.run(w.referee, "audit")).reply);
    expect((await w.fill(w.referee, form, MOVES)).text).toMatch(/^\*\*CLEAN/);
  });
});

describe("a roll", () => {
  test("is public, says that it counted, and shows its card to the roller alone", async () => {
    const w = await world();
    await dealByHand(w);
    const { text, result } = await roll(w, w.anna, 27, "osztás");
    expect(text).toContain(`You drew: **${CARDS[result - 1]}**`);
    expect(w.story()).toContain("Counts at table 1, as a deck roll.");
    expect(w.story()).not.toContain("You drew");
    expect(w.story()).toMatch(/Anna.*d26/);
    await roll(w, w.anna, 6, "sebzés");
    expect(w.story()).toContain("Does not count at table 1.");
    expect((await w.press(w.anna, "My cards")).text).toContain(`in this order: ${CARDS[result - 1]}`);
  });

  test("has its die and reason suggested", async () => {
    const w = await world();
    await dealByHand(w);
    await roll(w, w.anna, 27, "deal");
    const suggested = async (option) =>
      (await w.anna.autocomplete(w.channel, "roll", option, "")).map(({ value }) => value);
    expect(await suggested("sides")).toEqual([26]);
    expect(await suggested("reason")).toContain("draw");
  });
});

describe("a table played by hand", () => {
  test("takes no teams, computers or moves", async () => {
    const w = await world();
    expect((await w.run(w.anna, "game new", { ...HAND, teams: 2 })).text).toContain("no teams");
    await w.run(w.anna, "game new", HAND);
    expect((await w.run(w.anna, "game computer")).text).toContain("cannot play by hand");
    await w.run(w.bela, "game join");
    await w.run(w.anna, "game start");
    for (const command of ["draw", "pass", "forty"])
      expect((await w.run(w.anna, command)).text).toContain("played by hand");
  });

  test("ends only when all say the same, or a referee does", async () => {
    const w = await world();
    await dealByHand(w);
    await w.run(w.anna, "game end", { winner: w.anna });
    await w.run(w.bela, "game end", { winner: w.bela });
    await w.run(w.cili, "game end", { winner: w.bela });
    expect(w.table().status).toBe("running");
    await w.run(w.referee, "game end", { winner: w.bela });
    expect(w.table().status).toBe("finished");
  });

  test("shows a player no deck but their own, and takes no moves from them", async () => {
    const w = await world();
    await dealByHand(w);
    await playShortGame(w);
    expect((await w.run(w.referee, "audit", { file: upload(MOVES), game: 1 })).text).not.toContain("CLEAN");
    await agreeOn(w, w.anna);
    const own = await w.run(w.anna, "audit");
    expect(own.text + w.file(own, ".txt")).not.toMatch(/Béla drew|Pakli Béla: \d/);
    expect((await w.run(w.referee, "audit")).text).toContain("Béla drew, in this order");
    expect((await w.run(w.anna, "audit", { file: upload(MOVES) })).reply.attachments).toEqual([]);
  });

  test("closes after 30 days with no roll", async () => {
    const w = await world();
    await dealByHand(w);
    await w.wait(29 * DAY);
    await roll(w, w.anna, 27, "osztás");
    await w.wait(29 * DAY);
    expect(w.table().status).toBe("running");
    await w.wait(2 * DAY);
    expect(w.store.tables.liveIn(w.channel.id)).toBeUndefined();
    expect(w.story()).toContain("the table is closed");
  });

  test("if official, keeps its stakes for a referee, who pays them whatever the verdict", async () => {
    const w = await world();
    for (const person of [w.anna, w.bela]) fund(w, person);
    await dealByHand(w, [w.anna, w.bela], { kind: "official", stake: 1000 });
    await roll(w, w.bela, 26, "osztás");
    await w.wait(31 * DAY);
    await w.wait(31 * DAY);
    expect((await w.run(w.referee, "referee games")).text).toContain("/referee confirm");
    expect(belongings(w, w.bela).gold).toBe(1000);
    expect((await w.run(w.referee, "referee confirm")).text).toContain("Name its `winner`");
    await w.run(w.anna, "referee confirm", { winner: w.anna });
    expect((await w.run(w.anna, "leaderboard")).text).not.toContain("Anna");
    const asked = await w.run(w.referee, "referee confirm", { winner: w.anna });
    expect(asked.text).toMatch(/The rolls are ILLEGAL: Béla’s d27 is missing.*1000 gold/s);
    await w.press(w.referee, "Confirm anyway", asked.reply);
    expect((await w.run(w.referee, "referee confirm", { winner: w.bela, game: 1 })).text).toContain("already");
    expect([w.table().verdict, belongings(w, w.anna).gold]).toEqual(["illegal", 2000]);
    expect((await w.run(w.anna, "leaderboard")).text).toContain("Anna");
    expect(checkBooks(w.store)).toEqual([]);
    expect((await programFor(w.discord, w.path).run(["doctor"]).ended).status).toBe(0);
  });
});
