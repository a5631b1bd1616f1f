import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { exportCsv } from "../../src/features/imports/export.ts";
import { checkBooks } from "../../src/features/registry/books.ts";
import { translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { emptyStore } from "../support/shortcuts.ts";
import { tempFolder } from "../support/world.ts";
import { refereeDoes, registryWorld, shown, snapshot } from "./steps.ts";
import { belongings, fund, fundCharacter, importCsv } from "./support.ts";

const [ANNA, BELA] = ["300000000000000001", "300000000000000002"];
const HEADER = "card,serial,user_id,character,artist,designer";
const CLEAN = `${HEADER}
alappakli,,${ANNA},Ödön #9349,KLA,KLA
15,12,${ANNA},Ödön #9349,Kéz Ernő,KLA
Halál,,${BELA},Bence,KLA,KLA
Tükör,7,${BELA},Bence,Daidalos,Ila
`;

/** What the referee is told. */
function load(store, file) {
  const say = (line) => translate(translators.en, line);
  try {
    return importCsv(store, "1", Buffer.from(file)).map(say).join("\n");
  } catch (error) {
    if (!error.phrase) throw error;
    return say(error.phrase);
  }
}

test.each([
  ["semicolons, a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n")}`],
  ["one padded cell", CLEAN.replace(",Ila", ", Ila")],
  [
    "a space after every comma, and a comma after every row",
    CLEAN.replaceAll(",", ", ").replace(/(?<=KLA|Ila)$/gm, ","),
  ],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a title above the header", `sep=;\nLapok, 2026;;;\n"KLA" lista\n\n${CLEAN.replaceAll(",", ";")}`],
  ["empty rows", CLEAN.replaceAll("\n", "\n,,,,,\n \n\n")],
  [
    "any letter case",
    CLEAN.replace(HEADER, "Card,SERIAL,User ID,Character,Artist,Designer")
      .replace("Tükör", "TÜKÖR")
      .replace("alappakli", "Alappakli"),
  ],
  [
    "decomposed accents and padded, quoted cells",
    CLEAN.normalize("NFD").replaceAll(",", " , ").replace(" Daidalos ", ' "Daidalos"'),
  ],
  ["numbers formatted as decimals", CLEAN.replace("15,12", '15.00,"12,00"').replace(",7,", ",#007,")],
  ["exponents that lost no digit, and wide digits", CLEAN.replace("15,12", "1.5E+01,1.20E+01").replace(",7,", ",７,")],
  ["guarded ids", CLEAN.replace(ANNA, `<@${ANNA}>`).replace(BELA, `'${BELA}`).replace(`7,${BELA}`, `7,"=""${BELA}"""`)],
  ["other columns, in another order", CLEAN.replace(/^(.*?),(.*)$/gm, "note,$2,$1")],
  ["a repeated header, and no signatures where they are the academy's", `${CLEAN.replaceAll(",KLA,KLA", "")}${HEADER}`],
])("a file with %s reads like the clean one", (_, file) => {
  const store = emptyStore();
  expect(load(store, file)).toContain("New copies: 4, already registered: 0, new characters: 2");
  expect(exportCsv(store, { guildId: "1" })).toBe(CLEAN);
});

test("an import names all that it leaves out, the second time too, and nothing else", () => {
  const store = emptyStore();
  const file = `KLA lista\n${HEADER},rarity,price,,notes\nalappakli,,${ANNA},Ödön,,,3,500,x,\n`;
  for (const start of ["Imported", "Nothing has changed"])
    expect(load(store, file)).toMatch(new RegExp(`^${start}.*under rarity, price, #9.*above the header on line 2`));
  expect(load(store, CLEAN)).not.toContain("Not imported");
});

test("an import names every bad row, and adds none of the good ones", () => {
  const store = emptyStore();
  fundCharacter(store, "1", BELA, "Bence", { cards: "Pap #1" });
  const before = snapshot(store);
  const rows = [
    [`Harcos,1,${ANNA},Ödön`],
    [`Harcos,1,${BELA},Bence`, "Harcos #1 is already on line 3"],
    [`Harcsa,2,${ANNA},Ödön`, "the nearest is “Harcos”"],
    [`Méreg,2,${ANNA},Ödön`, "run from 1 to 1"],
    [`Bolond,,${ANNA},Ödön`, "needs a serial"],
    [`Börtön,1.000,${ANNA},Ödön`, "not a serial"],
    [`Börtön,2E+01,${ANNA},Ödön`, "not a serial"],
    [`Börtön,2 db,${ANNA},Ödön`, "not a serial"],
    [`alappakli,3,${ANNA},Ödön`, "has no serial"],
    [`Dáma,,${ANNA},Ödön`, "part of the base deck"],
    ["Bolond,1,3E+17,Ödön", "has rounded the user id “3E+17”"],
    ['Bolond,2,"3,00E+17",Ödön', "has rounded"],
    ["Bolond,3,312345678901234000,Ödön", "seems to have rounded"],
    ["Bolond,4,anna,Ödön", "not a user id"],
    [`Bolond,5,${ANNA},`, "name is missing"],
    [`Bolond,6,${ANNA},Ödön,Kéz, Ernő,KLA`, "more cells"],
    [`Bolond,7,${ANNA},Tűzkő, a vándor,,`, "“Tűzkő, a vándor” may be one name or two cells"],
    [`Bolond,8,${ANNA},Tűzkő, a vándor`, "may be one name"],
    [`Bolond, 9, ${ANNA}, Tűzkő, a vándor, ,`, "may be one name"],
    [`Pap,1,${ANNA},Ödön`, "already belongs to Bence"],
  ];
  const [summary, , ...problems] = load(store, [HEADER, "", ...rows.map(([row]) => row)].join("\n")).split("\n");
  expect(summary).toContain("19 rows are wrong");
  for (const [index, [, problem]] of rows.slice(1).entries()) {
    expect(problems[index]).toMatch(new RegExp(`^Line ${index + 4}: `));
    expect(problems[index]).toContain(problem);
  }
  expect(snapshot(store)).toEqual(before);
});

test.each([
  [Buffer.from(CLEAN, "latin1"), "not UTF-8"],
  [Buffer.from(`\ufeff${CLEAN}`, "utf16le"), "not UTF-8"],
  [Buffer.from("504b0304140006000800ff", "hex"), "Save it as “CSV UTF-8”"],
  ["", "no header"],
  ["card,serial,user_id\n", "lacks: a column of characters’ names"],
  [`${HEADER},card\n`, "card twice"],
  [`${CLEAN}Pap,1,${ANNA},"Ödön\n`, "quotation mark"],
  [CLEAN.repeat(10_100), "at most 50000 rows"],
  [" ".repeat(8_000_001), "8 MB at most"],
])("a file that cannot be read is refused by name (%#)", (file, why) => {
  expect(load(emptyStore(), file)).toContain(why);
});

test("an export holds no formula, and imports back unchanged, here and on an empty server", () => {
  const store = emptyStore();
  const names = ["=1+1", "'=1+1", "+36 Ila", "-x", "@a", "a;=1+1", 'Kéz, "Ernő"', "'t Hooft", "Ödön #01", "Ödön"];
  for (const name of names) fundCharacter(store, "1", ANNA, name, { cards: "alappakli, Halál, Bolond" });
  fundCharacter(store, "1", "300000000000000000", "Kerek");
  const exported = exportCsv(store, { guildId: "1" });
  expect(
    parse(exported)
      .flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(exported).toContain('"a;=1+1"');

  const before = snapshot(store);
  expect(load(store, exported)).toContain("New copies: 0, already registered: 41");
  expect(snapshot(store)).toEqual(before);
  const empty = emptyStore();
  load(empty, exported);
  expect(exportCsv(empty, { guildId: "1" })).toBe(exported);
  expect(empty.characters.of("1", ANNA).length).toBe(names.length);
  expect(empty.characters.of("1", ANNA).map(({ name }) => name)).toContain("=1+1");
  expect(checkBooks(empty)).toEqual([]);
});

test("a referee imports, exports and reverses in Discord; a long list of bad rows comes as a file", async () => {
  const w = await registryWorld();
  const upload = (text) => refereeDoes(w, "import", { file: { name: "lapok.csv", bytes: Buffer.from(text) } });
  expect(w.file(await upload(`${HEADER}\n${"Pap,1,3E+17,X\n".repeat(90)}`), ".txt")).toContain(
    "Line 91: A spreadsheet",
  );
  expect((await upload(CLEAN)).text).toContain("Receipt number 1");
  const exported = await w.run(w.referee, "referee export");
  expect(exported.reply.onlyFor).toBeTruthy();
  expect(w.file(exported, ".csv")).toBe(`\ufeff${CLEAN}`);
  await refereeDoes(w, "reverse", { receipt: 1 });
  expect(exportCsv(w.store, { guildId: w.guild.id })).toBe(`${HEADER}\n`);
});

test("the command line imports and exports while the bot runs", async () => {
  const w = await registryWorld();
  fund(w, w.anna, { name: "Ödön #9349" });
  const file = join(tempFolder(), "lapok.csv");
  const cli = (...args) =>
    promisify(execFile)(process.execPath, ["bin/negyvenes.js", "registry", ...args, "--guild", w.guild.id], {
      env: { ...process.env, DATABASE_PATH: w.path },
    }).catch((failure) => failure);
  writeFileSync(file, `${HEADER}\nPap,6,${w.anna.id},ödön`);
  expect(await cli("import", file)).toMatchObject({ code: 1, stderr: expect.stringContaining("Line 2") });
  writeFileSync(file, `${HEADER}\nPap,5,${w.anna.id},ödön`);
  expect((await cli("import", file)).stdout).toContain("New copies: 1");
  expect(belongings(w, w.anna).cards).toEqual(["alappakli", "Pap #5"]);
  expect(shown(await w.run(w.referee, "referee log"))).toContain("command line `import`");
  expect((await cli("export")).stdout).toMatch(/^card,serial.*Pap,5,.*,Ödön #9349,KLA,KLA\n$/s);
}, 60_000);
