import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { mostCopies } from "../../games/negyvenes/decks.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip, fold, oneLine, unknown } from "../../text/typing.ts";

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
  return /^(alap[ -]?pakli|base[ -]?deck)$/.test(fold(word)) ? BASE_DECK_ITEM : catalogue.find(word);
}

export function readItem(catalogue: Catalogue, word: string): Item {
  const item = findItem(catalogue, word);
  if (!item) throw unknown("card", oneLine(word), itemsOf(catalogue));
  if (!canBeOwned(catalogue, item)) throw new Refusal("registry.refuse.baseCard", { card: item });
  return item;
}

export function checkSerial(catalogue: Catalogue, card: Item, serial: number): number {
  const most = printRunOf(catalogue, card);
  if (most === undefined) throw new Refusal("registry.refuse.unnumbered", { card });
  if (serial < 1 || serial > most) throw new Refusal("registry.refuse.serialRange", { card, serial, most });
  return serial;
}

function readEntry(catalogue: Catalogue, typed: string): Wanted[] {
  const entry = typed.replace(/^([^ #]+|alap pakli|base deck) (?:[x×] ?(\d+)|(\d+) ?(?:x|×|db))$/i, "$2$3x $1");
  const [, times = "1", name = "", serial] =
    /^(?:([1-9]\d?) ?(?:x|×|db) ?)?(.*?)(?: ?# ?(\d{1,6}))?$/i.exec(entry) ?? [];
  if (!findItem(catalogue, name) && name.includes(" ")) {
    // "Harcos 15" could be two cards or one card's serial, and "2 Harcos" is neither.
    const words = entry.replace(/ ?# ?/g, "#").split(" ");
    if (words.some((word) => /^\d|^(x|db)$/i.test(word)))
      throw new Refusal("registry.refuse.cardList", { text: clip(entry, 60) });
    return words.flatMap((part) => readEntry(catalogue, part));
  }
  const card = readItem(catalogue, name);
  const wanted = { card, serial: serial === undefined ? null : checkSerial(catalogue, card, Number(serial)) };
  return Array.from({ length: Number(times) }, () => wanted);
}

/** Reads a list such as "Harcos #12, #13, 2x Börtön, alappakli". */
export function readCards(catalogue: Catalogue, list: string): Wanted[] {
  const cards: Wanted[] = [];
  for (const part of list.split(/[,;]/).map(oneLine).filter(Boolean)) {
    const last = cards.at(-1);
    const isFurtherSerial = part.startsWith("#") && last?.serial;
    cards.push(...readEntry(catalogue, isFurtherSerial ? `${last.card} ${part}` : part));
  }
  if (cards.length > MAX_CARDS_AT_ONCE) throw new Refusal("registry.refuse.tooManyCards", { most: MAX_CARDS_AT_ONCE });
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
