import { MAX_FILE_BYTES } from "../limits.ts";
import { type Archive, damaged, tooBigUnpacked } from "./archive.ts";
import { cellText, type Flaw, type Line } from "./sheet.ts";

// The cells of a workbook's sheet, as the text that a CSV file would hold. A formula gives its saved result.

/** A spreadsheet keeps no more of a number. */
const EXACT_DIGITS = 15;
/** A merged cell takes far more memory than its text. */
const MERGE_COST = 10;

/** Gathers the text of a cell or of a shared string, without formulas and pronunciation guides. */
class TextGatherer {
  private text = "";
  private tag = "";
  private inGuide = false;

  open(tag: string): void {
    this.tag = tag;
    this.inGuide ||= tag === "rPh";
  }

  add(piece: string): void {
    if ((this.tag === "t" || this.tag === "v") && !this.inGuide) this.text += piece;
  }

  close(tag: string): void {
    this.tag = "";
    this.inGuide &&= tag !== "rPh";
  }

  /** Excel writes a character that XML cannot hold as `_x000D_`. */
  take(): string {
    const text = this.text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(Number(`0x${hex}`)));
    this.text = "";
    return cellText(text);
  }
}

export function sharedTextsIn(archive: Archive, path: string): string[] {
  const texts: string[] = [];
  const gatherer = new TextGatherer();
  archive.read(path, {
    open: (tag) => gatherer.open(tag),
    text: (piece) => gatherer.add(piece),
    close(tag) {
      gatherer.close(tag);
      if (tag === "si") texts.push(gatherer.take());
    },
  });
  return texts;
}

/** A number too long to be exact gets an exponent, and 2.125 a fourth decimal, or it would be read as 2125. */
function numberText(stored: string): string {
  const value = Number(Number(stored).toPrecision(EXACT_DIGITS));
  if (Math.abs(value) >= 10 ** EXACT_DIGITS) return value.toExponential().toUpperCase();
  return String(value).replace(/\.\d{3}$/, "$&0");
}

interface Address {
  line: number;
  place: number;
}

/** `C7` is place 2 of line 7. */
function readAddress(written: string): Address {
  const [, letters, line] = /^([A-Z]{1,3})(\d{1,7})$/.exec(written) ?? [];
  if (!letters) throw damaged();
  return {
    line: Number(line),
    place: [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

interface StoredCell {
  type: string;
  style: number;
  isFormula: boolean;
  hasValue: boolean;
}

export class WorksheetReader {
  /** A few bytes can repeat a long text, or span many cells, so the limit also holds for the sheets written out. */
  private lengthLeft = MAX_FILE_BYTES;

  constructor(
    private readonly archive: Archive,
    private readonly sharedTexts: readonly string[],
    private readonly dateStyles: ReadonlySet<number>,
  ) {}

  linesOf(path: string): Line[] {
    const lines = new Map<number, Line>();
    const hiddenLines = new Set<number>();
    const gatherer = new TextGatherer();
    let at: Address = { line: 0, place: -1 };
    let cell: StoredCell | undefined;
    this.archive.read(path, {
      open: (tag, { r: address, t: type = "n", s: style = "0", ref: range = "", hidden = "" }) => {
        gatherer.open(tag);
        if (tag === "row") {
          at = { line: address ? readAddress(`A${address}`).line : at.line + 1, place: -1 };
          if (["1", "true"].includes(hidden)) hiddenLines.add(at.line);
        } else if (tag === "c") {
          at = address ? readAddress(address) : { line: at.line, place: at.place + 1 };
          cell = { type, style: Number(style), isFormula: false, hasValue: false };
        } else if (cell && tag === "f") cell.isFormula = true;
        else if (cell && tag === "v") cell.hasValue = true;
        else if (tag === "mergeCell") this.mergeDown(lines, range);
      },
      text: (piece) => cell && gatherer.add(piece),
      close: (tag) => {
        gatherer.close(tag);
        if (tag !== "c" || !cell) return;
        this.put(lines, at, this.contentOf(cell, gatherer.take()));
        cell = undefined;
      },
    });
    return [...lines.values()].map((row) => ({ ...row, isHidden: hiddenLines.has(row.line) }));
  }

  private contentOf({ type, style, isFormula, hasValue }: StoredCell, stored: string): { text: string; flaw?: Flaw } {
    const isUncalculated = isFormula && stored === "" && !(type === "str" && hasValue);
    if (isUncalculated) return { text: "=", flaw: "uncalculated" };
    if (stored === "") return { text: "" };
    if (type === "e") return { text: stored, flaw: "error" };
    if (type === "d" || (type === "n" && this.dateStyles.has(style))) return { text: stored, flaw: "date" };
    if (type === "n") return { text: numberText(stored) };
    if (type === "b") return { text: stored === "0" ? "FALSE" : "TRUE" };
    const text = type === "s" ? this.sharedTexts[Number(stored)] : stored;
    if (text === undefined) throw damaged();
    return { text };
  }

  private put(lines: Map<number, Line>, { line, place }: Address, { text, flaw }: { text: string; flaw?: Flaw }): void {
    if (text === "") return;
    const row: Line = lines.get(line) ?? { line, cells: [], written: [] };
    lines.set(line, row);
    this.spend(text.length + Math.max(0, place - row.cells.length));
    while (row.cells.length < place) row.cells.push("");
    row.cells[place] = text;
    if (flaw) row.flaws = (row.flaws ?? new Map()).set(place, flaw);
  }

  /** A range such as `A2:A5` keeps its text in the first cell alone. */
  private mergeDown(lines: Map<number, Line>, range: string): void {
    const [first = "", last = first] = range.split(":");
    const [{ line: top, place }, { line: bottom }] = [readAddress(first), readAddress(last)];
    const [text, flaw] = [lines.get(top)?.cells[place], lines.get(top)?.flaws?.get(place)];
    for (let line = top + 1; text && line <= bottom; line += 1) {
      const row = lines.get(line);
      this.spend(row ? text.length + MERGE_COST : 1);
      if (row) row.merged = (row.merged ?? new Map()).set(place, text);
      if (row && flaw) row.flaws = (row.flaws ?? new Map()).set(place, flaw);
    }
  }

  private spend(length: number): void {
    this.lengthLeft -= length;
    if (this.lengthLeft < 0) throw tooBigUnpacked();
  }
}
