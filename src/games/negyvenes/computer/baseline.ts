import { at } from "../../../lib/lists.ts";
import { DECLINE, type Move, PASS } from "../moves.ts";
import { type Card, FORTY } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import type { SeatView } from "../view.ts";

const TARGET_TOTAL = 36;

/** The yardstick for the computer player: it counts no cards, plays none, and uses no rank. */
export function baselineMove({ own, players }: SeatView): Move {
  const { hand, total, deck, counting } = own;
  if (own.question) return DECLINE;
  if (at(players, own.seat).poisoned) return PASS;
  if (total === FORTY) return { type: "forty", with: [] };
  if (deck.length === 0) return PASS;
  if (total < FORTY) return { type: "draw", count: 1 };

  const left = (card: Card): number => totalOf(hand.toSpliced(hand.indexOf(card), 1), counting);
  const byNearness = (a: Card, b: Card): number =>
    Math.abs(left(a) - TARGET_TOTAL) - Math.abs(left(b) - TARGET_TOTAL) || left(a) - left(b);
  return { type: "swap", cards: [{ card: at(hand.toSorted(byNearness), 0) }], extra: 0 };
}
