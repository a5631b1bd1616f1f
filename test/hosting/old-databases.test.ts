import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { GAMES } from "../../src/games.ts";
import { checkRecord } from "../../src/record/check.ts";
import { checkBooks } from "../../src/registry/books.ts";
import { copyDatabase } from "../../src/store/database.ts";
import { belongings, fund } from "../registry/support.ts";
import { dealStacked } from "../support/stacked.ts";
import { world } from "../support/world.ts";
import { programFor } from "./program.ts";

// The files in this folder are never made again: every later version must open them as they are.
// MAKE_DATABASE=1 adds the one of a new version.
const FOLDER = fileURLToPath(new URL("../fixtures/databases", import.meta.url));
const OFFICIAL = { kind: "official", pace: "slow" };

/** The server and the people that the databases speak of. */
async function oldWorld() {
  const w = await world();
  const id = (number) => String(1_200_000_000_000_000_000n + BigInt(number));
  w.guild = w.discord.addGuild("Régi", { id: id(1) });
  [w.ended, w.running] = [2, 3].map((number) => w.guild.addChannel(`asztal-${number}`, { id: id(number) }));
  [w.anna, w.bela, w.referee] = ["Anna", "Béla", "Mesélő"].map((name, index) =>
    w.guild.addMember(name, { id: id(11 + index), dmId: id(21 + index), manageGuild: index === 2 }),
  );
  return w;
}

test.runIf(process.env.MAKE_DATABASE)("make this version's database", async () => {
  expect(readdirSync(FOLDER)).not.toContain(`${manifest.version}.db`);
  const w = await oldWorld();
  await w.run(w.referee, "referee settings", { language: "en" }, w.ended);
  fund(w, w.anna, { cards: "Harcos, Koldus" });
  fund(w, w.bela, { cards: "Börtön" });
  const play = async (where, ...moves) => {
    for (const [person, command, values] of moves) await w.run(person, command, values ?? {}, where);
  };

  const seats = (annas, belas) => [
    [w.anna, annas],
    [w.bela, belas],
  ];
  await dealStacked(w, seats("10 9 8", "2 3 4"), { ...OFFICIAL, stake: 50 }, w.ended);
  await play(w.ended, [w.anna, "pass"], [w.bela, "pass"]);
  await w.press(w.bela, "Settle up", w.ended.history.at(-1));

  await dealStacked(w, seats("Harcos 10 9", "Börtön 2 3"), { ...OFFICIAL, stake: 100 }, w.running);
  await play(w.running, [w.anna, "play", { card: "Harcos" }], [w.anna, "roll", { sides: 20, reason: "luck" }]);
  expect(GAMES.negyvenes.rules.waitingFor(w.table(w.running).state)).toMatchObject({ seat: 1, kind: "choice" });
  copyDatabase(w.store.sqlite, join(FOLDER, `${manifest.version}.db`));
});

test.each(readdirSync(FOLDER))("%s opens: its finished game audits clean, and its running one ends", async (name) => {
  const w = await oldWorld();
  await w.stop();
  copyFileSync(join(FOLDER, name), w.path);
  await w.start();
  expect(await programFor(w.discord, w.path).run(["doctor"]).ended).toMatchObject({ status: 0 });
  expect(belongings(w, w.anna)).toEqual({ gold: 1050, cards: ["alappakli", "Harcos #1", "Koldus #1"] });

  const audit = await w.run(w.referee, "audit", {}, w.ended);
  expect(audit.text).toMatch(/^\*\*CLEAN/);
  expect(checkRecord(w.file(audit, "-1.txt"), Object.values(GAMES))).toMatchObject({ verdict: "clean", winners: [0] });

  await w.run(w.bela, "game show", {}, w.running);
  const board = w.board(w.running);
  await w.press(w.bela, w.labels(board)[1], board);
  while (w.table(w.running).status === "running") {
    const { moveCount } = w.table(w.running);
    await w.run([w.anna, w.bela][w.up(w.running)], "pass", {}, w.running);
    expect(w.table(w.running).moveCount).toBeGreaterThan(moveCount);
  }
  expect(w.table(w.running)).toMatchObject({ status: "finished", verdict: "clean" });

  await w.wait(4 * 24 * 60 * 60_000);
  expect(belongings(w, w.anna)).toMatchObject({ gold: 1150, cards: expect.arrayContaining(["Börtön #1"]) });
  expect(belongings(w, w.bela)).toEqual({ gold: 850, cards: ["alappakli"] });
  expect(checkBooks(w.store)).toEqual([]);
});
