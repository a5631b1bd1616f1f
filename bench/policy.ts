import { catalogueOf } from "../src/games/negyvenes/catalogue.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import type { Card } from "../src/games/negyvenes/ruleset.ts";
import { FORTY, STANDARD_RULESET } from "../src/games/negyvenes/ruleset.ts";
import { countingFor, totalOf } from "../src/games/negyvenes/total.ts";

const catalogue = catalogueOf(STANDARD_RULESET);
const counting = countingFor(catalogue, [], 0);

export const BASE_DECK = catalogue.baseDeck;

/** The draw, swap and pass game that every side of the benchmark plays. */
export function simpleMove({ hand, deck }: { hand: readonly Card[]; deck: readonly Card[] }): Move {
  const total = totalOf(hand, counting);
  const [oldest] = hand;
  if (total === FORTY || deck.length === 0) return { type: "pass" };
  return total > FORTY && oldest ? { type: "swap", cards: [{ card: oldest }], extra: 0 } : { type: "draw", count: 1 };
}
