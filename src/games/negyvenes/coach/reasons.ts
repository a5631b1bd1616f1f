import type { Memory, Seat } from "../../../engine/rules.ts";
import { at, bestOf, sumOf } from "../../../lib/lists.ts";
import { percent } from "../../../lib/text/amounts.ts";
import { type Phrase, phrase } from "../../../lib/text/phrase.ts";
import { quietChange } from "../computer/actions.ts";
import { lastPlayerPosition, racePosition } from "../computer/computer.ts";
import { forecastsOf, threatOf } from "../computer/forecasts.ts";
import type { Change } from "../computer/outlook.ts";
import type { Position } from "../computer/position.ts";
import { Rivals } from "../computer/rivals.ts";
import { Showdown } from "../computer/showdown.ts";
import { kindOf } from "../effects.ts";
import type { Event } from "../events.ts";
import { legalReplies } from "../legal-moves.ts";
import { type Drawing, drawingOf, isReply, type Move, type Question, without } from "../moves.ts";
import { changeBy } from "../questions.ts";
import { type Card, FORTY, type Rank } from "../ruleset.ts";
import type { Forecast } from "../steps/forecast.ts";
import { totalOf } from "../total.ts";
import type { OwnView, SeatView } from "../view.ts";
import { drawOdds, oddsPhrase, shownDrawing } from "./draw-odds.ts";

/** The least chance of a rival's forty at which the coach gives spoiling it as the reason for a play. */
const WORTH_SPOILING = 0.05;

const totalAfter = ({ hand, counting }: OwnView, { gain = [], lose = [] }: Change): number =>
  totalOf(without([...hand, ...gain], lose), counting);

function chanceOfForty(own: OwnView, drawing: Drawing): number {
  const { forty, ways } = drawOdds(own, drawing);
  return forty / ways;
}

const takesCards = ({ resets, losesBlind, loses }: Forecast): boolean => Boolean(resets || losesBlind || loses);

/** Why a move is made although the one whose odds are on the screen is likelier to make forty, if it is. */
function whyNotShown({ view, outlook }: Position, change: Change, chance: number): Phrase | undefined {
  const { own } = view;
  const shown = shownDrawing(view);
  const shownChance = own.deck.length === 0 ? 0 : chanceOfForty(own, shown);
  const values = { chance: percent(chance), shownChance: percent(shownChance) };
  if (values.shownChance <= values.chance) return undefined;
  const [card] = without(shown.lose, change.lose ?? []);
  const bareScore = (of: Change): number => outlook.after(of) + outlook.reserveIn(of.lose ?? []);
  return card && outlook.reserveIn([card]) > 0 && bareScore(shown) >= bareScore(change)
    ? phrase("coach.why.keeps", { ...values, card })
    : phrase("coach.why.betterLater", values);
}

function whyDraw(position: Position, drawing: Drawing): Phrase {
  const { view, outlook } = position;
  const { own } = view;
  const odds = drawOdds(own, drawing);
  const notShown = whyNotShown(position, drawing, odds.forty / odds.ways);
  if (notShown) return notShown;
  if (odds.forty > 0) {
    // The odds alone are no reason to prefer this move to one on the screen that has the same.
    const shown = shownDrawing(view);
    const isAsLikely = percent(chanceOfForty(own, shown)) === percent(odds.forty / odds.ways);
    const isBetterLater = isAsLikely && outlook.after(drawing) > outlook.after(shown);
    return phrase(isBetterLater ? "coach.why.sameOdds" : "coach.why.odds", { odds: oddsPhrase(odds) });
  }
  const count = Math.abs(FORTY - own.total);
  if (own.total < FORTY) {
    const ofDraw = odds.over === 0 ? "safeDraw" : "nearer";
    return phrase(`coach.why.${drawing.lose.length > 0 ? "otherCards" : ofDraw}`, { count });
  }
  const perCard = sumOf(own.deck.map((card) => totalOf([card], own.counting))) / own.deck.length;
  const comesDown = totalAfter(own, drawing) + drawing.draws * perCard < own.total;
  return comesDown ? phrase("coach.why.comeDown", { count }) : phrase("coach.why.preparesSwap");
}

/** Why one's own hand is changed by cards that are known. */
function whyChange(position: Position, change: Change): Phrase {
  const { own } = position.view;
  const total = totalAfter(own, change);
  if (total === FORTY) return phrase("coach.why.makesForty");
  const [card] = change.gain ?? [];
  if (card && position.outlook.reserveIn([card]) > 0) return phrase("coach.why.regains", { card });
  const isNearer = Math.abs(total - FORTY) < Math.abs(own.total - FORTY);
  return whyNotShown(position, change, 0) ?? phrase(isNearer ? "coach.why.closer" : "coach.why.leaves", { total });
}

function whyPass(view: SeatView, showdown: Showdown): Phrase {
  const { own, players, teams } = view;
  const { total } = own;
  if (at(players, own.seat).poisoned) return phrase("coach.why.poisoned");
  if (showdown.followsPass && showdown.isSureAt(total))
    return phrase("coach.why.sureShowdown", { total, others: othersPhrase(view) });
  if (own.deck.length === 0) return phrase("coach.why.emptyDeck");
  if (showdown.followsPass) {
    const chance = percent(showdown.chanceAt(total));
    return phrase("coach.why.likelyShowdown", { total, chance, others: othersPhrase(view) });
  }
  const chance = percent(chanceOfForty(own, shownDrawing(view)));
  return phrase(teams.length > 0 ? "coach.why.outOfReach" : "coach.why.stay", { total, chance });
}

function othersPhrase({ players, own }: SeatView): Phrase {
  const haveAllPassed = players.every(({ passed, resigned }, seat) => passed || resigned || seat === own.seat);
  return phrase(haveAllPassed ? "coach.why.allPassed" : "coach.why.allMustPass");
}

function whyStrike({ rivals }: Position, threat: Forecast[], victim: Seat, name: string | undefined): Phrase {
  const chance = rivals.fortyChanceOf(victim);
  const values = { name, chance: percent(chance), total: Math.round(rivals.totalOf(victim)) };
  if (threat.some(({ mustPass }) => mustPass)) return phrase("coach.why.poisons", values);
  if (threat.some(({ missesTurns }) => missesTurns)) return phrase("coach.why.delays", values);
  if (chance >= WORTH_SPOILING) return phrase("coach.why.spoil", values);
  return phrase(threat.some(takesCards) ? "coach.why.setBack" : "coach.why.overfills", values);
}

/** Why a card or rank is used. `spent` is what leaves the hand to pay for it. */
function whyUse(
  position: Position,
  source: Card | Rank,
  named: Seat[],
  spent: Card[],
  names: readonly string[],
): Phrase {
  const { view, rivals, outlook } = position;
  const { own, catalogue, players } = view;
  const { onSelf, onTargets } = forecastsOf(catalogue, source);
  const victims = rivals.seats.filter((seat) => named.length === 0 || named.includes(seat));
  if (onTargets.some(({ exchanges }) => exchanges)) {
    const [one, other] = [at(victims, 0), victims[1]];
    return other === undefined
      ? phrase("coach.why.takesHand", { name: names[one], total: Math.round(rivals.totalOf(one)) })
      : phrase("coach.why.mixesUp", { name: names[one], other: names[other] });
  }
  const onOwnHand = named.includes(own.seat) ? [...onSelf, ...onTargets] : onSelf;
  const change = outlook.changeBy(onOwnHand, spent);
  const threat = threatOf(view, source, own.seat);
  const mayTake = threat.length > onTargets.length || onTargets.some(({ loot }) => loot);
  const bringsCards = change.draws > 0 || (mayTake && victims.some((seat) => at(players, seat).handSize > 0));
  const isKnown = !bringsCards && !onOwnHand.some(({ losesBlind }) => losesBlind);
  if (isKnown && totalAfter(own, change) === FORTY) return phrase("coach.why.makesForty");

  const setbackOf = (seat: Seat): number => rivals.setback(threat, [seat]);
  const victim = victims.length > 0 ? bestOf(victims, setbackOf) : undefined;
  if (victim !== undefined && setbackOf(victim) > 0) return whyStrike(position, threat, victim, names[victim]);
  if (onOwnHand.some(({ resets }) => resets)) return phrase("coach.why.freshStart", { total: own.total });
  const count = sumOf(onSelf.map(({ actions = 0 }) => actions));
  if (count > 0) return phrase("coach.why.moreActions", { count });
  if (isKnown) return whyChange(position, change);
  return phrase(bringsCards ? "coach.why.newCards" : "coach.why.fewerCards");
}

function whyReply(view: SeatView, question: Question, move: Move): Phrase {
  if (legalReplies(view).length === 0) return phrase("coach.why.noChoice");
  const reply = isReply(move) ? move : null;
  const [answer] = question.type === "answer" ? (reply?.cards ?? []) : [];
  if (answer) {
    const cancels = view.catalogue.card(answer.card).answer?.does === "cancel";
    return phrase(cancels ? "coach.why.cancels" : "coach.why.turnsBack", { card: question.source });
  }
  const change = changeBy(kindOf(question.type), question, reply);
  const makesForty = change.gain?.length && totalAfter(view.own, change) === FORTY;
  return phrase(makesForty ? "coach.why.makesForty" : "coach.why.bestReply");
}

/** Why the computer player makes this move. Each figure is one that the hand shows, or is worked out in the same way. */
export function reasonFor(move: Move, view: SeatView, memory: Memory<Event>, names: readonly string[]): Phrase {
  const { own } = view;
  if (own.question) return whyReply(view, own.question, move);
  if (move.type === "forty" || move.type === "spy") return phrase(`coach.why.${move.type}`);
  const rivals = new Rivals(view, memory);
  const showdown = new Showdown(view, rivals);
  if (move.type === "pass") return whyPass(view, showdown);

  const [quiet, drawing] = [quietChange(view, move), drawingOf(move)];
  const whyQuiet = (position: Position): Phrase =>
    drawing ? whyDraw(position, drawing) : whyChange(position, quiet ?? {});
  if (quiet && showdown.followsPass) {
    const why = whyQuiet(lastPlayerPosition(view, rivals, showdown));
    if (why.key === "coach.why.makesForty") return why;
    const chance = percent(showdown.chanceAt(own.total));
    return phrase(chance === 0 ? "coach.why.mustPlayOn" : "coach.why.playOn", {
      others: othersPhrase(view),
      chance,
      why,
    });
  }
  const position = racePosition(view, rivals);
  if (move.type === "play") return whyUse(position, move.pick.card, move.targets, [move.pick.card], names);
  return move.type === "use" ? whyUse(position, move.rank, move.targets, [], names) : whyQuiet(position);
}
