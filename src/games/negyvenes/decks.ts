import { fingerprintOf, newSalt } from "../../engine/dice.ts";
import {
  BASE_DECK,
  CARDS,
  type Card,
  DECK_SIZE,
  inBaseDeck,
  isCard,
  isRank,
  issueOf,
  MAX_RANKS,
  type Rank,
} from "./catalogue.ts";

/** A deck as handed in for one table. */
export interface SubmittedDeck {
  order: Card[];
  ranks: Rank[];
  salt: string;
  fingerprint: string;
}

export type DeckProblem =
  | { code: "size" | "tooManyRanks"; count: number }
  | { code: "missing" | "surplus" | "tooMany"; card: string; count: number }
  | { code: "rankInDeck" | "notBase" | "notRank" | "rankTwice"; card: string };

export const copiesIn = (names: readonly string[], name: string): number =>
  names.filter((other) => other === name).length;

export const mostCopies = (card: Card): number => Math.min(2, issueOf(card).printRun ?? 2);

/** What keeps `names` from being a legal deck, or the base deck if `baseOnly`. */
export function deckProblems(names: readonly (Card | Rank)[], baseOnly: boolean): DeckProblem[] {
  const problems: DeckProblem[] = names.length === DECK_SIZE ? [] : [{ code: "size", count: names.length }];
  for (const card of new Set(names.filter(isRank))) problems.push({ code: "rankInDeck", card });
  // A short deck of base cards is surely meant to be the base deck, so say what it lacks.
  const meantAsBase = baseOnly || (names.length < DECK_SIZE && specialCardsOf(names.filter(isCard)).length === 0);
  for (const card of CARDS) {
    const count = copiesIn(names, card);
    const spare = count - inBaseDeck(card);
    if (!meantAsBase) {
      if (count > mostCopies(card)) problems.push({ code: "tooMany", card, count: mostCopies(card) });
    } else if (spare < 0) problems.push({ code: "missing", card, count: -spare });
    else if (spare > 0)
      problems.push(inBaseDeck(card) > 0 ? { code: "surplus", card, count: spare } : { code: "notBase", card });
  }
  return problems;
}

export function rankProblems(names: readonly (Card | Rank)[]): DeckProblem[] {
  const problems: DeckProblem[] = names.length > MAX_RANKS ? [{ code: "tooManyRanks", count: names.length }] : [];
  for (const card of new Set(names)) {
    if (!isRank(card)) problems.push({ code: "notRank", card });
    else if (copiesIn(names, card) > 1) problems.push({ code: "rankTwice", card });
  }
  return problems;
}

/** The cards of `deck` beyond `other`, copy by copy, in catalogue order. */
function beyond(deck: readonly Card[], other: readonly Card[]): Card[] {
  return CARDS.flatMap((card) => Array<Card>(Math.max(0, copiesIn(deck, card) - copiesIn(other, card))).fill(card));
}

/** What a deck holds that the base deck does not, a second Halál included. */
export const specialCardsOf = (deck: readonly Card[]): Card[] => beyond(deck, BASE_DECK);

/** The base cards that a deck leaves out. */
export const leftOutOf = (deck: readonly Card[]): Card[] => beyond(BASE_DECK, deck);

export function sealDeck(order: Card[], ranks: Rank[]): SubmittedDeck {
  const salt = newSalt();
  return { order, ranks, salt, fingerprint: fingerprintOf(salt, order) };
}
