import { copiesIn } from "../../lib/lists.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { Catalogue } from "./catalogue.ts";
import { without } from "./moves.ts";
import { type Card, DECK_SIZE, MAX_RANKS, type Rank } from "./ruleset.ts";

export type DeckProblem =
  | { code: "size" | "tooManyRanks"; count: number }
  | { code: "missing" | "surplus" | "tooMany"; card: string; count: number }
  | { code: "rankInDeck" | "notBase" | "notRank" | "rankTwice"; card: string };

export const mostCopies = (catalogue: Catalogue, card: Card): number => Math.min(2, catalogue.card(card).printRun ?? 2);

/** What keeps `names` from being a legal deck, or the base deck if `baseOnly`. */
export function deckProblems(catalogue: Catalogue, names: readonly (Card | Rank)[], baseOnly: boolean): DeckProblem[] {
  const problems: DeckProblem[] = names.length === DECK_SIZE ? [] : [{ code: "size", count: names.length }];
  for (const card of new Set(names.filter(catalogue.isRank))) problems.push({ code: "rankInDeck", card });
  // A short deck of base cards is surely meant to be the base deck, so say what it lacks.
  const meantAsBase =
    baseOnly || (names.length < DECK_SIZE && specialCardsOf(catalogue, names.filter(catalogue.isCard)).length === 0);
  for (const card of catalogue.cards) {
    const count = copiesIn(names, card);
    const [due, most] = [catalogue.inBaseDeck(card), mostCopies(catalogue, card)];
    if (!meantAsBase) {
      if (count > most) problems.push({ code: "tooMany", card, count: most });
    } else if (count < due) problems.push({ code: "missing", card, count: due - count });
    else if (count > due)
      problems.push(due > 0 ? { code: "surplus", card, count: count - due } : { code: "notBase", card });
  }
  return problems;
}

export function rankProblems(catalogue: Catalogue, names: readonly (Card | Rank)[]): DeckProblem[] {
  const problems: DeckProblem[] = names.length > MAX_RANKS ? [{ code: "tooManyRanks", count: names.length }] : [];
  for (const card of new Set(names)) {
    if (!catalogue.isRank(card)) problems.push({ code: "notRank", card });
    else if (copiesIn(names, card) > 1) problems.push({ code: "rankTwice", card });
  }
  return problems;
}

const MAX_PROBLEMS_NAMED = 8;

export function describeProblems(problems: readonly DeckProblem[]): Phrase[] {
  const named = problems
    .slice(0, MAX_PROBLEMS_NAMED)
    .map(({ code, ...values }) => phrase(`cards.problem.${code}`, values));
  const more = problems.length - named.length;
  return more > 0 ? [...named, phrase("cards.problem.more", { count: more })] : named;
}

/** What a deck holds that the base deck does not, a second copy of a base card that has one included. */
export const specialCardsOf = (catalogue: Catalogue, deck: readonly Card[]): Card[] =>
  catalogue.sorted(without(deck, catalogue.baseDeck));

/** The base cards that a deck leaves out. */
export const leftOutOf = (catalogue: Catalogue, deck: readonly Card[]): Card[] => without(catalogue.baseDeck, deck);
