import type { Judgement, SeenMove } from "../../../engine/rules.ts";
import { countTo, sumOf } from "../../../lib/lists.ts";
import { percent } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Event } from "../events.ts";
import { drawingOf, type Move, without } from "../moves.ts";
import { type Card, FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { drawOdds } from "./draw-odds.ts";

export type Seen = SeenMove<{ seatView: SeatView; event: Event; move: Move }>;

/** The points of the cards that came out of a deck, and what as many would have had on average. */
function pointsDrawn(
  catalogue: Catalogue,
  deck: readonly Card[],
  drawn: readonly Card[],
): { got: number; promised: number } {
  const pointsOf = (cards: readonly Card[]): number => sumOf(cards.map((card) => catalogue.card(card).points));
  return { got: pointsOf(drawn), promised: drawn.length === 0 ? 0 : (drawn.length * pointsOf(deck)) / deck.length };
}

function pointsPhrase(count: number, draws: readonly { got: number; promised: number }[]): Phrase {
  const sum = (key: "got" | "promised"): number => draws.reduce((all, draw) => all + draw[key], 0);
  return phrase("coach.review.points", { count, got: sum("got"), promised: Math.round(sum("promised")) });
}

function triesPhrase(moves: readonly Seen[]): Phrase {
  const tries = moves.flatMap(({ before, after, chosen }) => {
    const drawing = chosen && drawingOf(chosen);
    const odds = drawing && drawOdds(before.own, drawing);
    return odds?.forty ? { chance: odds.forty / odds.ways, isHit: after.own.total === FORTY } : [];
  });
  if (tries.length === 0) return phrase("coach.review.noTries");
  const hits = tries.filter(({ isHit }) => isHit).length;
  // The chance of each number of hits.
  let spread = [1];
  for (const { chance } of tries)
    spread = countTo(spread.length).map(
      (count) => (spread[count] ?? 0) * (1 - chance) + (spread[count - 1] ?? 0) * chance,
    );
  const asMany = hits === 0 ? spread.slice(0, 1) : spread.slice(hits);
  const values = { count: tries.length, hits, chance: percent(Math.min(1, sumOf(asMany))) };
  return phrase(hits === 0 ? "coach.review.missedAll" : "coach.review.hit", values);
}

/** How the player's draws went, whether or not they were the right moves. */
export function luckIn(moves: readonly Seen[]): Pick<Judgement<Move>, "surprises" | "luck"> {
  const draws = moves.map(({ before, after }) => {
    const deck = after.deal === before.deal ? before.own.deck : after.own.submitted;
    const drawn = without(deck, after.own.deck);
    return { count: drawn.length, ...pointsDrawn(after.catalogue, deck, drawn) };
  });
  return {
    surprises: draws.map(({ got, promised }) => got - promised),
    luck: [triesPhrase(moves), pointsPhrase(sumOf(draws.map(({ count }) => count)), draws)],
  };
}

export function judgeDraws(catalogue: Catalogue, deck: readonly Card[], drawn: readonly Card[]): Phrase {
  const draws = drawn.map((card, count) => pointsDrawn(catalogue, without(deck, drawn.slice(0, count)), [card]));
  return pointsPhrase(drawn.length, draws);
}
