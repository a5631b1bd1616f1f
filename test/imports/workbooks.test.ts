import AdmZip from "adm-zip";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkBooks } from "../../src/features/registry/books.ts";
import { fullName } from "../../src/features/registry/characters.ts";
import { copyName } from "../../src/features/registry/goods.ts";
import { orRefusal, Refusal, translate } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { importCsv } from "../registry/support.ts";
import { emptyStore } from "../support/shortcuts.ts";
import { workbookOf, workbookOfSheets, zipOf } from "../support/workbook.ts";

const ANNA = "312345678901234567";
const SHEET = "xl/worksheets/sheet1.xml";

/** Imports each file in turn into an empty server. Gives the last answer, and a line for each character. */
function load(...files) {
  const store = emptyStore();
  const answers = files.map((file) => orRefusal(() => importCsv(store, "1", Buffer.from(file))));
  const last = answers.at(-1);
  expect(checkBooks(store)).toEqual([]);
  return {
    told: (last instanceof Refusal ? [last.phrase] : last).map((line) => translate(translators.en, line)).join("\n"),
    registry: store.characters.onServer("1").map((character) => {
      const { id, userId, gold } = character;
      const cards = store.copies.ownedBy(id).map(copyName).sort().join(", ");
      return [fullName(character), userId || store.playerHints.of(id), gold, cards].join(" | ");
    }),
  };
}

const HEADER = ["Név", "Játékos", "Lapok", "Arany"];
const ODON = ["Ödön #9349", "Kati", "alappakli, Harcos #12, #13, 2x Börtön", 2480];
const ZILLE = ["Zille", "Peti", 15, 0];
const CLEAN = [
  "Ödön #9349 | Kati | 2480 | Börtön #1, Börtön #2, Harcos #12, Harcos #13, alappakli",
  "Zille | Peti | 0 | 15 #1",
];
const withCards = (cards) => workbookOf([HEADER, ODON.with(2, cards), ZILLE]);
const withGold = (gold) => workbookOf([HEADER, ODON.with(3, gold), ZILLE]);
const headed = (header) => workbookOf([header, ODON, ZILLE]);

test.each([
  ["a plain workbook", headed(HEADER)],
  ["a CSV file", [HEADER, ODON, ZILLE].map((row) => row.join(";")).join("\n")],
  ["English headings", headed(["Name", "Player", "Cards", "Gold"])],
  ["headings as people write them", headed(["KARAKTER\nNEVE", "Játékos neve:", "Speciális lapok", "Arany (db)"])],
  ["an owner beside the name", headed(["Név", "Tulajdonos", "Kártyák", "Pénz"])],
  ["names under Discord", headed(["Karakter", "Discord", "Lap", "Erszény"])],
  [
    "titles, empty rows and columns, and totals",
    workbookOf([
      ["Lanawin"],
      [],
      ["Karakterek", null, "Játékos"],
      ...[HEADER, [], ODON, ZILLE, ["Összesen", null, null, 2480]].map((row) => [null, ...row]),
    ]),
  ],
  [
    "numbered rows, some of them unused",
    workbookOf([
      ["Sorszám", ...HEADER],
      [1, ...ODON],
      [2, ...ZILLE],
      [3, null, null, null, 0],
    ]),
  ],
  ["a card on each line", withCards("- alappakli\r\n- Harcos #12\n- Harcos #13\n- Börtön 2 db")],
  ["a list as a sentence", withCards("Alappakli; harcos 12/300, Harcos (#13), Börtön és Börtön.")],
  ["a formula", withGold({ xml: "<f>SUM(E2:F2)</f><v>2479.9999999999995</v>" })],
  ["a formatted amount", withGold({ attributes: 's="3"', xml: "<v>2.48E3</v>" })],
  ["an amount as text", withGold({ attributes: 't="str"', xml: "<f>A1</f><v>2 480 arany</v>" })],
  [
    "rich text",
    withGold({
      attributes: 't="inlineStr"',
      xml: "<is><r><t>24</t></r> <r><t>80_x000D_</t></r><rPh><t>x</t></rPh></is>",
    }),
  ],
  [
    "the character's number and its cards in columns of their own",
    workbookOf([
      ["Név", "Karakter sorszáma", "Játékos", "Lapok", "Speciális lapok", "Arany"],
      ["Ödön", 9349, "Kati", "alappakli", "Harcos #12, #13, 2x Börtön", 2480],
      ["Zille", "-", "Peti", "nincs", 15, null],
    ]),
  ],
  [
    "merged cells",
    workbookOfSheets([
      {
        name: "Lapok",
        rows: [
          ["Név", "Játékos", "Lap", "Sorszám", "Arany"],
          ["Ödön #9349", "Kati", "Harcos", 12, 2480],
          [null, null, null, 13],
          [null, null, "alappakli, 2x Börtön"],
          ["Zille", "Peti", 15, 1],
        ],
        merges: ["A2:A4", "B2:B4", "C2:C3", "E2:E4"],
      },
    ]),
  ],
])("%s moves in, and changes nothing the second time", (_, file) => {
  expect(load(file).registry).toEqual(CLEAN);
  expect(load(file, file)).toEqual({ registry: CLEAN, told: expect.stringMatching(/^Nothing has changed/) });
});

test("a sheet with prefixed tags and no addresses is read", () => {
  const row = (cells) =>
    `<x:row>${cells.map((text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`).join("")}</x:row>`;
  const xml = `\ufeff<?xml version="1.0"?><x:worksheet xmlns:x="x">${[HEADER, ODON, ZILLE].map(row).join("")}</x:worksheet>`;
  expect(load(workbookOfSheets([{ name: "A", rows: [] }], { [SHEET]: xml })).registry).toEqual(CLEAN);
});

test("a looser heading is left unread beside the column's usual one", () => {
  const { told, registry } = load(`user_id,Név,Tulajdonos,Lap,Lapok\n${ANNA},Kati,Ödön,alappakli,15`);
  expect(registry).toEqual([`Ödön | ${ANNA} | 0 | alappakli`]);
  expect(told).toContain("whatever stands under Név, Lapok");
});

test("a numbered list of who plays whom needs no cards", () => {
  expect(load("Sorszám;Név;Játékos\n1;Zille;Peti").registry).toEqual(["Zille | Peti | 0 | "]);
});

test("a later file mends a hint, and an id under Játékos links nobody", () => {
  expect(load(headed(HEADER), `Név;Játékos\nZille;<@${ANNA}>`).registry).toEqual([
    CLEAN[0],
    `Zille | <@${ANNA}> | 0 | 15 #1`,
  ]);
});

describe("several sheets", () => {
  const people = { name: "Tagok", rows: [["Név", "Játékos", "Arany"], ODON.toSpliced(2, 1), ZILLE.toSpliced(2, 1)] };
  const cards = {
    name: "Lapok",
    rows: [
      ["Karakter", "Lapok"],
      [ODON[0], ODON[2]],
      ["Zille", 15],
    ],
  };

  test("are read together, and those left out are named", () => {
    const notes = {
      name: "Árak",
      rows: [
        ["Lap", "Arany"],
        ["Harcos", 50],
      ],
    };
    const old = { ...cards, name: "Régi", hidden: true };
    const { told, registry } = load(workbookOfSheets([notes, people, old, cards, { name: "Üres", rows: [] }]));
    expect(registry).toEqual(CLEAN);
    expect(told).toMatch(/could be used \(Árak\); the hidden sheets \(Régi\)\.\nSheets read: Tagok, Lapok\./);
  });

  test("double nothing if one is a copy of another", () => {
    const { told, registry } = load(workbookOfSheets([cards, { ...cards, name: "Másolat" }]));
    expect(told).toContain("Line Másolat/2: Harcos #12 is already on line Lapok/2");
    expect(told).toContain("Line Másolat/3: Another sheet gives this character 15 too (line Lapok/3)");
    expect(registry).toEqual([]);
  });
});

test("a cell that cannot be trusted is refused by its row, unless its column is not read", () => {
  const rows = [
    [[Number(ANNA), "A"], "has rounded the user id"],
    [[{ xml: `<v>${ANNA}</v>` }, "A"], "has rounded the user id"],
    [[null, "B", null, null, 2.125], "is not an amount"],
    [[null, "C", null, null, { attributes: 's="1"', xml: "<v>45000</v>" }], "made a date of the cell under Arany"],
    [[null, "D", "Harcos", { attributes: 's="2"', xml: "<v>7</v>" }], "made a date of the cell under Sorszám"],
    [[null, "E", null, null, { attributes: 't="e"', xml: "<f>X</f><v>#REF!</v>" }], "gives an error (#REF!)"],
    [[null, "F", null, null, { xml: "<f>1+1</f><v/>" }], "has no saved result"],
    [[null, "G", "Harcos, Pap", 3], "leave the serial and the quantity empty"],
    [[null, "H", "Harcos 15"], "is ambiguous"],
    [[null, "I", "Harcos #1, Harcsa"], "the nearest is “Harcos”"],
    [[null, "J", "99x Halál,".repeat(11)], "at most 1000 cards"],
  ];
  const good = [ANNA, "Jó", null, null, 5, { attributes: 't="e"', xml: "<v>#N/A</v>" }];
  const header = ["Azonosító", "Név", "Lap", "Sorszám", "Arany", "Jegyzet"];
  const { told, registry } = load(workbookOf([header, [], ...rows.map(([row]) => row), good]));
  const problems = told.split("\n").filter((line) => line.startsWith("Line"));
  expect(problems.map((line) => line.split(":")[0])).toEqual(rows.map((_, index) => `Line ${index + 3}`));
  for (const [index, [, why]] of rows.entries()) expect(problems[index]).toContain(why);
  expect(registry).toEqual([]);
});

const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const swollen = () => workbookOfSheets([{ name: "A", rows: [] }], { [SHEET]: `<a>${" ".repeat(8_000_000)}</a>` });

/** The archive's list says that the sheet is small. */
function understated(file) {
  file.writeUInt32LE(100, file.lastIndexOf(SHEET) - 46 + 24);
  return file;
}

test.each([
  ["an .xls", () => compound("Workbook"), "old Office format (.xls)"],
  ["a password", () => compound("EncryptedPackage"), "has a password"],
  ["an .ods", () => zipOf({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": "" }), "(.ods)"],
  ["a document", () => zipOf({ "word/document.xml": "" }), "neither an .xlsx"],
  ["a file cut short", () => headed(HEADER).subarray(0, 900), "damaged"],
  ["broken XML", () => workbookOfSheets([{ name: "A", rows: [] }], { [SHEET]: "<a><row>" }), "damaged"],
  ["no header", () => workbookOf([ODON]), "no header"],
  [
    "no names",
    () => headed(["Ki", "Játékos", "Lapok", "Arany"]),
    "[Munka1] The header (line 1) lacks: a column of characters",
  ],
  ["two purses", () => headed(["Név", "Pénz", "Lapok", "Vagyon"]), "Pénz / Vagyon twice"],
  ["a zip bomb", swollen, "Unpacked, the workbook is over the limit of 8 MB"],
  ["a zip bomb that understates its size", () => understated(swollen()), "damaged"],
  ["one long text in many cells", () => workbookOf([HEADER, ...Array(300).fill(["x".repeat(30_000)])]), "Unpacked"],
  ["cells far to the right", () => workbookOf(Array(600).fill(Object.assign([], { 16000: 1 }))), "Unpacked"],
  ["too many rows", () => workbookOf([HEADER, ...Array(50_001).fill([1])]), "at most 50000 rows"],
])("%s is refused for its true cause", (_, make, why) => {
  expect(load(make())).toEqual({ told: expect.stringContaining(why), registry: [] });
});

test("a workbook with a changed byte is read as it was, or refused", () => {
  const file = headed(HEADER);
  const changes = fc.tuple(fc.nat(file.length - 1), fc.nat(255));
  for (const [place, byte] of fc.sample(changes, { seed: 1, numRuns: 25 }))
    expect([CLEAN, []]).toContainEqual(load(file.with(place, byte)).registry);
});

test("rows that are hidden or filtered out are read, and the answer says so", () => {
  const zip = new AdmZip(headed(HEADER));
  const sheet = zip.readAsText(SHEET).replace('<row r="2">', '<row r="2" hidden="false">');
  zip.updateFile(SHEET, Buffer.from(sheet.replace('<row r="3">', '<row r="3" hidden="true">')));
  expect(load(zip.toBuffer())).toEqual({ registry: CLEAN, told: expect.stringMatching(/hidden.*read too: 3\./) });
});
