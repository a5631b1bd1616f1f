import { readAmount } from "../../../lib/text/amounts.ts";
import { bare, fold } from "../../../lib/text/typing.ts";
import type { Places } from "./headings.ts";
import type { Line } from "./sheet.ts";

// Lines of a spreadsheet that do not mean what their cells say: one that a comma has cut, and one of totals.

const NAMES: Places = ["character", "artist", "designer"];
const AMOUNTS: Places = ["gold", "quantity", "serial"];

/** People also pad cells and end rows with a comma, so no one sign is enough to call a name cut. */
export function cutNameIn({ cells, written }: Line, places: Places): string | undefined {
  const spaced = written.map((piece) => /^ +[^ "]/.test(piece));
  const cut = cells.findIndex((cell, place) => {
    if (!spaced[place] || !cell || !cells[place - 1] || !NAMES.includes(places[place - 1])) return false;
    const signs = [cells.length > places.length, /^\p{Ll}/u.test(cell), spaced.filter(Boolean).length === 1];
    return signs.filter(Boolean).length >= 2;
  });
  return cut < 0 ? undefined : cells.slice(cut - 1, cut + 1).join(", ");
}

const looksGrouped = ({ written }: Line, place: number): boolean =>
  /^\s*[1-9]\d{0,2},\s*\d{3}(?!\d)/.test(written.slice(place, place + 2).join(","));

/**
 * Finds `2,480` that was not quoted. Gold is taken for two cells only where the row is no longer than the header and
 * the next column is known to hold numbers: by its heading, or from another row. Serials and quantities are small.
 */
export function cutAmountFinder(lines: readonly Line[], places: Places): (line: Line) => string | undefined {
  const gold = places.indexOf("gold");
  const hasNumberAfterGold = (line: Line): boolean =>
    !looksGrouped(line, gold) && readAmount(line.cells[gold + 1] ?? "") !== undefined;
  const numbersFollowGold = AMOUNTS.includes(places[gold + 1]) || lines.some(hasNumberAfterGold);
  return (line) => {
    const { cells } = line;
    const cut = places.findIndex((column, place) => {
      if (!AMOUNTS.includes(column) || !looksGrouped(line, place)) return false;
      const isInDoubt = column === "gold" && (cells.length > places.length || !numbersFollowGold);
      return isInDoubt || cells[place + 1]?.startsWith("000");
    });
    return cut < 0 ? undefined : cells.slice(cut, cut + 2).join(",");
  };
}

const TOTALS = [
  /\b(?:(?:mind)?osszesen|(?:resz|veg)osszeg|subtotal)\b/,
  /(?:^| )(?:totals?|osszeg)(?: gold)?$/,
  /^(?:osszes(?: arany)?|szumma|sum|atlag|average|[σ∑])$/,
];

function callsItTotals(cell: string): boolean {
  const label = fold(bare(cell.replace(/\([^()]*\)$/, "")));
  return TOTALS.some((pattern) => pattern.test(label));
}

/** What a row of totals is called. Such a row names no account, character or card: the rest of it is figures. */
export function totalsLabelIn({ cells }: Line, places: Places): string | undefined {
  const isFigure = (cell: string): boolean => /^[-–=]?$/.test(cell) || readAmount(cell) !== undefined;
  const namesSomething = cells.some(
    (cell, place) => places[place] !== undefined && places[place] !== "gold" && !isFigure(cell) && !callsItTotals(cell),
  );
  return namesSomething ? undefined : cells.find(callsItTotals);
}
