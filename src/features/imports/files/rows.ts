import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { undoDefusing } from "../../../lib/text/spreadsheet.ts";
import { clip, oneLine } from "../../../lib/text/typing.ts";
import { checkFileSize, MAX_ROWS } from "../limits.ts";
import { readCsv } from "./csv.ts";
import { type Column, type Header, headerAmong, missingAmong, REPEATABLE } from "./headings.ts";
import { cutAmountFinder, cutNameIn, totalsLabelIn } from "./pitfalls.ts";
import type { Line, Sheet } from "./sheet.ts";
import { isWorkbook, readWorkbook } from "./workbook.ts";

/** Where a row stands in its file. */
export interface Position {
  /** Counts the sheets that are read. */
  sheet: number;
  line: number;
  /** As a referee is told it: `7`, or `Lapok/7` where several sheets are read. */
  name: string;
}

export interface Row {
  at: Position;
  has(column: Column): boolean;
  /** The lines of its cell, or of its cells if the column is repeated. */
  lines(column: Column): string[];
  /** The same as one line. */
  cell(column: Column): string;
  /** Why its cells cannot be taken as they stand. */
  problem: Phrase | undefined;
  isHidden: boolean;
}

interface Reading {
  rows: Row[];
  /** Whatever else the file holds. */
  leftOut: Phrase[];
}

type HeadedSheet = Sheet & { header: Header };

const MAX_LIST = 300;
const listOf = (names: readonly string[]): string => clip(names.join(", "), MAX_LIST);

/** A cell that is merged over several rows says these of each. An amount or a list of cards counts once. */
const SHARED: readonly Column[] = ["character", "character_number", "user_id", "player", "artist", "designer"];

function problemOfHeader({ places, line, cells }: Header): Phrase | undefined {
  const missing = missingAmong(places).map((column) => phrase(`csv.column.${column}`));
  if (missing.length > 0) return phrase("csv.missingColumns", { line, columns: missing });
  const firstOfKind = (place: number): number => places.indexOf(places[place]);
  const twice = places.findIndex(
    (column, place) =>
      column && (REPEATABLE.includes(column) ? cells.indexOf(cells[place] ?? "") < place : firstOfKind(place) < place),
  );
  const headings = twice < 0 ? [] : [...new Set([cells[firstOfKind(twice)] ?? "", cells[twice] ?? ""])];
  return twice < 0 ? undefined : phrase("csv.columnTwice", { line, column: clip(headings.join(" / "), 100) });
}

/** A CSV file's commas may have cut a cell in two, and a workbook's cell may hold no usable value. */
function problemFinder({ name, header }: HeadedSheet, body: readonly Line[]): (row: Line) => Phrase | undefined {
  const { places } = header;
  if (name !== undefined)
    return ({ flaws = new Map<number, never>(), cells }) => {
      const [place, flaw] = [...flaws].find(([flawed]) => places[flawed]) ?? [0];
      const values = { column: clip(header.cells[place] ?? "", 60), text: clip(cells[place] ?? "", 30) };
      return flaw && phrase(`csv.flaw.${flaw}`, values);
    };
  const cutAmountIn = cutAmountFinder(body, places);
  return (row) => {
    const [amount, cutName] = [cutAmountIn(row), cutNameIn(row, places)];
    const stray = row.cells.slice(places.length).filter(Boolean);
    if (amount) return phrase("csv.cutAmount", { text: clip(amount, 30) });
    if (stray.length > 0) return phrase("csv.stray", { text: clip(stray.join(", "), 40) });
    return cutName ? phrase("csv.cutName", { text: clip(cutName, 60) }) : undefined;
  };
}

function unreadHeadings({ places, cells: headings }: Header, body: readonly Line[]): string[] {
  const unread = new Set<number>();
  for (const { cells } of body)
    for (const [place, cell] of cells.entries()) if (cell && !places[place]) unread.add(place);
  return [...unread].sort((a, b) => a - b).map((place) => oneLine(headings[place] ?? "") || `#${place + 1}`);
}

function readSheet(sheet: HeadedSheet, positionOf: (line: number) => Position): Reading {
  const { header } = sheet;
  const { places } = header;
  const repeatsHeader = ({ cells }: Line): boolean => places.every((_, place) => cells[place] === header.cells[place]);
  const labelled = sheet.lines
    .slice(header.index + 1)
    .filter((line) => line.cells.some(Boolean) && !repeatsHeader(line))
    .map((row) => ({ row, label: totalsLabelIn(row, places) }));
  const body = labelled.flatMap(({ row, label }) => (label === undefined ? row : []));
  const totals = labelled.flatMap(({ row, label }) => (label === undefined ? [] : `${label} (${row.line})`));
  const read = places.flatMap((column, place) => (column ? { column, place } : []));
  const problemIn = problemFinder(sheet, body);

  function rowOf(line: Line): Row {
    const isShared = (column: Column): boolean =>
      SHARED.includes(column) || (column === "card" && Boolean(line.cells[places.indexOf("serial")]));
    const lines = (wanted: Column): string[] =>
      read.flatMap(({ column, place }) => {
        const text = column === wanted && (line.cells[place] || (isShared(column) && line.merged?.get(place)));
        return text ? undoDefusing(text).split("\n") : [];
      });
    return {
      at: positionOf(line.line),
      has: (column) => places.includes(column),
      lines,
      cell: (column) => lines(column).join(" "),
      problem: problemIn(line),
      isHidden: line.isHidden ?? false,
    };
  }

  const unread = unreadHeadings(header, body);
  // A formula that was filled down gives 0 in rows that are not in use.
  const saysSomething = (line: Line): boolean =>
    read.some(({ place }) => !/^[-–0]?$/.test(line.cells[place] ?? "")) || Boolean(problemIn(line));
  return {
    rows: body.filter(saysSomething).map(rowOf),
    leftOut: [
      ...(unread.length > 0 ? [phrase("csv.unreadColumns", { columns: listOf(unread) })] : []),
      ...(header.index > 0 ? [phrase("csv.unreadTitles", { line: header.line })] : []),
      ...(totals.length > 0 ? [phrase("csv.unreadTotals", { rows: listOf(totals) })] : []),
    ],
  };
}

const onSheet = ({ name }: Sheet, what: Phrase): Phrase =>
  name === undefined ? what : phrase("csv.onSheet", { sheet: name, what });

/** Those whose header names all that is needed. With none, it says what the nearest one lacks. */
function sheetsToRead(sheets: readonly Sheet[]): HeadedSheet[] {
  const headed = sheets.flatMap((sheet) => {
    const header = headerAmong(sheet.lines);
    return header ? { ...sheet, header } : [];
  });
  const complete = headed.filter(({ header }) => missingAmong(header.places).length === 0);
  for (const sheet of complete.length > 0 ? complete : headed) {
    const problem = problemOfHeader(sheet.header);
    if (problem) throw Refusal.of(onSheet(sheet, problem));
  }
  if (complete.length === 0) throw new Refusal("csv.noHeader");
  const count = complete.reduce((sum, { lines, header }) => sum + lines.length - header.index - 1, 0);
  if (count > MAX_ROWS) throw new Refusal("csv.tooManyRows", { most: MAX_ROWS });
  return complete;
}

/** The rows of a CSV file or a workbook, without titles, headers, totals and empty ones. */
export function readRows(bytes: Uint8Array): Reading & { alsoRead: Phrase[] } {
  checkFileSize(bytes.length);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { sheets, hidden } = isWorkbook(file) ? readWorkbook(file) : { sheets: [readCsv(file)], hidden: [] };
  const chosen = sheetsToRead(sheets);
  const areSeveral = chosen.length > 1;
  const readings = chosen.map((sheet, place) => {
    const prefix = areSeveral ? `${sheet.name}/` : "";
    const { rows, leftOut } = readSheet(sheet, (line) => ({ sheet: place, line, name: `${prefix}${line}` }));
    return { rows, leftOut: areSeveral ? leftOut.map((what) => onSheet(sheet, what)) : leftOut };
  });
  const names = chosen.flatMap(({ name }) => name ?? []);
  const skipped = sheets.flatMap(({ name, lines }) => (name && lines.length > 0 && !names.includes(name) ? name : []));
  const rows = readings.flatMap((reading) => reading.rows);
  // A filter hides rows only for the moment, so none is left out for that.
  const unseen = rows.flatMap(({ isHidden, at }) => (isHidden ? at.name : []));
  return {
    rows,
    leftOut: [
      ...readings.flatMap(({ leftOut }) => leftOut),
      ...(skipped.length > 0 ? [phrase("csv.unreadSheets", { sheets: listOf(skipped) })] : []),
      ...(hidden.length > 0 ? [phrase("csv.hiddenSheets", { sheets: listOf(hidden) })] : []),
    ],
    alsoRead: [
      ...(areSeveral ? [phrase("csv.sheetsRead", { sheets: listOf(names) })] : []),
      ...(unseen.length > 0 ? [phrase("csv.hiddenRows", { rows: listOf(unseen) })] : []),
    ],
  };
}
