import { at, groupBy } from "../../../lib/lists.ts";
import { percent } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { type Drawing, without } from "../moves.ts";
import { type Card, FORTY } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import type { OwnView, SeatView } from "../view.ts";

/** Every set of cards that could come is counted once, and all are equally likely. */
export interface DrawOdds {
  draws: number;
  ways: number;
  forty: number;
  over: number;
}

/** The deck's cards, grouped so that those in a group count alike in every hand. */
function kindsIn({ deck, counting }: OwnView): Card[][] {
  const kinds = groupBy(deck, (card) => (counting.pair?.cards.includes(card) ? card : totalOf([card], counting)));
  return [...kinds.values()];
}

/** The exact odds of a draw or swap, from the player's own hand and what is left of their deck, in any order. */
export function drawOdds(own: OwnView, { lose, draws }: Drawing): DrawOdds {
  const kinds = kindsIn(own);
  const odds = { draws: Math.min(draws, own.deck.length), ways: 0, forty: 0, over: 0 };
  const count = (hand: Card[], left: number, from: number, ways: number): void => {
    if (left === 0) {
      const total = totalOf(hand, own.counting);
      odds.ways += ways;
      if (total >= FORTY) odds[total === FORTY ? "forty" : "over"] += ways;
      return;
    }
    for (let kind = from; kind < kinds.length; kind += 1) {
      const cards = at(kinds, kind);
      for (let taken = 1, choices = cards.length; taken <= Math.min(left, cards.length); taken += 1) {
        count([...hand, ...cards.slice(0, taken)], left - taken, kind + 1, ways * choices);
        choices = (choices * (cards.length - taken)) / (taken + 1);
      }
    }
  };
  count(without(own.hand, lose), odds.draws, 0, 1);
  return odds;
}

/** The move whose odds a hand shows: a draw, or above forty the likeliest swap of one card. */
export function shownDrawing({ own, catalogue }: SeatView): Drawing {
  if (own.total <= FORTY) return { lose: [], draws: 1 };
  const swaps = catalogue
    .sorted([...new Set(own.hand)])
    .map((card) => ({ card, ...drawOdds(own, { lose: [card], draws: 1 }) }))
    .sort((a, b) => b.forty - a.forty || a.over - b.over);
  return { lose: [at(swaps, 0).card], draws: 1 };
}

export function oddsPhrase({ draws, ways, forty, over }: DrawOdds): Phrase {
  if (draws === 1)
    return phrase("coach.odds.cards", { count: forty, ways, over: phrase("coach.odds.over", { count: over }) });
  return phrase("coach.odds.sets", {
    draws,
    ways,
    forty,
    over,
    fortyShare: percent(forty / ways),
    overShare: percent(over / ways),
  });
}
