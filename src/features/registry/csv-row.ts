import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { readAmount } from "../../lib/text/amounts.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, fold } from "../../lib/text/typing.ts";
import { type Naming, NO_ACCOUNT, readNaming } from "./characters.ts";
import { type CsvRow, looksRounded } from "./csv.ts";
import { type Makers, printRunOf, readCopy, type Wanted } from "./goods.ts";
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

const isBlank = (cell: string): boolean => /^[-–]?$/.test(cell);

/** A mention, a leading apostrophe and ="…" all keep a spreadsheet from taking an id for a number. */
function readUserId(text: string, isKnown: (userId: string) => boolean): string {
  if (isBlank(text)) return NO_ACCOUNT;
  const guarded = /^(?:<@!?|'|=")(\d{17,20})[>"]?$/.exec(text)?.[1];
  if (guarded) return guarded;
  const digits = text
    .normalize("NFKC")
    .replace(/^(\d+)[.,]0{1,2}$/, "$1")
    .replace(/[ ,.]/g, "");
  const values = { text: clip(text, 40) };
  if (/^\d+e\+?\d+$/i.test(digits)) throw new Refusal("csv.rounded", values);
  if (!/^[1-9]\d{16,19}$/.test(digits)) throw new Refusal("csv.badUserId", values);
  if (looksRounded(digits) && !isKnown(digits)) throw new Refusal("csv.maybeRounded", values);
  return digits;
}

function readGold(text: string): number | undefined {
  const gold = readAmount(text);
  if (gold === undefined && !isBlank(text)) throw new Refusal("csv.badGold", { text: clip(text, 30) });
  return gold;
}

function readStatus(text: string): Claim["status"] {
  if (/^(active|aktiv)$/.test(fold(bare(text)))) return "active";
  if (/^(retired|nyugdijas|nyugdijazott)$/.test(fold(bare(text)))) return "retired";
  if (text === "") return undefined;
  throw new Refusal("csv.badStatus", { text: clip(text, 30) });
}

function readCopies(catalogue: Catalogue, cell: CsvRow["cell"]): ClaimedCopies | undefined {
  if (cell("card") === "") {
    if ((["serial", "artist", "designer", "quantity"] as const).some((column) => !/^[-–0]?$/.test(cell(column))))
      throw new Refusal("csv.noCard");
    return undefined;
  }
  // A formatted column saves the card 15 as 15.00.
  const name = /^[\d.,e+]+$/i.test(cell("card")) ? String(readAmount(cell("card")) ?? cell("card")) : cell("card");
  const { card, serial } = readCopy(catalogue, name, isBlank(cell("serial")) ? undefined : cell("serial"));
  const isCounted = cell("quantity") !== "";
  const quantity = isCounted ? readAmount(cell("quantity")) : 1;
  if (quantity === undefined || quantity > MAX_QUANTITY)
    throw new Refusal("csv.badQuantity", { text: clip(cell("quantity"), 30), most: MAX_QUANTITY });
  if (serial === null && !isCounted && printRunOf(catalogue, card) !== undefined)
    throw new Refusal("csv.noSerial", { card });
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
  { line, cell, stray, cutName, cutAmount }: CsvRow,
  isKnown: (userId: string) => boolean,
): Claim {
  if (cutAmount) throw new Refusal("csv.cutAmount", { text: clip(cutAmount, 30) });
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
