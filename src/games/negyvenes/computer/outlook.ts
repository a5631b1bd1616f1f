import { copiesIn } from "../../../engine/rules.ts";
import type { Catalogue } from "../catalogue.ts";
import { without } from "../moves.ts";
import type { Card } from "../ruleset.ts";
import type { Forecast } from "../steps/step.ts";
import { totalOf } from "../total.ts";
import type { OwnView, SeatView } from "../view.ts";
import { usefulnessOf } from "./forecasts.ts";
import { NOTHING, negated, type Odds, oddsOfSum, together } from "./odds.ts";
import { POISON } from "./position.ts";
import { inTurns, Race, showdownWorth } from "./race.ts";

/** In turns: a hand that an opponent chose to hand over is taken to be this much worse. */
const UNWANTED_HAND = 3;
const FAR_ABOVE = 65;

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** A change to one's own hand. */
export interface Change {
  lose?: readonly Card[];
  gain?: readonly Card[];
  /** Cards from one's own deck. */
  draws?: number;
  /** Points that come or go with cards that are not known yet. */
  blind?: Odds;
  /** Turns won or lost besides. */
  turns?: number;
}

/** Scores the hands that the player could end up with. A score is in turns: 0 is forty, and −3 is three turns off. */
export class Outlook {
  private readonly race: Race;
  private readonly trims: number;
  private readonly reserve: number;
  private readonly reservePerDraw: number;
  /** Where two cards count as a pair, the cards whose points depend on each other. */
  private readonly paired: Card[];
  private readonly drawOdds = new Map<string, Odds>();

  private readonly own: OwnView;
  private readonly catalogue: Catalogue;

  constructor({ own, catalogue }: SeatView) {
    this.own = own;
    this.catalogue = catalogue;
    this.paired = own.hand.filter((card) => this.isOfPair(card));
    this.trims = this.trimsIn(own.hand);
    this.reserve = this.reserveIn(own.hand);
    const deck = own.deck.map((card) => this.added([card], this.paired));
    this.reservePerDraw = this.reserveIn(own.deck) / Math.max(1, deck.length);
    this.race = new Race({
      deck,
      discards: [...new Set([...deck, ...own.hand.map((card) => this.added([card]))])],
      trims: this.trims,
      trimPoints: own.counting.bonuses.reduce((all, { card, points }) => (card ? all : all + points), 1),
    });
  }

  after({ lose = [], gain = [], draws = 0, blind = NOTHING, turns = 0 }: Change): number {
    const { total, deck } = this.own;
    const paired = without(this.paired, lose);
    const reached = total - this.added(lose, paired) + this.added(gain, paired);
    const odds = draws > 0 ? together(this.oddsOfDrawing(draws, paired), blind) : blind;
    const trims = this.trims - this.trimsIn(lose) + this.trimsIn(gain);
    const worth = this.race.worth(reached, odds, Math.max(0, deck.length - draws), trims);
    const reserve = this.reserve - this.reserveIn(lose) + this.reserveIn(gain) + draws * this.reservePerDraw;
    return inTurns(worth) + reserve + turns;
  }

  /** A pass takes no further turn, so it is one up on the actions that it is compared with. */
  afterPassing(): number {
    return inTurns(showdownWorth(this.own.total)) + this.reserve + 1;
  }

  /** What these steps do to the hand, once `spent` has left it. */
  changeBy(forecasts: readonly Forecast[], spent: readonly Card[] = []): Required<Omit<Change, "gain">> {
    const { hand } = this.own;
    const change = { lose: spent, draws: 0, blind: NOTHING, turns: 0 };
    for (const {
      resets,
      draws = 0,
      losesBlind,
      loses,
      actions = 0,
      missesTurns = 0,
      mustPass,
      exchanges,
    } of forecasts) {
      if (resets) Object.assign(change, { lose: hand, draws: 2, blind: NOTHING });
      const left = without(hand, change.lose);
      if (loses) change.lose = [...change.lose, ...left.filter((card) => loses(this.catalogue, card))];
      if (losesBlind) change.blind = together(change.blind, negated(this.oddsOfPicking(left, losesBlind)));
      change.draws += draws;
      change.turns += actions - missesTurns - (mustPass ? POISON : 0) - (exchanges ? UNWANTED_HAND : 0);
    }
    return change;
  }

  afterSuffering(forecasts: readonly Forecast[]): number {
    return this.after(this.changeBy(forecasts));
  }

  oddsOfPicking(cards: readonly Card[], count: number, paired: readonly Card[] = []): Odds {
    const points = new Map([...new Set(cards)].map((card) => [card, this.added([card], paired)]));
    return oddsOfSum(
      cards.map((card) => points.get(card) ?? 0),
      count,
    );
  }

  /**
   * The cards worth swapping: of those with the same points, the `most` that are easiest to spare. Far above forty only
   * the highest points are looked at. This bounds the swaps of a huge hand.
   */
  spareCards(most: number): Card[] {
    const { catalogue } = this;
    const use = (card: Card): number => usefulnessOf(catalogue, card).inReserve + (catalogue.isNumber(card) ? 0 : 0.1);
    const kinds = new Map<number | Card, Card[]>();
    for (const card of catalogue.sorted(this.own.hand).sort((a, b) => use(a) - use(b))) {
      const kind = this.paired.includes(card) ? card : this.added([card]);
      kinds.set(kind, [...(kinds.get(kind) ?? []), card].slice(0, most));
    }
    const gain = (cards: Card[]): number => this.added(cards.slice(0, 1), without(this.paired, cards.slice(0, 1)));
    const highestFirst = [...kinds.values()].sort((a, b) => gain(b) - gain(a));
    return catalogue.sorted((this.own.total > FAR_ABOVE ? highestFirst.slice(0, 4) : highestFirst).flat());
  }

  /** What `cards` add to a hand that has these cards of a pair. */
  private added(cards: readonly Card[], paired: readonly Card[] = []): number {
    const { counting } = this.own;
    if (paired.length === 0) return totalOf(cards, counting);
    return totalOf([...paired, ...cards], counting) - totalOf(paired, counting);
  }

  private oddsOfDrawing(count: number, paired: readonly Card[]): Odds {
    // All that matters of a pair is which of its cards waits for the other.
    const key = `${count} ${Math.sign(2 * copiesIn(paired, this.own.counting.pair?.cards[0] ?? "") - paired.length)}`;
    const odds = this.drawOdds.get(key) ?? this.oddsOfPicking(this.own.deck, count, paired);
    this.drawOdds.set(key, odds);
    return odds;
  }

  private trimsIn(cards: readonly Card[]): number {
    const isTrim = (card: Card): boolean =>
      usefulnessOf(this.catalogue, card).trims &&
      !this.isOfPair(card) &&
      !this.own.counting.bonuses.some((bonus) => bonus.card === card);
    return cards.filter(isTrim).length;
  }

  private isOfPair(card: Card): boolean {
    return this.own.counting.pair?.cards.includes(card) ?? false;
  }

  /** With the deck used up, no better moment will come. */
  private reserveIn(cards: readonly Card[]): number {
    return this.own.deck.length === 0 ? 0 : sum(cards.map((card) => usefulnessOf(this.catalogue, card).inReserve));
  }
}
