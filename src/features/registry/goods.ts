import { BASE_DECK_PRICE, CARDS, type Card, issueOf, RANKS, type Rank } from "../../games/negyvenes/catalogue.ts";
import { findName } from "../../games/negyvenes/notation/card-words.ts";
import { Refusal } from "../../text/phrase.ts";
import { clip, fold, oneLine, unknown } from "../../text/typing.ts";

export const BASE_DECK_ITEM = "alappakli";
export const MAX_GOLD = 1_000_000;
export const MAX_CARDS_AT_ONCE = 10;

/** What can be owned: a base deck, a special card, a second Halál or a rank. */
export type Item = Card | Rank | typeof BASE_DECK_ITEM;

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

export const printRunOf = (item: Item): number | undefined =>
  item === BASE_DECK_ITEM ? undefined : issueOf(item).printRun;

/** Undefined for what the shop does not sell. */
export const priceOf = (item: Item): number | undefined =>
  item === BASE_DECK_ITEM ? BASE_DECK_PRICE : issueOf(item).price;

export const ITEMS: readonly Item[] = [
  BASE_DECK_ITEM,
  ...[...CARDS, ...RANKS].filter((name) => name === "Halál" || printRunOf(name) !== undefined),
];

export const byCatalogue = (a: Wanted, b: Wanted): number =>
  ITEMS.indexOf(a.card) - ITEMS.indexOf(b.card) || (a.serial ?? 0) - (b.serial ?? 0);

export const copyName = ({ card, serial }: Wanted): string => (serial === null ? card : `${card} #${serial}`);

export const copyNames = (cards: readonly Wanted[]): string => cards.map(copyName).join(", ");

function findItem(word: string): Item | undefined {
  return /^(alap[ -]?pakli|base[ -]?deck)$/.test(fold(word)) ? BASE_DECK_ITEM : findName(word);
}

export function readItem(word: string): Item {
  const item = findItem(word);
  if (!item) throw unknown("card", oneLine(word), ITEMS);
  if (!ITEMS.includes(item)) throw new Refusal("registry.refuse.baseCard", { card: item });
  return item;
}

export function checkSerial(card: Item, serial: number): number {
  const most = printRunOf(card);
  if (most === undefined) throw new Refusal("registry.refuse.unnumbered", { card });
  if (serial < 1 || serial > most) throw new Refusal("registry.refuse.serialRange", { card, serial, most });
  return serial;
}

function readEntry(entry: string): Wanted[] {
  const [, times = "1", name = "", serial] =
    /^(?:([1-9]\d?) ?(?:x|×|db) ?)?(.*?)(?: ?# ?(\d{1,6}))?$/i.exec(entry) ?? [];
  if (!findItem(name) && name.includes(" ")) {
    // "Harcos 15" could be two cards or one card's serial, and "2 Harcos" is neither.
    const words = entry.replace(/ ?# ?/g, "#").split(" ");
    if (words.some((word) => /^\d|^(x|db)$/i.test(word)))
      throw new Refusal("registry.refuse.cardList", { text: clip(entry, 60) });
    return words.flatMap(readEntry);
  }
  const card = readItem(name);
  const wanted = { card, serial: serial === undefined ? null : checkSerial(card, Number(serial)) };
  return Array.from({ length: Number(times) }, () => wanted);
}

/** Reads a list such as "Harcos #12, 2x Börtön, alappakli". */
export function readCards(list: string): Wanted[] {
  const cards = list.split(/[,;]/).map(oneLine).filter(Boolean).flatMap(readEntry);
  if (cards.length > MAX_CARDS_AT_ONCE) throw new Refusal("registry.refuse.tooManyCards", { most: MAX_CARDS_AT_ONCE });
  const numbered = cards.filter(({ serial }) => serial !== null).map(copyName);
  const twice = numbered.find((name, index) => numbered.indexOf(name) < index);
  if (twice) throw new Refusal("registry.refuse.copyTwice", { card: twice });
  return cards;
}
