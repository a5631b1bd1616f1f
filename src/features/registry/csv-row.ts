import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip } from "../../text/typing.ts";
import { type Naming, readNaming } from "./characters.ts";
import { type CsvRow, looksRounded } from "./csv.ts";
import { checkSerial, type Item, type Makers, printRunOf, readItem, type Wanted } from "./goods.ts";
import { readMaker } from "./issuing.ts";

/** What one row of an import says. */
export interface Claim extends Wanted {
  userId: string;
  /** Null for the person's active character. */
  naming: Naming | null;
  makers: Partial<Makers>;
}

/** A formatted column saves 15 as 15.00 or 1.50E+01. What may have lost digits, such as 2E+01, is left as it is. */
function unformatted(cell: string): string {
  const text = cell.normalize("NFKC");
  const [, first, decimals = "", exponent] = /^(\d)(?:[.,](\d+))?e\+?(0?\d)$/i.exec(text) ?? [];
  if (first && decimals.length >= Number(exponent)) return String(Number(`${first}.${decimals}e${exponent}`));
  return text.replace(/^(\d+)[.,]0{0,2}$/, "$1");
}

function readSerial(catalogue: Catalogue, card: Item, text: string): number | null {
  const printRun = printRunOf(catalogue, card);
  if (/^[-–]?$/.test(text)) {
    if (printRun === undefined) return null;
    throw new Refusal("registry.csv.noSerial", { card });
  }
  const [, digits, outOf = printRun] = /^#? ?(\d{1,9}|1 000)(?: ?\/ ?(\d+))?$/.exec(unformatted(text)) ?? [];
  if (digits === undefined || String(outOf) !== String(printRun))
    throw new Refusal("registry.csv.badSerial", { text: clip(text, 30) });
  return checkSerial(catalogue, card, Number(digits.replace(" ", "")));
}

/** A mention, a leading apostrophe and ="…" all keep a spreadsheet from taking an id for a number. */
function readUserId(text: string, isKnown: (userId: string) => boolean): string {
  const guarded = /^(?:<@!?|'|=")(\d{17,20})[>"]?$/.exec(text)?.[1];
  if (guarded) return guarded;
  const digits = unformatted(text).replace(/[ ,.]/g, "");
  const values = { text: clip(text, 40) };
  if (/^\d+e\+?\d+$/i.test(digits)) throw new Refusal("registry.csv.rounded", values);
  if (!/^[1-9]\d{16,19}$/.test(digits)) throw new Refusal("registry.csv.badUserId", values);
  if (looksRounded(digits) && !isKnown(digits)) throw new Refusal("registry.csv.maybeRounded", values);
  return digits;
}

/** `isKnown` says whether someone with that id has a character on the server. */
export function readClaim(
  catalogue: Catalogue,
  { cell, stray, cutName }: CsvRow,
  isKnown: (userId: string) => boolean,
): Claim {
  if (stray.length > 0) throw new Refusal("registry.csv.stray", { text: clip(stray.join(", "), 40) });
  if (cutName) throw new Refusal("registry.csv.cutName", { text: clip(cutName, 60) });
  if (cell("card") === "") throw new Refusal("registry.csv.noCard");
  const card = readItem(catalogue, unformatted(cell("card")));
  return {
    card,
    serial: readSerial(catalogue, card, cell("serial")),
    userId: readUserId(cell("user_id"), isKnown),
    naming: cell("character") === "" ? null : readNaming(cell("character")),
    makers: { artist: readMaker(cell("artist")), designer: readMaker(cell("designer")) },
  };
}
