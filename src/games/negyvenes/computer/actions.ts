import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { shownDrawing } from "../coach/draw-odds.ts";
import { legalDraws, legalRankUses, selections, swapExtras } from "../legal-moves.ts";
import { drawingOf, type Move, PASS, picksOf } from "../moves.ts";
import type { Aim, Card, Rank } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import { triggersAmong } from "../triggers/index.ts";
import { limitOf, ranksOf, type SeatView } from "../view.ts";
import { forecastsOf, hurtsEveryone } from "./forecasts.ts";
import { together } from "./odds.ts";
import type { Change } from "./outlook.ts";
import { NEVER, type Position } from "./position.ts";

/** How far a guess of a rival's total may be off. Each error is taken to be equally likely. */
const GUESS_ERRORS = [-6, -3, -1, 0, 1, 3, 6];

const SWAPS_WEIGHED = 5;

const FORECASTS_OF_TURNS = ["actions", "missesTurns", "mustPass"];

function playsOpen({ view, rivals }: Position): Move[] {
  const atRivals = rivals.seats.map((seat) => [seat]);
  const targetings: Record<Aim, Seat[][]> = {
    another: atRivals,
    opponent: atRivals,
    anyone: [...atRivals, [view.own.seat]],
    pair: selections([view.own.seat, ...rivals.seats], 2).filter(({ length }) => length === 2),
    everyoneElse: [[]],
    nobody: [[]],
  };
  return [...new Set(view.own.hand)].flatMap((card) => {
    const { effect } = view.catalogue.card(card);
    return effect ? targetings[effect.aim].map((targets): Move => ({ type: "play", pick: { card }, targets })) : [];
  });
}

/** Every action worth weighing, short of a call. The first wins a tie. */
export function actionsOpen(position: Position): Move[] {
  const { view, outlook } = position;
  const limit = limitOf(view, "swap");
  const swaps = selections(outlook.spareCards(limit), limit).flatMap((cards) =>
    swapExtras(view)
      .filter((extra) => cards.length + extra <= view.own.deck.length)
      .map((extra): Move => ({ type: "swap", cards: picksOf(cards), extra })),
  );
  const promising = swaps
    .map((move) => ({ move, score: outlook.roughlyAfter(drawingOf(move) ?? {}) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SWAPS_WEIGHED)
    .map(({ move }) => move);
  // A hint must have weighed the swap whose odds stand on the screen.
  const { lose } = shownDrawing(view);
  if (lose.length > 0 && view.own.deck.length > 0) promising.push({ type: "swap", cards: picksOf(lose), extra: 0 });
  return [PASS, ...legalDraws(view), ...playsOpen(position), ...promising, ...legalRankUses(view)];
}

/** What a move does to one's own hand, if it moves no card of anyone else's hand. */
export function quietChange(view: SeatView, move: Move): Change | undefined {
  const { own, catalogue, players } = view;
  if (move.type === "takeBack") return { gain: at(players, move.from).pile.slice(-1) };
  if (move.type !== "play") return drawingOf(move);
  const { card } = move.pick;
  const { onSelf, onTargets } = forecastsOf(catalogue, card);
  const movesNoCard = [...onSelf, ...onTargets].every((forecast) =>
    Object.keys(forecast).every((key) => FORECASTS_OF_TURNS.includes(key)),
  );
  const takesNothing = triggersAmong(catalogue, ranksOf(view), card).length === 0;
  return movesNoCard && takesNothing && !move.targets.includes(own.seat) ? { lose: [card] } : undefined;
}

/** One's own outlook after the action, plus the turns that it costs the rivals. */
export function scoreAction(position: Position, move: Move): number {
  const { view, outlook } = position;
  switch (move.type) {
    case "pass":
      return outlook.afterPassing();
    case "draw":
    case "swap":
      return outlook.after(drawingOf(move) ?? {});
    case "play":
      return scoreEffect(position, move.pick.card, move.targets, [move.pick.card]);
    case "use":
      return scoreEffect(position, move.rank, move.targets, []);
    case "takeBack":
      return outlook.after({ gain: at(view.players, move.from).pile.slice(-1) });
    default:
      return NEVER;
  }
}

/** Scores using a card or rank, never at a teammate's cost. `spent` is what leaves the hand to pay for it. */
function scoreEffect(position: Position, source: Card | Rank, named: Seat[], spent: Card[]): number {
  const { view, outlook, rivals } = position;
  const { catalogue, own } = view;
  const { onSelf, onTargets } = forecastsOf(catalogue, source);
  if (rivals.teammates.some((mate) => named.includes(mate) || hurtsEveryone(catalogue, source))) return NEVER;
  const victims = named.length > 0 ? named.filter((target) => target !== own.seat) : rivals.seats;
  if (onTargets.some(({ exchanges }) => exchanges)) return scoreExchange(position, victims, spent);

  const change = outlook.changeBy(victims.length === 0 ? [...onSelf, ...onTargets] : onSelf, spent);
  const setback = rivals.setback(onTargets, victims);
  const held = victims.reduce((sum, victim) => sum + at(view.players, victim).handSize, 0);
  const taking = (count: number): number => {
    if (count === 0) return outlook.after(change);
    const pool = victims.flatMap((victim) => rivals.poolOf(victim));
    const blind = together(change.blind, outlook.oddsOfPicking(pool, Math.min(count, held)));
    return outlook.after({ ...change, blind });
  };
  const counts = onTargets.find(({ loot }) => loot)?.loot?.(victims.length) ?? [0];
  const triggers = held > 0 ? triggersAmong(catalogue, ranksOf(view), source) : [];
  return Math.max(
    Math.max(...counts.map(taking)) + setback,
    ...triggers.map(({ trigger }) => trigger.weigh?.(position, { victims, taking, setback }) ?? NEVER),
  );
}

function scoreExchange({ view, outlook, rivals }: Position, victims: Seat[], spent: Card[]): number {
  const { hand, total, counting } = view.own;
  const [one, other] = [at(victims, 0), victims[1]];
  if (other !== undefined) {
    const gives = (from: Seat, to: Seat): number => rivals.setbackByExchange(to, rivals.totalOf(from));
    return outlook.after({ lose: spent }) + gives(one, other) + gives(other, one);
  }
  const guess = Math.round(rivals.totalOf(one));
  const blind = GUESS_ERRORS.map((error) => ({ sum: guess + error, chance: 1 / GUESS_ERRORS.length }));
  const handedOver = total - totalOf(spent, { ...counting, bonuses: [] });
  return outlook.after({ lose: hand, blind }) + rivals.setbackByExchange(one, handedOver);
}
