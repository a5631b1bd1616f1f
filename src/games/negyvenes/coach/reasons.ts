import type { Memory, Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { percent } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { forecastsOf } from "../computer/forecasts.ts";
import { Rivals } from "../computer/rivals.ts";
import type { Event } from "../events.ts";
import { legalReplies } from "../legal-moves.ts";
import { type Drawing, drawingOf, type Move, without } from "../moves.ts";
import { type Card, FORTY, type Rank } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import { triggersAmong } from "../triggers/index.ts";
import { ranksOf, type SeatView } from "../view.ts";
import { drawOdds, oddsPhrase } from "./draw-odds.ts";

/** The least chance of a rival's forty at which the coach gives spoiling it as the reason for a play. */
const WORTH_SPOILING = 0.05;

const FORECASTS_OF_TURNS = ["actions", "missesTurns", "mustPass"];

/** The total that a move leaves, if no card comes by chance and none goes but the one played. */
export function certainTotal(view: SeatView, move: Move): number | undefined {
  const { own, catalogue, players } = view;
  if (move.type === "pass" || move.type === "forty") return own.total;
  if (move.type === "takeBack") return totalOf([...own.hand, ...at(players, move.from).pile.slice(-1)], own.counting);
  if (move.type !== "play" || move.targets.includes(own.seat)) return undefined;
  const { card } = move.pick;
  const { onSelf, onTargets } = forecastsOf(catalogue, card);
  const movesNoCard = [...onSelf, ...onTargets].every((forecast) =>
    Object.keys(forecast).every((key) => FORECASTS_OF_TURNS.includes(key)),
  );
  const takesNothing = triggersAmong(catalogue, ranksOf(view), card).length === 0;
  return movesNoCard && takesNothing ? totalOf(without(own.hand, [card]), own.counting) : undefined;
}

function whyDraw({ own }: SeatView, drawing: Drawing): Phrase {
  const odds = drawOdds(own, drawing);
  if (odds.forty > 0) return oddsPhrase(odds);
  if (own.total > FORTY) return phrase("coach.why.comeDown", { count: own.total - FORTY });
  const isSwap = drawing.lose.length > 0;
  return phrase(isSwap ? "coach.why.higherCards" : odds.over === 0 ? "coach.why.safeDraw" : "coach.why.nearer", {
    count: FORTY - own.total,
  });
}

function whyStrike(
  view: SeatView,
  source: Card | Rank,
  named: Seat[],
  memory: Memory<Event>,
  names: readonly string[],
): Phrase {
  const rivals = new Rivals(view, memory);
  const { onTargets } = forecastsOf(view.catalogue, source);
  const [victim] = rivals.seats
    .filter((seat) => (named.length === 0 || named.includes(seat)) && rivals.setback(onTargets, [seat]) > 0)
    .sort((a, b) => rivals.totalOf(b) - rivals.totalOf(a));
  if (victim === undefined)
    return phrase(named.includes(view.own.seat) ? "coach.why.freshStart" : "coach.why.bestHand");
  const chance = rivals.fortyChanceOf(victim);
  const values = { name: names[victim], chance: percent(chance), total: Math.round(rivals.totalOf(victim)) };
  return phrase(chance >= WORTH_SPOILING ? "coach.why.spoil" : "coach.why.setBack", values);
}

export function reasonFor(move: Move, view: SeatView, memory: Memory<Event>, names: readonly string[]): Phrase {
  const { own, players } = view;
  const drawing = drawingOf(move);
  if (drawing) return whyDraw(view, drawing);
  if (move.type === "forty" || move.type === "spy") return phrase(`coach.why.${move.type}`);
  if (move.type === "pass")
    return phrase(at(players, own.seat).poisoned ? "coach.why.poisoned" : "coach.why.pass", { total: own.total });
  const total = certainTotal(view, move);
  if (total !== undefined) return phrase(total === FORTY ? "coach.why.makesForty" : "coach.why.leaves", { total });
  if (move.type === "play") return whyStrike(view, move.pick.card, move.targets, memory, names);
  if (move.type === "use") return whyStrike(view, move.rank, move.targets, memory, names);
  return phrase(legalReplies(view).length === 0 ? "coach.why.noChoice" : "coach.why.bestReply");
}
