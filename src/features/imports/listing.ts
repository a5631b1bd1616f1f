import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { splitSerial } from "../../games/negyvenes/notation/card-words.ts";
import { at, groupBy } from "../../lib/lists.ts";
import { readAmount } from "../../lib/text/amounts.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, fold } from "../../lib/text/typing.ts";
import { type Naming, NO_ACCOUNT, readNaming } from "../registry/characters.ts";
import { copyName, findItem, type Makers, printRunOf, readCards, readCopy, type Wanted } from "../registry/goods.ts";
import { readMaker } from "../registry/issuing.ts";
import type { Position, Row } from "./files/rows.ts";

const MAX_QUANTITY = 1000;
/** As much as a cell of Excel holds. */
const MAX_LIST_LENGTH = 32_767;
export const MAX_HINT = 80;

export interface ListedCopies extends Wanted {
  /** 1 if it has a serial. */
  quantity: number;
  makers: Partial<Makers>;
}

/** What one row of an import says. */
export interface Listing {
  at: Position;
  userId: string;
  /** Null for the person's active character. */
  naming: Naming | null;
  copies: ListedCopies[];
  /** Who plays it, in the sheet's words. */
  player: string;
  gold?: number;
  status?: "active" | "retired";
}

const isBlank = (cell: string): boolean => /^[-–]?$/.test(cell);

/** A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. */
export const looksRounded = (userId: string): boolean => /^\d{15}0+$/.test(userId);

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

function readStatus(text: string): Listing["status"] {
  if (/^(active|aktiv)$/.test(fold(bare(text)))) return "active";
  if (/^(retired|nyugdijas|nyugdijazott)$/.test(fold(bare(text)))) return "retired";
  if (text === "") return undefined;
  throw new Refusal("csv.badStatus", { text: clip(text, 30) });
}

/** A cell's cards stand on lines of their own, perhaps after a dash, or between commas and words such as "és". */
const cardListIn = (row: Row): string =>
  row
    .lines("card")
    .filter((line) => !/^(?:[-–—0]|nincs|none)$/i.test(bare(line)))
    .map((line) => line.replace(/^[-–*•] ?(?=\p{L})|^[-–*•] /u, "").replace(/ (?:és|and|[+&]) /gi, ", "))
    .join(", ");

/** For a row of one card, whose serial or quantity may stand in a column of its own. */
function readOneCard(catalogue: Catalogue, name: string, { cell, has }: Row): Wanted & { quantity: number } {
  const { card, serial } = readCopy(catalogue, name, isBlank(cell("serial")) ? undefined : cell("serial"));
  const isCounted = cell("quantity") !== "";
  const quantity = isCounted ? readAmount(cell("quantity")) : 1;
  if (quantity === undefined || quantity > MAX_QUANTITY)
    throw new Refusal("csv.badQuantity", { text: clip(cell("quantity"), 30), most: MAX_QUANTITY });
  if (serial === null && !isCounted && has("serial") && printRunOf(catalogue, card) !== undefined)
    throw new Refusal("csv.noSerial", { card });
  if (serial !== null && quantity !== 1) throw new Refusal("csv.serialAndQuantity");
  return { card, serial, quantity };
}

function readCardList(catalogue: Catalogue, list: string, { cell }: Row): (Wanted & { quantity: number })[] {
  if (list.length > MAX_LIST_LENGTH) throw new Refusal("csv.longList", { most: MAX_LIST_LENGTH });
  const cards = readCards(catalogue, list, MAX_QUANTITY);
  if (!isBlank(cell("serial")) || !isBlank(cell("quantity"))) throw new Refusal("csv.listAndColumns");
  return [...groupBy(cards, copyName).values()].map((alike) => ({ ...at(alike, 0), quantity: alike.length }));
}

function readCopies(catalogue: Catalogue, row: Row): ListedCopies[] {
  const { cell } = row;
  const list = cardListIn(row);
  if (list === "") {
    if ((["serial", "artist", "designer", "quantity"] as const).some((column) => !/^[-–0]?$/.test(cell(column))))
      throw new Refusal("csv.noCard");
    return [];
  }
  // A formatted column saves the card 15 as 15.00.
  const name = /^[\d.,e+]+$/i.test(list) ? String(readAmount(list) ?? list) : list;
  const isOneCard = findItem(catalogue, splitSerial(name).name) !== undefined;
  const cards = isOneCard ? [readOneCard(catalogue, name, row)] : readCardList(catalogue, name, row);
  const makers = { artist: readMaker(cell("artist")), designer: readMaker(cell("designer")) };
  return cards.map((copies) => ({ ...copies, makers }));
}

/** `isKnown` says whether someone with that id has a character on the server. */
export function readListing(catalogue: Catalogue, row: Row, isKnown: (userId: string) => boolean): Listing {
  const { cell, problem } = row;
  if (problem) throw Refusal.of(problem);
  const number = isBlank(cell("character_number")) ? undefined : cell("character_number");
  return {
    at: row.at,
    copies: readCopies(catalogue, row),
    userId: readUserId(cell("user_id"), isKnown),
    naming: cell("character") === "" ? null : readNaming(cell("character"), number),
    player: clip(
      row
        .lines("player")
        .filter((line) => !isBlank(line))
        .join(", "),
      MAX_HINT,
    ),
    gold: readGold(cell("gold")),
    status: readStatus(cell("status")),
  };
}
