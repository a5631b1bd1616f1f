import seedrandom from "seedrandom";
import { sealOf } from "../engine/dice.ts";
import type { SealedDeck } from "../engine/seating.ts";
import { sealDeck } from "../engine/seating.ts";
import type { Catalogue } from "../games/negyvenes/catalogue.ts";
import { mostCopies } from "../games/negyvenes/decks.ts";
import type { Card } from "../games/negyvenes/ruleset.ts";
import { DECK_SIZE } from "../games/negyvenes/ruleset.ts";

/** Every copy that a deck may hold beyond the base deck. */
export const specialsOf = (catalogue: Catalogue): Card[] =>
  catalogue.cards.flatMap((card) => Array<Card>(mostCopies(catalogue, card) - catalogue.inBaseDeck(card)).fill(card));

/** A legal deck in which `specials` base cards make way for special ones. The same key gives the same deck. */
export function randomDeck(catalogue: Catalogue, key: string, specials: number, ranks: number): SealedDeck {
  const random = seedrandom(sealOf(`order ${key}`));
  const pick = <Item>(items: readonly Item[], count: number): Item[] => {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  };
  const order = pick(
    [...pick(catalogue.baseDeck, DECK_SIZE - specials), ...pick(specialsOf(catalogue), specials)],
    DECK_SIZE,
  );
  return sealDeck(order, pick(catalogue.ranks, ranks), sealOf(`salt ${key}`).slice(0, 32));
}
