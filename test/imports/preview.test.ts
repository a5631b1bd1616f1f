import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { registryWorld, shown, snapshot } from "../registry/steps.ts";
import { belongings, fund } from "../registry/support.ts";
import { door, send } from "../support/door.ts";
import { workbookOf } from "../support/workbook.ts";
import { tempFolder } from "../support/world.ts";

const WORKBOOK = workbookOf([
  ["Név", "Játékos", "Lapok", "Arany", "Faj"],
  ["Ödön #9349", "Kati", "alappakli, Harcos", 300, "törp"],
  ["Holló", "Anna", "Pap #2", null],
]);

const upload = (w, bytes = WORKBOOK) =>
  w.run(w.referee, "referee import", { file: { name: "tagok.xlsx", bytes }, reason: "költözés" });
const names = (w) => w.store.characters.onServer(w.guild.id).map(({ name }) => name);

async function fromForm(w, bytes = WORKBOOK) {
  const form = await door(w, w.referee, "Referee’s desk", "Gold and cards", "Move in from a sheet");
  return send(w, w.referee, form, { file: { name: "tagok.xlsx", bytes }, reason: "költözés" });
}

test("from a form, an import shows what it will do, and then does that once", async () => {
  const w = await registryWorld();
  await w.run(w.anna, "character new", { name: "Holló" });
  await door(w, w.referee, "Referee’s desk");
  const before = snapshot(w.store, ["interventions"]);
  const question = await fromForm(w);
  expect(shown(question).split("\n")).toEqual([
    "**Import this?** New characters: 1, new copies: 3, already registered: 0, purses filled: 1.",
    "-# Nothing has been imported yet.",
    "⚠️ Left out: whatever stands under Faj.",
    expect.stringContaining("match by name alone"),
    `**Holló** (<@${w.anna.id}>) would get, from line 3: 1 copy (Pap #2)`,
    expect.stringContaining("get the lowest free one: 1"),
    "- **Ödön #9349**: new; player: Kati; 300 gold; 2 copies (alappakli, Harcos #1)",
  ]);
  expect(snapshot(w.store, ["interventions"])).toEqual(before);
  await w.restart();
  expect((await w.confirm(w.referee, question)).text).toContain("New copies: 3");
  expect((await w.confirm(w.referee, question, { stale: true })).text).not.toContain("Imported");
  expect([names(w), belongings(w, w.anna).cards]).toEqual([["Holló", "Ödön"], ["Pap #2"]]);
  const again = await fromForm(w);
  expect([again.text, w.labels(again.reply)]).toEqual([
    expect.stringMatching(/^Nothing has changed/),
    ["Referee’s desk"],
  ]);
});

test("it asks again if the import would now do something else, and does nothing on Cancel", async () => {
  const w = await registryWorld();
  const question = await fromForm(w);
  fund(w, w.bela, { cards: "Harcos #1" });
  const again = await w.confirm(w.referee, question);
  expect(shown(again)).toContain("Harcos #2");
  await w.press(w.referee, "Cancel", again.reply);
  expect(names(w)).toEqual(["Béla"]);
});

test("a typed command and the command line import a workbook at once", async () => {
  const w = await registryWorld();
  expect((await upload(w)).text).toMatch(/^Imported.*Members can now claim/s);
  const file = join(tempFolder(), "tagok.xlsx");
  writeFileSync(
    file,
    workbookOf([
      ["Name", "Gold"],
      ["Zille", 5],
    ]),
  );
  const args = ["bin/negyvenes.js", "registry", "import", file, "--guild", w.guild.id];
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, DATABASE_PATH: w.path } });
  expect(names(w)).toEqual(["Ödön", "Holló", "Zille"]);
}, 60_000);
