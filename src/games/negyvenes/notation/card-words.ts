import { phrase, Refusal } from "../../../text/phrase.ts";
import { fold, oneLine, unknown } from "../../../text/typing.ts";
import { aliasesOf, CARDS, type Card, isCard, RANKS, type Rank } from "../catalogue.ts";
import type { Pick } from "../moves.ts";

const NAMES: readonly (Card | Rank)[] = [...CARDS, ...RANKS];
const BY_WORD = new Map<string, Card | Rank>([
  ...NAMES.map((name) => [fold(name), name] as const),
  ...CARDS.flatMap((card) => aliasesOf(card).map((alias) => [fold(alias), card] as const)),
]);

/** The card or rank that a word names, however it is typed. */
export function findName(word: string): Card | Rank | undefined {
  return BY_WORD.get(fold(word).replace(/^(\d+)-?[eao]s$/, "$1"));
}

export function readName(word: string): Card | Rank {
  const name = findName(word);
  if (!name) throw unknown("card", word, NAMES);
  return name;
}

export function wordsOf(list: string): string[] {
  return oneLine(list)
    .replace(/ ?([/-]) ?/g, "$1")
    .split(/[ ,;]+/)
    .filter(Boolean);
}

const MAX_UNKNOWN_NAMED = 10;

/** Reads a list of cards or ranks, and names its unknown words all at once. */
export function readNames(list: string): (Card | Rank)[] {
  const words = wordsOf(list);
  const strange = [...new Set(words.filter((word) => !findName(word)))].slice(0, MAX_UNKNOWN_NAMED);
  if (strange.length > 1) {
    throw Refusal.of(phrase("record.several", { causes: strange.map((word) => unknown("card", word, NAMES).phrase) }));
  }
  return words.map(readName);
}

/** A rank is a known word, so naming one where a card belongs breaks a rule rather than the syntax. */
export class RankAsCard extends Refusal {
  constructor(readonly rank: Rank) {
    super("play.objection.rankAsCard", { card: rank });
  }
}

export function readCard(word: string): Card {
  const name = readName(word);
  if (!isCard(name)) throw new RankAsCard(name);
  return name;
}

/** `7/2` is the second-oldest 7. */
export function readPick(word: string): Pick {
  const [, name, nth] = /^(.+)\/(\d{1,3})$/.exec(word) ?? [];
  return name ? { card: readCard(name), nth: Number(nth) } : { card: readCard(word) };
}
