import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { mostCopies } from "../../games/negyvenes/decks.ts";
import { splitSerial, wordsOf } from "../../games/negyvenes/notation/card-words.ts";
import { readAmount } from "../../lib/text/amounts.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, fold, oneLine, unknown, visible } from "../../lib/text/typing.ts";

export const BASE_DECK_ITEM = "alappakli";
export const MAX_GOLD = 1_000_000;
export const MAX_CARDS_AT_ONCE = 10;

/** What can be owned: a base deck, a special card, a second Halál or a rank. */
export type Item = string;

/** One copy of a card: any, if it has no serial. */
export interface Wanted {
  card: Item;
  serial: number | null;
}

export interface Goods {
  gold: number;
  cards: Wanted[];
}

export interface Makers {
  artist: string;
  designer: string;
}

/** What a referee does to one character's purse or collection. */
export type Grant =
  /** A negative amount takes gold away. */
  | { action: "gold"; gold: number }
  /** A sale if there is a `price`, which is for all the cards together. */
  | { action: "give"; cards: Wanted[]; makers: Partial<Makers>; price: number }
  | { action: "take"; cards: Wanted[] }
  | ({ action: "move"; toId: number } & Goods);

export const printRunOf = (catalogue: Catalogue, item: Item): number | undefined =>
  item === BASE_DECK_ITEM ? undefined : catalogue.entry(item).printRun;

/** Undefined for a rare card. */
export const priceOf = (catalogue: Catalogue, item: Item): number | undefined =>
  item === BASE_DECK_ITEM ? catalogue.ruleset.baseDeckPrice : catalogue.entry(item).price;

export const isRetired = (catalogue: Catalogue, item: Item): boolean =>
  item !== BASE_DECK_ITEM && Boolean(catalogue.entry(item).retired);

/** A base card can be owned apart only if a deck may hold more of it than the base deck does. */
const canBeOwned = (catalogue: Catalogue, item: Item): boolean =>
  !catalogue.isCard(item) || catalogue.inBaseDeck(item) < mostCopies(catalogue, item);

export const itemsOf = (catalogue: Catalogue): Item[] =>
  [BASE_DECK_ITEM, ...catalogue.names].filter((item) => canBeOwned(catalogue, item));

export function byCatalogue(catalogue: Catalogue): (a: Wanted, b: Wanted) => number {
  const places = new Map(itemsOf(catalogue).map((item, place) => [item, place]));
  return (a, b) => (places.get(a.card) ?? 0) - (places.get(b.card) ?? 0) || (a.serial ?? 0) - (b.serial ?? 0);
}

export const copyName = ({ card, serial }: Wanted): string => (serial === null ? card : `${card} #${serial}`);

export const copyNames = (cards: readonly Wanted[]): string => cards.map(copyName).join(", ");

export function findItem(catalogue: Catalogue, word: string): Item | undefined {
  return /^(alap[ -]?pakli|base[ -]?deck)$/.test(fold(bare(word))) ? BASE_DECK_ITEM : catalogue.find(word);
}

export function readItem(catalogue: Catalogue, word: string): Item {
  const item = findItem(catalogue, word);
  if (!item) throw unknown("card", oneLine(word), itemsOf(catalogue));
  if (!canBeOwned(catalogue, item)) throw new Refusal("registry.refuse.baseCard", { card: item });
  return item;
}

/** `7`, `#7`, or `7/50` with the print run. */
function readSerial(catalogue: Catalogue, card: Item, typed: string): number {
  const most = printRunOf(catalogue, card);
  if (most === undefined) throw new Refusal("registry.refuse.unnumbered", { card });
  const [, digits = "", printRun] = /^#? ?([\d .,e+]+)(?:\/ ?(\d+))?$/i.exec(bare(typed.normalize("NFKC"))) ?? [];
  const [serial, outOf] = [readAmount(digits), Number(printRun ?? most)];
  // A spreadsheet could have made `1.000` of either 1 or 1000.
  if (serial === undefined || /[.,]\d{3}$/.test(digits))
    throw new Refusal("cards.copy.badSerial", { text: clip(typed, 30) });
  if (outOf !== most) throw new Refusal("cards.copy.otherPrintRun", { card, outOf, most });
  if (serial < 1 || serial > most) throw new Refusal("registry.refuse.serialRange", { card, serial, most });
  return serial;
}

/** The one reader of a copy. Its serial comes after the name, as in "Tükör #7/50", or by itself. */
export function readCopy(catalogue: Catalogue, typed: string, typedSerial?: string): Wanted {
  const { name, serial: suffix } = splitSerial(typed);
  const card = readItem(catalogue, name || typed);
  const [serial = null, other = serial] = [suffix, typedSerial].flatMap((text) =>
    text === undefined ? [] : readSerial(catalogue, card, text),
  );
  if (other !== serial) throw new Refusal("cards.copy.twoSerials", { text: clip(typed, 60), other: typedSerial });
  return { card, serial };
}

/** `2x Börtön`, `Börtön x2` and `Börtön 2 db`. */
const COUNTED = /^(?:([1-9]\d?) ?(?:x|×|db) ?)?(.*?)(?: ([x×] ?[1-9]\d?|[1-9]\d? ?(?:x|×|db)))?$/i;

function readEntry(catalogue: Catalogue, entry: string): Wanted[] {
  const [, before, copy = entry, after] = COUNTED.exec(bare(entry)) ?? [];
  const words = wordsOf(entry);
  if ((before && after) || (words.length > 1 && !findItem(catalogue, splitSerial(copy).name))) {
    // "Harcos 15" could be two cards or one card's serial, and "2 Harcos" is neither.
    if (words.some((word) => /^\d|^(?:[x×]\d*|db)$/i.test(word)))
      throw new Refusal("registry.refuse.cardList", { text: clip(entry, 60) });
    return words.map((word) => readCopy(catalogue, word));
  }
  const wanted = readCopy(catalogue, copy || entry);
  return Array.from({ length: Number((before ?? after ?? "1").replace(/\D/g, "")) }, () => wanted);
}

/** Reads a list such as "Harcos #12, #13, 2x Börtön, alappakli". */
export function readCards(catalogue: Catalogue, list: string, most = MAX_CARDS_AT_ONCE): Wanted[] {
  const cards: Wanted[] = [];
  for (const part of list.split(/[,;]/).map(visible).filter(Boolean)) {
    const last = cards.at(-1);
    const isFurtherSerial = part.startsWith("#") && last?.serial;
    cards.push(...readEntry(catalogue, isFurtherSerial ? `${last.card} ${part}` : part));
    if (cards.length > most) throw new Refusal("registry.refuse.tooManyCards", { most });
  }
  const numbered = cards.filter(({ serial }) => serial !== null).map(copyName);
  const twice = numbered.find((name, index) => numbered.indexOf(name) < index);
  if (twice) throw new Refusal("registry.refuse.copyTwice", { card: twice });
  return cards;
}

const PRICELESS = Number.MAX_SAFE_INTEGER;

/** The order in which cards go on a time-out: by price, with rare ones last and the rarest at the very end. */
export function cheapestFirst(catalogue: Catalogue): (a: Wanted, b: Wanted) => number {
  const inOrder = byCatalogue(catalogue);
  return (a, b) =>
    (priceOf(catalogue, a.card) ?? PRICELESS) - (priceOf(catalogue, b.card) ?? PRICELESS) ||
    (printRunOf(catalogue, b.card) ?? PRICELESS) - (printRunOf(catalogue, a.card) ?? PRICELESS) ||
    (a.card === b.card ? inOrder(b, a) : inOrder(a, b));
}
