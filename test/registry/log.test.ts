import { copyFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rulesOverTime } from "../../src/features/academy/rules-of-the-day.ts";
import { houseRulesOf } from "../../src/games/negyvenes/house-rules.ts";
import { Sqlite } from "../../src/store/sqlite.ts";
import { fixture, oldServer } from "../hosting/old-server.ts";
import { eraseSelf, foundInFiles } from "../privacy/support.ts";
import { refereeDoes, registryWorld, shown } from "./steps.ts";
import { fund } from "./support.ts";

const logOf = async (w, filter = {}) => shown(await w.run(w.referee, "referee log", filter, w.ended));

test("the log follows the server's language, and says what happened", async () => {
  const w = await registryWorld();
  fund(w, w.anna);
  await refereeDoes(w, "gold", { player: w.anna, amount: 5 });
  await w.run(w.referee, "referee collection", { player: w.anna });
  await w.run(w.referee, "championship new", { name: "Téli kupa" });
  expect(await logOf(w)).toMatch(
    /announced Téli kupa \(championship 1\)\n.*looked at the gold and cards of Anna\n.*receipt 3 · Anna: \+5 gold · Reason: because/,
  );
  await w.run(w.referee, "referee settings", { language: "hu" });
  expect(await logOf(w)).toMatch(
    /Téli kupa \(1\. bajnokság\)\n.*megnézte Anna aranyát és lapjait\n.*3\. bizonylat · Anna: \+5 arany · Indok: because/,
  );
});

test("what users typed stays text in the log", async () => {
  const w = await registryWorld();
  await w.run(w.referee, "championship new", { name: "**@everyone** {{number}}" });
  expect((await w.run(w.referee, "referee log")).text).toContain("\\*\\*\\@everyone\\*\\* \\{\\{number}}");
});

test("an erasure finds an id that only the log still has", async () => {
  const w = await registryWorld();
  fund(w, w.anna);
  for (const player of [w.bela, w.cili])
    await refereeDoes(w, "character", { character: "Anna", action: "link", player });
  await eraseSelf(w, w.bela);
  expect(await logOf(w)).not.toContain(w.bela.id);
});

describe("entries that were stored as text", () => {
  /** The database of migration 12 with more entries, each `[action, detail, table's number]`, after the upgrade. */
  async function upgradedWith(entries = []) {
    const w = await oldServer();
    await w.stop();
    copyFileSync(fixture("migration-0012.db"), w.path);
    const old = new Sqlite(w.path);
    const add = old.prepare(`insert into interventions (guild_id, referee_id, action, detail, table_id, reason, at)
      values (?, ?, ?, ?, (select id from tables where number = ?), '–', 1)`);
    for (const [action, detail, table = null] of entries) add.run(w.guild.id, w.referee.id, action, detail, table);
    old.close();
    await w.start();
    return w;
  }

  test("are worded anew, and one of no known form stays as it was", async () => {
    const cases = [
      ["settings", "123 hu slow", "referees’ role: <@&123> · language: Hungarian · slow pace for new tables"],
      ["sell", '[9] A: "B": +15 #1; −3 arany; és még 2 tétel', 'receipt 9 · A: "B": +15 #1; −3 gold; and 2 more'],
      ["character", "link: Holló → 456", "linked Holló to <@456>"],
      ["collection", "Holló", "👁️ looked at the gold and cards of Holló"],
      ["makers", "Pap: Kis, Ede, KLA", "Pap: Kis, Ede, KLA"],
      ["academy rules", "− Anonymous 1-saját", "turned off the house rule pap-saját"],
      ["championship", "new: Kupa (#7) 2 (#12, +0)", "announced Kupa (#7) 2 (championship 12)"],
      ["championship", "result: 2. A – B → – (#1)", "decided a match (championship 1). Round 2, A – B: both lose."],
      ["championship", "Anonymous 2: Kupa (#1)", "Anonymous 2: Kupa (#1)"],
      ["confirm", "Anna", "table 1 · confirmed the result · winner: Anna", 1],
    ];
    const w = await upgradedWith(cases.map(([action, detail, , table]) => [action, detail, table]));
    const rows = (await logOf(w)).split("\n").toReversed();
    expect(rows.map((row) => row.replace(/^.*?` · /, ""))).toEqual(cases.map(([, , worded]) => worded));
  });

  test("still tell the academy's past rules", async () => {
    const w = await upgradedWith();
    const periods = rulesOverTime(w.store, w.guild.id);
    expect(periods.map(({ ruleset }) => houseRulesOf(ruleset).switches)).toEqual([["pap-saját"], []]);
  });

  test("lose the names of whoever is erased, also those from before a renaming", async () => {
    const w = await upgradedWith();
    const [, renamed] = w.places.desk.people;
    await eraseSelf(w, renamed, w.ended);
    expect(await logOf(w, { action: "character" })).toContain("renamed Anonymous 1 to Anonymous 1");
    expect(foundInFiles(w.path, ["Második 25", "Bagoly"])).toEqual([]);
  });
});
