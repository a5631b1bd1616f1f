import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip, fold } from "../../text/typing.ts";
import { type Naming, NO_ACCOUNT, readNaming } from "./characters.ts";
import { type CsvRow, looksRounded } from "./csv.ts";
import { checkSerial, type Item, type Makers, printRunOf, readItem, type Wanted } from "./goods.ts";
import { readMaker } from "./issuing.ts";

const MAX_QUANTITY = 1000;

export interface ClaimedCopies extends Wanted {
  /** 1 if it has a serial. */
  quantity: number;
  makers: Partial<Makers>;
}

/** What one row of an import says. */
export interface Claim {
  line: number;
  userId: string;
  /** Null for the person's active character. */
  naming: Naming | null;
  copies?: ClaimedCopies;
  gold?: number;
  status?: "active" | "retired";
}

/** A formatted column saves 15 as 15.00 or 1.50E+01. What may have lost digits, such as 2E+01, is left as it is. */
function unformatted(cell: string): string {
  const text = cell.normalize("NFKC");
  const [, first, decimals = "", exponent] = /^(\d)(?:[.,](\d+))?e\+?(0?\d)$/i.exec(text) ?? [];
  if (first && decimals.length >= Number(exponent)) return String(Number(`${first}.${decimals}e${exponent}`));
  return text.replace(/^(\d+)[.,]0{0,2}$/, "$1");
}

function readSerial(catalogue: Catalogue, card: Item, text: string, isCounted: boolean): number | null {
  const printRun = printRunOf(catalogue, card);
  if (/^[-–]?$/.test(text)) {
    if (printRun === undefined || isCounted) return null;
    throw new Refusal("csv.noSerial", { card });
  }
  const [, digits, outOf = printRun] = /^#? ?(\d{1,9}|1 000)(?: ?\/ ?(\d+))?$/.exec(unformatted(text)) ?? [];
  if (digits === undefined || String(outOf) !== String(printRun))
    throw new Refusal("csv.badSerial", { text: clip(text, 30) });
  return checkSerial(catalogue, card, Number(digits.replace(" ", "")));
}

/** A mention, a leading apostrophe and ="…" all keep a spreadsheet from taking an id for a number. */
function readUserId(text: string, isKnown: (userId: string) => boolean): string {
  if (/^[-–]?$/.test(text)) return NO_ACCOUNT;
  const guarded = /^(?:<@!?|'|=")(\d{17,20})[>"]?$/.exec(text)?.[1];
  if (guarded) return guarded;
  const digits = unformatted(text).replace(/[ ,.]/g, "");
  const values = { text: clip(text, 40) };
  if (/^\d+e\+?\d+$/i.test(digits)) throw new Refusal("csv.rounded", values);
  if (!/^[1-9]\d{16,19}$/.test(digits)) throw new Refusal("csv.badUserId", values);
  if (looksRounded(digits) && !isKnown(digits)) throw new Refusal("csv.maybeRounded", values);
  return digits;
}

/** A whole number, perhaps with its thousands grouped and its unit after it. */
function readCount(text: string): number | undefined {
  const bare = unformatted(text.replace(/ ?(arany|gold|darab|db|x|×)\.?$/i, ""));
  return /^(\d{1,12}|\d{1,3}([ .,]\d{3}){1,3})$/.test(bare) ? Number(bare.replace(/\D/g, "")) : undefined;
}

function readGold(text: string): number | undefined {
  const gold = readCount(text);
  if (gold === undefined && text !== "") throw new Refusal("csv.badGold", { text: clip(text, 30) });
  return gold;
}

function readStatus(text: string): Claim["status"] {
  if (/^(active|aktiv)$/.test(fold(text))) return "active";
  if (/^(retired|nyugdijas|nyugdijazott)$/.test(fold(text))) return "retired";
  if (text === "") return undefined;
  throw new Refusal("csv.badStatus", { text: clip(text, 30) });
}

function readCopies(catalogue: Catalogue, cell: CsvRow["cell"]): ClaimedCopies | undefined {
  if (cell("card") === "") {
    if ((["serial", "artist", "designer", "quantity"] as const).some((column) => !/^[-–0]?$/.test(cell(column))))
      throw new Refusal("csv.noCard");
    return undefined;
  }
  const card = readItem(catalogue, unformatted(cell("card")));
  const isCounted = cell("quantity") !== "";
  const quantity = isCounted ? readCount(cell("quantity")) : 1;
  if (quantity === undefined || quantity > MAX_QUANTITY)
    throw new Refusal("csv.badQuantity", { text: clip(cell("quantity"), 30), most: MAX_QUANTITY });
  const serial = readSerial(catalogue, card, cell("serial"), isCounted);
  if (serial !== null && quantity !== 1) throw new Refusal("csv.serialAndQuantity");
  return {
    card,
    serial,
    quantity,
    makers: { artist: readMaker(cell("artist")), designer: readMaker(cell("designer")) },
  };
}

/** `isKnown` says whether someone with that id has a character on the server. */
export function readClaim(
  catalogue: Catalogue,
  { line, cell, stray, cutName }: CsvRow,
  isKnown: (userId: string) => boolean,
): Claim {
  if (stray.length > 0) throw new Refusal("csv.stray", { text: clip(stray.join(", "), 40) });
  if (cutName) throw new Refusal("csv.cutName", { text: clip(cutName, 60) });
  return {
    line,
    copies: readCopies(catalogue, cell),
    userId: readUserId(cell("user_id"), isKnown),
    naming: cell("character") === "" ? null : readNaming(cell("character")),
    gold: readGold(cell("gold")),
    status: readStatus(cell("status")),
  };
}
