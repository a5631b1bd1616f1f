import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { Refusal } from "../../text/phrase.ts";
import { clip, fold, oneLine } from "../../text/typing.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName } from "./characters.ts";
import { byCatalogue } from "./goods.ts";
import type { RegistryStore } from "./store.ts";

export const MAX_CSV_BYTES = 2_000_000;
export const MAX_CSV_ROWS = 10_000;
const MAX_TITLE_ROWS = 20;

const COLUMNS = ["card", "serial", "user_id", "character", "artist", "designer"] as const;
type Column = (typeof COLUMNS)[number];
const NEEDED: readonly Column[] = ["card", "serial", "user_id", "character"];

export interface CsvRow {
  line: number;
  cell(column: Column): string;
  /** What stands in columns that have no heading, as after a comma that was not quoted. */
  stray: string[];
}

export function checkCsvSize(bytes: number): void {
  if (bytes > MAX_CSV_BYTES) throw new Refusal("registry.csv.tooBig", { most: MAX_CSV_BYTES / 1e6 });
}

/** A cell that a spreadsheet would run as a formula gets an apostrophe, and so does one that looks as if it had. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
const defuse = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
const restore = (text: string): string => (FORMULA.test(text) ? text.replace(/^'/, "") : text);

/** A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. */
export const looksRounded = (userId: string): boolean => /^\d{15}0+$/.test(userId);

export function exportCsv(store: RegistryStore, guildId: string): string {
  const inOrder = byCatalogue(serverCatalogue(store, guildId));
  const rows = store.copies
    .withOwners(guildId)
    .sort(
      (a, b) =>
        inOrder(a.copy, b.copy) ||
        a.owner.userId.localeCompare(b.owner.userId) ||
        fullName(a.owner).localeCompare(fullName(b.owner)),
    )
    .map(({ copy, owner }) => [
      copy.card,
      copy.serial,
      looksRounded(owner.userId) ? `<@${owner.userId}>` : owner.userId,
      ...[fullName(owner), copy.artist, copy.designer].map(defuse),
    ]);
  // Where the list separator is a semicolon, what follows an unquoted one would begin a cell.
  return stringify([[...COLUMNS], ...rows], { quoted_match: /;/ });
}

interface Line {
  line: number;
  cells: string[];
}

function linesOf(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_empty_values: true,
    to: most,
    on_record(cells, { lines: line }) {
      lines.push({ line, cells: cells.map(oneLine) });
      return cells;
    },
  });
  return lines;
}

const squeeze = (heading: string): string => fold(heading).replace(/[ _-]/g, "");
const columnOf = (heading: string): Column | undefined => COLUMNS.find((name) => squeeze(name) === squeeze(heading));
const columnsIn = ({ cells }: Line): Column[] => cells.flatMap((cell) => columnOf(cell) ?? []);
const isHeader = (line: Line): boolean => new Set(columnsIn(line)).size >= 2;

/** The separator is the one that makes a header of one of the first rows. */
function readLines(text: string): Line[] {
  let failure = new Refusal("registry.csv.noHeader", { columns: COLUMNS.join(",") });
  for (const delimiter of [",", ";", "\t"]) {
    try {
      const start = linesOf(text, delimiter, MAX_TITLE_ROWS + 1).findIndex(isHeader);
      if (start >= 0) return linesOf(text, delimiter, start + MAX_CSV_ROWS + 2).slice(start);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      failure = new Refusal("registry.csv.broken", { why: clip(error.message, 150) });
    }
  }
  throw failure;
}

/** The rows below the header, without empty ones. Columns may come in any order, and others are ignored. */
export function readCsv(text: string): CsvRow[] {
  const [header = { line: 1, cells: [] }, ...body] = readLines(text);
  const named = columnsIn(header);
  const missing = NEEDED.filter((column) => !named.includes(column));
  const twice = named.find((column, index) => named.indexOf(column) < index);
  if (missing.length > 0)
    throw new Refusal("registry.csv.missingColumns", { line: header.line, columns: missing.join(", ") });
  if (twice) throw new Refusal("registry.csv.columnTwice", { line: header.line, column: twice });
  if (body.length > MAX_CSV_ROWS) throw new Refusal("registry.csv.tooManyRows", { most: MAX_CSV_ROWS });
  const places = header.cells.map(columnOf);
  const repeatsHeader = ({ cells }: Line): boolean => places.every((_, place) => cells[place] === header.cells[place]);
  return body
    .filter((line) => line.cells.some(Boolean) && !repeatsHeader(line))
    .map(({ line, cells }) => ({
      line,
      cell: (column) => restore(cells[places.indexOf(column)] ?? ""),
      stray: cells.slice(header.cells.length).filter(Boolean),
    }));
}
