import { type Card, FORTY } from "../src/games/negyvenes/catalogue.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import { totalOf } from "../src/games/negyvenes/total.ts";

/** The draw, swap and pass game that every side of the benchmark plays. */
export function simpleMove({ hand, deck }: { hand: readonly Card[]; deck: readonly Card[] }): Move {
  const total = totalOf(hand, { pap: false, felcser: false });
  const [oldest] = hand;
  if (total === FORTY || deck.length === 0) return { type: "pass" };
  return total > FORTY && oldest ? { type: "swap", cards: [{ card: oldest }], extra: 0 } : { type: "draw", count: 1 };
}
