import seedrandom from "seedrandom";
import { sealOf } from "../engine/dice.ts";
import { type SealedDeck, sealDeck } from "../engine/seating.ts";
import type { Catalogue } from "../games/negyvenes/catalogue.ts";
import { mostCopies } from "../games/negyvenes/decks.ts";
import { without } from "../games/negyvenes/moves.ts";
import { type Card, DECK_SIZE, MAX_RANKS, type Rank } from "../games/negyvenes/ruleset.ts";

/** Every copy that a deck may hold beyond the base deck. */
export const specialsOf = (catalogue: Catalogue): Card[] =>
  catalogue.cards.flatMap((card) => Array<Card>(mostCopies(catalogue, card) - catalogue.inBaseDeck(card)).fill(card));

/** A legal deck in which `specials` base cards make way for random special ones, and more for what it `brings`. The same key gives the same deck. */
export function randomDeck(
  catalogue: Catalogue,
  key: string,
  specials: number,
  ranks: number,
  brings: readonly (Card | Rank)[] = [],
): SealedDeck {
  const random = seedrandom(sealOf(`order ${key}`));
  const pick = <Item>(items: readonly Item[], count: number): Item[] => {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  };
  const pickUpTo = (names: readonly string[], most: number): string[] => pick(names, Math.min(most, names.length));
  const brought = pickUpTo(brings.filter(catalogue.isCard), DECK_SIZE);
  const drawn = Math.min(specials, DECK_SIZE - brought.length);
  const base = pick(catalogue.baseDeck, DECK_SIZE - brought.length - drawn);
  const order = pick([...base, ...pick(without(specialsOf(catalogue), brought), drawn), ...brought], DECK_SIZE);
  const own = pickUpTo(brings.filter(catalogue.isRank), MAX_RANKS);
  const others = pick(without(catalogue.ranks, own), Math.min(ranks, MAX_RANKS - own.length));
  return sealDeck(order, [...own, ...others], sealOf(`salt ${key}`).slice(0, 32));
}
