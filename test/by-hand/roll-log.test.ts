import { describe, expect, test } from "vitest";
import { readSpan } from "../../src/record/times.ts";
import { logFreeRoll } from "../../src/tables/free-roll.ts";
import { DAY } from "../faults/support.ts";
import { world } from "../support/world.ts";
import { playShortGame, recordOf, roll, upload } from "./support.ts";

const FIRST_ROLL_LINE = 7;
const audit = async (w, rolls, where) =>
  (await w.run(w.referee, "audit", { file: upload(recordOf(rolls)) }, where)).text;

describe("a typed record", () => {
  test("is held to its players' free rolls, whatever else was rolled there", async () => {
    const w = await world();
    const earlier = await playShortGame(w);
    await w.deal();
    const rolls = await playShortGame(w);
    for (const game of [earlier, rolls]) expect(await audit(w, game)).toMatch(/^\*\*CLEAN.*All 6 rolls are in/s);
  });

  test("is faulted at the line of a changed result", async () => {
    const w = await world();
    const rolls = await playShortGame(w);
    rolls[2] = rolls[2].replace(/=(\d+)/, (_, result) => `=${(result % 26) + 1}`);
    const text = await audit(w, rolls);
    expect(text).toMatch(/^\*\*ILLEGAL.*but the roll log has d26=/s);
    expect(text).toMatch(new RegExp(`line ${FIRST_ROLL_LINE + 2}\\b`, "i"));
  });

  test("is faulted for a roll that it leaves out, and for one that was never made", async () => {
    const w = await world();
    const made = [];
    for (const [person, sides] of [
      [w.anna, 27],
      [w.bela, 27],
      [w.anna, 26],
      [w.anna, 26],
      [w.bela, 26],
      [w.anna, 25],
    ])
      made.push((await roll(w, person, sides, "laphúzás")).line);
    const rolls = made.toSpliced(2, 1);
    expect(await audit(w, [...rolls, "Béla: d25=1"])).toContain("d25=1 is not in the roll log");
    rolls.push((await roll(w, w.bela, 25, "laphúzás")).line);
    expect(await audit(w, rolls)).toMatch(/^\*\*ILLEGAL.*Anna also rolled d26/s);
  });

  test.each([
    ["húzok egyet", "today", "ILLEGAL"],
    ["húzok egyet", "by an earlier version", "CLEAN"],
    ["big deal", "today", "CLEAN"],
    ["big deal", "by an earlier version", "ILLEGAL"],
  ])("that leaves out a roll for “%s” logged %s is %s", async (reason, when, verdict) => {
    const w = await world();
    const rolls = [];
    for (const sides of [27, 26, 25]) {
      for (const person of [w.anna, w.bela]) rolls.push((await roll(w, person, sides, "laphúzás")).line);
      if (sides !== 26) continue;
      const place = { guildId: w.guild.id, channelId: w.channel.id };
      if (when !== "today")
        logFreeRoll(w.store, { ...place, userId: w.anna.id, character: "Anna", sides: 20, reason, kind: null });
      else await roll(w, w.anna, 20, reason);
    }
    expect(await audit(w, rolls)).toMatch(new RegExp(`^\\*\\*${verdict}`));
  });

  test("says in its first line that it was not verified, where the log has nothing but sealed rolls", async () => {
    const w = await world();
    const rolls = await playShortGame(w);
    const elsewhere = w.guild.addChannel("kocsma");
    await w.deal([w.anna, w.bela], {}, elsewhere);
    expect((await audit(w, rolls, elsewhere)).split("\n")[0]).toMatch(/CLEAN.*NOT verified/);
  });
});

describe("/rolls", () => {
  test("narrows to free rolls and a span of time, and shows times", async () => {
    const w = await world();
    await roll(w, w.anna, 6, "régi");
    await w.wait(2 * DAY);
    await w.deal();
    await roll(w, w.anna, 8, "új");
    const dice = async (values) => w.file(await w.run(w.cili, "rolls", values), ".txt").match(/d\d+(?==)/g);
    expect(await dice({ free: true })).toEqual(["d6", "d8"]);
    expect(await dice({ free: true, since: "1 nap" })).toEqual(["d8"]);
    expect(await dice({ until: "24h" })).toEqual(["d6"]);
    expect((await w.run(w.cili, "rolls")).text).toMatch(/<t:\d+:f> /);
    expect((await w.run(w.cili, "rolls", { since: "2026-02-30" })).text).toContain("no time that I can read");
  });

  test.each([
    ["2026.07.01.", "2026-06-30T22:00Z", 24 * 60],
    ["2026. 12. 24. 18:30", "2026-12-24T17:30Z", 1],
    ["2026-10-25", "2026-10-24T22:00Z", 25 * 60],
  ])("reads %s by Budapest's clock", (typed, start, minutes) => {
    const from = Date.parse(start);
    expect(readSpan(typed, 0)).toEqual({ from, to: from + minutes * 60_000 - 1 });
  });
});
