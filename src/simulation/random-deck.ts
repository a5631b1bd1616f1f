import seedrandom from "seedrandom";
import { fingerprintOf, sealOf } from "../engine/dice.ts";
import { BASE_DECK, CARDS, type Card, DECK_SIZE, inBaseDeck, RANKS } from "../games/negyvenes/catalogue.ts";
import { mostCopies, type SubmittedDeck } from "../games/negyvenes/decks.ts";

/** Every copy that a deck may hold beyond the base deck. */
const SPECIALS: readonly Card[] = CARDS.flatMap((card) => Array<Card>(mostCopies(card) - inBaseDeck(card)).fill(card));

export const MAX_SPECIALS = Math.min(DECK_SIZE, SPECIALS.length);

/** A legal deck in which `specials` base cards make way for special ones. The same key gives the same deck. */
export function randomDeck(key: string, specials: number, ranks: number): SubmittedDeck {
  const random = seedrandom(sealOf(`order ${key}`));
  const pick = <Item>(items: readonly Item[], count: number): Item[] => {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
  };
  const order = pick([...pick(BASE_DECK, DECK_SIZE - specials), ...pick(SPECIALS, specials)], DECK_SIZE);
  const salt = sealOf(`salt ${key}`).slice(0, 32);
  return { order, ranks: pick(RANKS, ranks), salt, fingerprint: fingerprintOf(salt, order) };
}
