import type { Seat } from "../../../engine/rules.ts";
import { at, bestOf, sumOf } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import { forecastsOf, hurtsEveryone, usefulnessOf } from "../computer/forecasts.ts";
import { NEVER } from "../computer/position.ts";
import { inTurns, OPEN_RACE, Race } from "../computer/race.ts";
import { type Rival, turnsLost, turnsLostAt } from "../computer/rivals.ts";
import { kindOf } from "../effects.ts";
import { legalReplies } from "../legal-moves.ts";
import { DECLINE, type Move, PASS, picksOf, type Question, without } from "../moves.ts";
import { changeBy, offeredBy } from "../questions.ts";
import { type Aim, type Card, FORTY, NAMED, type Rank } from "../ruleset.ts";
import type { Player, State } from "../state.ts";
import type { Forecast } from "../steps/forecast.ts";
import { teammatesOf } from "../teams.ts";
import { type Counting, countingFor, totalOf } from "../total.ts";
import { triggerOf, triggersAmong } from "../triggers/index.ts";
import { COST_OF_SPENDING_RANK } from "../triggers/trigger.ts";
import { seatView, type TableView } from "../view.ts";
import { DrawWorths } from "./draw-worths.ts";

const CALL: Move = { type: "forty", with: [] };
/** A rival with this many points' worth of cards is taken to be trying for forty, and to have it this often. */
const [IN_REACH, FORTY_CHANCE] = [34, 0.15];

/** What a card or rank does, in the few terms that the quick player weighs. */
interface Use {
  aim: Aim;
  onTargets: Forecast[];
  resetsSelf: boolean;
  exchanges: boolean;
  /** The cards that it brings, from the deck or from a rival. */
  brings: number;
  /** Actions won, less what the card is worth keeping. */
  turns: number;
  /** Whether a rival's hand changes, which wakes them. */
  strikes: boolean;
}

/** A card as the quick player sees it. */
interface Held {
  card: Card;
  points: number;
  /** What is left of a hand's worth when it is swapped away, for the use that it had. */
  parting: number;
  use: Use | undefined;
}

interface Option {
  move: Move;
  /** In turns, like the computer player's. */
  score: number;
}

/**
 * Plays one seat in a review's play-outs, about a hundred times as fast as the computer player. It looks one move
 * ahead, counts its own deck, and knows no more of a rival than the size of their hand.
 */
export class QuickPlayer {
  private readonly catalogue: Catalogue;
  private readonly counting: Counting;
  private readonly ranks: readonly Rank[];
  private readonly teammates: Seat[];
  private readonly rivals: Seat[];
  private readonly cards = new Map<Card, Held>();
  private readonly perCard: number;
  private readonly race: Race;
  private readonly worths: DrawWorths;
  private readonly rankUses = new Map<Rank, Use>();
  private readonly mostDrawn: number;
  private readonly drawsExtra: boolean;
  private readonly piles: Seat[];

  constructor(
    { catalogue, players, teams }: TableView,
    private readonly seat: Seat,
  ) {
    const seats = players.map((_, other) => other);
    this.catalogue = catalogue;
    this.counting = countingFor(catalogue, players, seat);
    this.ranks = at(players, seat).ranks;
    this.teammates = teammatesOf(teams, seat);
    this.rivals = seats.filter((other) => other !== seat && !this.teammates.includes(other));
    for (const card of catalogue.cards) {
      const parting = OPEN_RACE.discount ** usefulnessOf(catalogue, card).inReserve;
      this.cards.set(card, { card, points: totalOf([card], this.counting), parting, use: this.useOf(card) });
    }
    for (const rank of this.ranks) {
      const use = this.useOf(rank);
      if (use) this.rankUses.set(rank, use);
    }
    const deck = catalogue.baseDeck.map((card) => this.pointsOf(card, []));
    this.perCard = sumOf(deck) / deck.length;
    this.race = new Race({ deck, discards: [...new Set(deck)], trims: 0, trimPoints: 1 }, OPEN_RACE);
    this.worths = new DrawWorths(this.race);
    this.mostDrawn = catalogue.limit(this.ranks, "draw");
    this.drawsExtra = catalogue.limit(this.ranks, "swapExtra") > 0;
    const reach = this.ranks.map((rank) => catalogue.rank(rank).takesBackFrom);
    this.piles = reach.includes("anyone") ? seats : reach.includes("self") ? [seat] : [];
  }

  move(state: State): Move {
    const me = at(state.players, this.seat);
    if (state.pending) return this.reply(state, state.pending.question, me);
    if (me.poisoned) return PASS;
    const { hand, deck } = me;
    const total = totalOf(hand, this.counting);
    if (total === FORTY) return CALL;
    this.worths.count(deck.map((card) => this.pointsOf(card, hand)));
    const held = hand.map((card) => this.held(card, hand, total));
    let best = this.bestDrawing(held, total, deck.length);
    for (const { card, points, use } of held) if (use) best = this.using(state, card, use, total - points, best);
    for (const [rank, use] of this.rankUses)
      if (!me.spent.includes(rank)) best = this.using(state, rank, use, total, best);
    for (const from of this.piles) {
      const { pile, resigned } = at(state.players, from);
      const card = resigned || state.tookBack ? undefined : pile.at(-1);
      const score = card ? inTurns(this.worths.after(total + this.pointsOf(card, hand), 0)) : NEVER;
      if (score > best.score) best = { move: { type: "takeBack", from }, score };
    }
    return best.move;
  }

  /** The best of passing, drawing, and swapping one card or two. */
  private bestDrawing(held: readonly Held[], total: number, cardsLeft: number): Option {
    let best = OPEN_RACE.showdown(total) / OPEN_RACE.discount;
    let [lose, draws]: [Card[], number] = [[], 0];
    for (let count = 1; count <= Math.min(2, cardsLeft); count += 1) {
      const drawn = count <= this.mostDrawn ? this.worths.after(total, count) : 0;
      if (drawn > best) [best, lose, draws] = [drawn, [], count];
      for (const one of held) {
        const kept = total - one.points;
        const alone = count === 1 || this.drawsExtra ? this.worths.after(kept, count) * one.parting : 0;
        if (alone > best) [best, lose, draws] = [alone, [one.card], count];
        if (count === 1) continue;
        for (const other of held) {
          if (other === one) break;
          const both = this.worths.after(kept - other.points, 2) * one.parting * other.parting;
          if (both > best) [best, lose, draws] = [both, [one.card, other.card], 2];
        }
      }
    }
    const score = inTurns(best);
    if (lose.length > 0) return { move: { type: "swap", cards: picksOf(lose), extra: draws - lose.length }, score };
    return { move: draws === 0 ? PASS : { type: "draw", count: draws }, score };
  }

  /** Using a card or rank, which leaves `kept` points, against the rival with the most cards, if that beats `best`. */
  private using({ players }: State, source: Card | Rank, use: Use, kept: number, best: Option): Option {
    let [target, most, awake] = [-1, Number.NEGATIVE_INFINITY, 0];
    for (const seat of this.rivals) {
      const { hand, passed, resigned } = at(players, seat);
      const danger = passed ? -1 : hand.length;
      if (!resigned && danger > most) [target, most] = [seat, danger];
      if (!resigned && !passed) awake += 1;
    }
    // Those who have all passed are woken only when the deck has nothing more to give.
    if (awake === 0 && use.strikes && at(players, this.seat).deck.length > 0) return best;
    const rival = this.guess(at(players, target));
    const own = use.exchanges ? Math.round(rival.total) : use.resetsSelf ? 0 : kept;
    const lost = use.exchanges ? turnsLostAt(rival, kept) : turnsLost(this.catalogue, use.onTargets, rival);
    const share = NAMED[use.aim] === 0 ? 1 : 1 / Math.max(1, awake);
    const score = inTurns(this.worths.after(own, use.brings)) + use.turns + lost * share;
    if (score <= best.score) return best;
    const targets = [this.seat, target].slice(2 - NAMED[use.aim]);
    const move: Move = this.catalogue.isCard(source)
      ? { type: "play", pick: { card: source }, targets }
      : { type: "use", rank: source, targets };
    return { move, score };
  }

  private guess({ hand, deck, passed, poisoned, jailed }: Player): Rival {
    const { perCard } = this;
    const total = Math.min(FORTY, hand.length * perCard);
    return {
      player: { handSize: hand.length, deckSize: deck.length, passed, poisoned, jailed },
      pool: this.catalogue.baseDeck,
      perCard,
      total,
      fortyChance: total >= IN_REACH && !passed ? FORTY_CHANCE : 0,
    };
  }

  private reply(state: State, question: Question, { hand, deck }: Player): Move {
    const { type, source, from } = question;
    if (type === "answer") {
      const card = offeredBy(question).find((answer) => hand.includes(answer));
      if (!card || this.teammates.includes(from)) return DECLINE;
      const isHarmful = forecastsOf(this.catalogue, source).onTargets.some((step) => Object.keys(step).length > 0);
      return isHarmful ? { type, cards: picksOf([card]), seats: [] } : DECLINE;
    }
    const isOnce = this.catalogue.isRank(source) && triggerOf(this.catalogue, source)?.onceADeal;
    const replies = legalReplies(seatView(this.catalogue, state, this.seat)).filter(
      ({ seats }) => !seats.some((seat) => this.teammates.includes(seat)),
    );
    const best = bestOf([...replies, null], (reply) => {
      const { gain = [], lose = [] } = changeBy(kindOf(type), question, reply);
      const total = totalOf(without([...hand, ...gain], lose), this.counting);
      return inTurns(this.race.worthAt(total, deck.length, 0)) - (reply && isOnce ? COST_OF_SPENDING_RANK : 0);
    });
    return best ?? DECLINE;
  }

  private useOf(source: Card | Rank): Use | undefined {
    const { catalogue } = this;
    const { effect } = catalogue.entry(source);
    if (!effect || (this.teammates.length > 0 && hurtsEveryone(catalogue, source))) return undefined;
    const { onSelf, onTargets: steps } = forecastsOf(catalogue, source);
    const stolen = triggersAmong(catalogue, this.ranks, source).flatMap(({ trigger }) => trigger.threat ?? []);
    const onTargets = [...steps, ...stolen];
    const resetsSelf = onSelf.some(({ resets }) => resets);
    const loot = sumOf(steps.map((step) => Math.max(...(step.loot?.(1) ?? [0])))) + stolen.length;
    const kept = catalogue.isCard(source) ? usefulnessOf(catalogue, source).inReserve : 0;
    return {
      aim: effect.aim,
      onTargets,
      resetsSelf,
      exchanges: steps.some(({ exchanges }) => exchanges),
      brings: Math.min(2, (resetsSelf ? 2 : 0) + loot + sumOf(onSelf.map(({ draws = 0 }) => draws))),
      turns: sumOf(onSelf.map(({ actions = 0, missesTurns = 0 }) => actions - missesTurns)) - kept,
      strikes: onTargets.some(({ resets, losesBlind, loses, exchanges }) => resets || losesBlind || loses || exchanges),
    };
  }

  /** What a card adds to a hand. */
  private pointsOf(card: Card, hand: readonly Card[]): number {
    const { counting } = this;
    if (!counting.pair?.cards.includes(card)) return this.cards.get(card)?.points ?? 0;
    return totalOf([...hand, card], counting) - totalOf(hand, counting);
  }

  /** A card of a hand with this total. Its points are what the hand loses with it. */
  private held(card: Card, hand: readonly Card[], total: number): Held {
    const { counting } = this;
    const { points = 0, parting = 1, use } = this.cards.get(card) ?? {};
    const isOfPair = counting.pair?.cards.includes(card);
    return { card, points: isOfPair ? total - totalOf(without(hand, [card]), counting) : points, parting, use };
  }
}
