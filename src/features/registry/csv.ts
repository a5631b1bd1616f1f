import { CsvError, parse } from "csv-parse/sync";
import * as z from "zod";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, decodeUtf8, fold, visible } from "../../lib/text/typing.ts";
import { cutAmountFinder, cutNameIn, type Line, totalsLabelIn } from "./csv-pitfalls.ts";

export const MAX_CSV_BYTES = 8_000_000;
export const MAX_CSV_ROWS = 50_000;
const MAX_TITLE_ROWS = 20;

/** Those of an ordinary export. */
export const CARD_COLUMNS = ["card", "serial", "user_id", "character", "artist", "designer"] as const;
const COLUMNS = [...CARD_COLUMNS, "quantity", "gold", "status"] as const;
type Column = (typeof COLUMNS)[number];

const HUNGARIAN: Record<Column, string[]> = {
  card: ["lap", "kártya", "lap neve"],
  serial: ["sorszám"],
  user_id: ["azonosító", "felhasználó", "felhasználói azonosító", "Discord", "Discord-azonosító", "Discord ID"],
  character: ["karakter", "karakternév", "karakter neve", "tulajdonos"],
  artist: ["rajzoló"],
  designer: ["kitaláló", "tervező"],
  quantity: ["darab", "db", "darabszám", "mennyiség"],
  gold: ["arany", "erszény"],
  status: ["állapot"],
};

/** A file of purses needs no cards. */
const neededAmong = (named: readonly Column[]): Column[] =>
  named.includes("gold") ? ["user_id", "character"] : ["card", "user_id", "character"];

export interface CsvRow {
  line: number;
  cell(column: Column): string;
  /** What stands in columns that have no heading, as after a comma that was not quoted. */
  stray: string[];
  /** Two cells that look like one name, cut at a comma that was not quoted. */
  cutName: string | undefined;
  /** The same for an amount. */
  cutAmount: string | undefined;
}

export function checkCsvSize(bytes: number): void {
  if (bytes > MAX_CSV_BYTES) throw new Refusal("csv.tooBig", { most: MAX_CSV_BYTES / 1e6 });
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe, and so does one that looks as if it had. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
export const defuse = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
const restore = (text: string): string => (FORMULA.test(text) ? text.replace(/^'/, "") : text);

/** A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. */
export const looksRounded = (userId: string): boolean => /^\d{15}0+$/.test(userId);

/** What csv-parse gives with `raw`, which its types leave out. */
const RAW_RECORD = z.object({ record: z.array(z.string()), raw: z.string() });

function linesOf(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  parse(text, {
    raw: true,
    skip_empty_lines: true,
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_empty_values: true,
    to: most,
    on_record(parsed, { lines: line }) {
      const { record, raw } = RAW_RECORD.parse(parsed);
      const written = delimiter === "," ? raw.replace(/"[^"]*"/g, '""').split(",") : [];
      lines.push({ line, cells: record.map(visible), written });
      return parsed;
    },
  });
  return lines;
}

const squeeze = (heading: string): string => fold(bare(heading)).replace(/[ _-]/g, "");
const columnOf = (heading: string): Column | undefined =>
  COLUMNS.find((name) => [name, ...HUNGARIAN[name]].map(squeeze).includes(squeeze(heading)));
const columnsIn = ({ cells }: Pick<Line, "cells">): Column[] => cells.flatMap((cell) => columnOf(cell) ?? []);
const isHeader = (line: Line): boolean => new Set(columnsIn(line)).size >= 2;

/** The separator is the one that makes a header of one of the first rows. */
function readLines(text: string): { titles: number; lines: Line[] } {
  let failure = new Refusal("csv.noHeader", { columns: CARD_COLUMNS.join(",") });
  for (const delimiter of [",", ";", "\t"]) {
    try {
      const start = linesOf(text, delimiter, MAX_TITLE_ROWS + 1).findIndex(isHeader);
      if (start >= 0) return { titles: start, lines: linesOf(text, delimiter, start + MAX_CSV_ROWS + 2).slice(start) };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      failure = new Refusal("csv.broken", { why: clip(error.message, 150) });
    }
  }
  throw failure;
}

/** Workbooks of today are zip files, and older ones compound files. */
const WORKBOOKS = ["504b0304", "d0cf11e0"];

/** The rows below the header, without empty ones, and a word on whatever else the file holds. */
export function readCsv(bytes: Uint8Array): { rows: CsvRow[]; leftOut: Phrase[] } {
  checkCsvSize(bytes.length);
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) throw new Refusal("csv.workbook");
  const { titles, lines } = readLines(decodeUtf8(bytes));
  const [header = { line: 1, cells: [] }, ...body] = lines;
  const named = columnsIn(header);
  const missing = neededAmong(named).filter((column) => !named.includes(column));
  const twice = named.find((column, index) => named.indexOf(column) < index);
  if (missing.length > 0) throw new Refusal("csv.missingColumns", { line: header.line, columns: missing.join(", ") });
  if (twice) throw new Refusal("csv.columnTwice", { line: header.line, column: twice });
  if (body.length > MAX_CSV_ROWS) throw new Refusal("csv.tooManyRows", { most: MAX_CSV_ROWS });
  const places = header.cells.map(columnOf);
  const repeatsHeader = ({ cells }: Line): boolean => places.every((_, place) => cells[place] === header.cells[place]);
  const labelled = body
    .filter((line) => line.cells.some(Boolean) && !repeatsHeader(line))
    .map((row) => ({ row, label: totalsLabelIn(row, places) }));
  const filled = labelled.flatMap(({ row, label }) => (label === undefined ? row : []));
  const totals = labelled.flatMap(({ row, label }) => (label === undefined ? [] : `${label} (${row.line})`));
  const cutAmountIn = cutAmountFinder(filled, places);
  const unread = header.cells.flatMap((heading, place) =>
    !places[place] && filled.some(({ cells }) => cells[place]) ? [heading || `#${place + 1}`] : [],
  );
  return {
    rows: filled.map((row) => ({
      line: row.line,
      cell: (column) => restore(row.cells[places.indexOf(column)] ?? ""),
      stray: row.cells.slice(header.cells.length).filter(Boolean),
      cutName: cutNameIn(row, places),
      cutAmount: cutAmountIn(row),
    })),
    leftOut: [
      ...(unread.length > 0 ? [phrase("csv.unreadColumns", { columns: clip(unread.join(", "), 300) })] : []),
      ...(titles > 0 ? [phrase("csv.unreadTitles", { line: header.line })] : []),
      ...(totals.length > 0 ? [phrase("csv.unreadTotals", { rows: clip(totals.join(", "), 300) })] : []),
    ],
  };
}

/** Without it Excel does not take a file for UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";
