import type { Judgement, Memory, SeenMove } from "../../../engine/rules.ts";
import { at, countTo, sumOf } from "../../../lib/lists.ts";
import { percent } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import type { Catalogue } from "../catalogue.ts";
import { actionsOpen, scoreAction } from "../computer/actions.ts";
import { usefulnessOf } from "../computer/forecasts.ts";
import { Outlook } from "../computer/outlook.ts";
import { Rivals } from "../computer/rivals.ts";
import type { Event } from "../events.ts";
import { drawingOf, type Move, without } from "../moves.ts";
import { type Card, FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { drawOdds } from "./draw-odds.ts";
import { certainTotal } from "./reasons.ts";

/** How much likelier another move must make forty for the coach to point it out. */
const CLEARLY_BETTER = 0.1;

type Seen = SeenMove<{ seatView: SeatView; event: Event; move: Move }>;

/** The chance of holding forty right after the move. Undefined where that depends on what the player cannot know. */
function chanceOfForty(view: SeatView, move: Move): number | undefined {
  const drawing = drawingOf(move);
  if (drawing) {
    const { forty, ways } = drawOdds(view.own, drawing);
    return forty / ways;
  }
  const total = certainTotal(view, move);
  return total === undefined ? undefined : Number(total === FORTY);
}

/** Better odds now may cost more later, so a move counts as better only if the computer player would prefer it too. */
function missIn(
  view: SeatView,
  chosen: Move,
  memory: Memory<Event>,
): { better: Move; chance: number; betterChance: number } | null {
  const chance = chanceOfForty(view, chosen);
  if (chance === undefined || chosen.type === "forty" || at(view.players, view.own.seat).poisoned) return null;
  if (view.own.total === FORTY)
    return chance < 1 ? { better: { type: "forty", with: [] }, chance, betterChance: 1 } : null;
  const position = { view, rivals: new Rivals(view, memory), outlook: new Outlook(view, usefulnessOf) };
  const score = scoreAction(position, chosen);
  const [best] = actionsOpen(position)
    .map((better) => ({ better, chance, betterChance: chanceOfForty(view, better) ?? 0 }))
    .filter(
      ({ better, betterChance }) => betterChance >= chance + CLEARLY_BETTER && scoreAction(position, better) > score,
    )
    .sort((a, b) => b.betterChance - a.betterChance);
  return best ?? null;
}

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
    const chance = chosen && drawingOf(chosen) && chanceOfForty(before, chosen);
    return chance ? { chance, isHit: after.own.total === FORTY } : [];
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

export function judge(moves: readonly Seen[]): Judgement<Move> {
  const misses = moves.flatMap(({ before, chosen }, index) => {
    const memory = (): Memory<Event> => moves.slice(0, index).map(({ events }) => events);
    const miss = chosen && !before.own.question && missIn(before, chosen, memory());
    return miss ? { index, ...miss } : [];
  });
  const draws = moves.map(({ before, after }) => {
    const deck = after.deal === before.deal ? before.own.deck : after.own.submitted;
    const drawn = without(deck, after.own.deck);
    return { count: drawn.length, ...pointsDrawn(after.catalogue, deck, drawn) };
  });
  return {
    misses: misses.sort((a, b) => b.betterChance - b.chance - (a.betterChance - a.chance)),
    surprises: draws.map(({ got, promised }) => got - promised),
    luck: [triesPhrase(moves), pointsPhrase(sumOf(draws.map(({ count }) => count)), draws)],
  };
}

export function judgeDraws(catalogue: Catalogue, deck: readonly Card[], drawn: readonly Card[]): Phrase {
  const draws = drawn.map((card, count) => pointsDrawn(catalogue, without(deck, drawn.slice(0, count)), [card]));
  return pointsPhrase(drawn.length, draws);
}
