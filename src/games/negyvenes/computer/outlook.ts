import { at, copiesIn, groupBy, sumOf } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import { without } from "../moves.ts";
import type { Card } from "../ruleset.ts";
import { type Forecast, TURNS_LOST_TO_POISON } from "../steps/forecast.ts";
import { totalOf } from "../total.ts";
import type { OwnView, SeatView } from "../view.ts";
import { type Drawn, type HandAfterTurn, Lookahead } from "./lookahead.ts";
import { NO_POINTS, negated, type Odds, oddsOfSum, together } from "./odds.ts";
import { inTurns, Race, type Stakes } from "./race.ts";

/** In turns: a hand that an opponent chose to hand over is taken to be this much worse. */
const UNWANTED_HAND = 3;
const FAR_ABOVE_FORTY = 65;

/** Keeps at most two of each value, since a third copy allows no new swap of one card or two. */
const twoOfEach = (values: readonly number[]): number[] =>
  values.toSorted((a, b) => a - b).filter((value, place, sorted) => sorted[place - 2] !== value);

export interface Usefulness {
  /** What the card is worth keeping for a better moment, in turns. */
  inReserve: number;
  /** A one-point card that can be played without changing one's own hand otherwise, or hurting a teammate. */
  trims: boolean;
}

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
  private readonly lookahead: Lookahead;
  private readonly trims: number;
  private readonly reserve: number;
  /** Where two cards count as a pair, the cards whose points depend on each other. */
  private readonly paired: Card[];
  private readonly drawOdds = new Map<string, Odds>();

  private readonly own: OwnView;
  private readonly catalogue: Catalogue;

  constructor(
    { own, catalogue }: SeatView,
    private readonly usefulnessOf: (catalogue: Catalogue, card: Card) => Usefulness,
    private readonly stakes: Stakes,
  ) {
    this.own = own;
    this.catalogue = catalogue;
    this.paired = own.hand.filter((card) => this.isOfPair(card));
    this.trims = this.trimsIn(own.hand);
    this.reserve = this.reserveIn(own.hand);
    const deck = own.deck.map((card) => this.added([card], this.paired));
    const trimPoints = own.counting.bonuses.reduce((all, { card, points }) => (card ? all : all + points), 1);
    const discards = [...new Set([...deck, ...own.hand.map((card) => this.added([card]))])];
    this.race = new Race({ deck, discards, trims: this.trims, trimPoints }, stakes);
    const tokens = own.deck.map((card, place) => ({ points: at(deck, place), trims: this.trimsIn([card]) > 0 }));
    this.lookahead = new Lookahead(this.race, tokens, trimPoints);
  }

  after(change: Change): number {
    const { lose = [], gain = [], draws = 0, blind = NO_POINTS, turns = 0 } = change;
    const start = this.before(change);
    const held = without([...this.own.hand, ...gain], lose).filter((card) => this.trimsIn([card]) === 0);
    const spares = twoOfEach(held.map((card) => this.added([card])));
    let worth = 0;
    for (const { drawn, sum: drawnPoints, chance } of this.draws(draws, without(this.paired, lose))) {
      let { trims } = start;
      const kept = spares.slice();
      for (const token of drawn)
        if (token.trims) trims += 1;
        else kept.push(token.points);
      for (const { sum: points, chance: blindChance } of blind) {
        const total = Math.max(0, start.total + drawnPoints + points);
        worth +=
          chance *
          blindChance *
          this.lookahead.worth({ total, spares: kept, trims, drawn, cardsLeft: start.cardsLeft });
      }
    }
    const reserve = this.reserve - this.reserveIn(lose) + this.reserveIn(gain);
    return inTurns(worth) + reserve + turns;
  }

  /** A rough score that is much quicker than `after`, for dropping the hopeless swaps. */
  roughlyAfter(change: Pick<Change, "lose" | "draws">): number {
    const { lose = [], draws = 0 } = change;
    const { total, trims, cardsLeft } = this.before(change);
    const odds = this.oddsOfDrawing(draws, without(this.paired, lose));
    return inTurns(this.race.worth(total, odds, cardsLeft, trims)) - this.reserveIn(lose);
  }

  /** The certain part of a change. */
  private before({ lose = [], gain = [], draws = 0 }: Change): Pick<HandAfterTurn, "total" | "trims" | "cardsLeft"> {
    const paired = without(this.paired, lose);
    return {
      total: this.own.total - this.added(lose, paired) + this.added(gain, paired),
      trims: this.trims - this.trimsIn(lose) + this.trimsIn(gain),
      cardsLeft: Math.max(0, this.own.deck.length - draws),
    };
  }

  /** Every way in which so many cards can come. Of more than two, or around a pair, only the sum is followed. */
  private draws(count: number, paired: readonly Card[]): Drawn[] {
    const isFollowed = count <= Math.min(2, this.own.deck.length) && paired.length === this.paired.length;
    return isFollowed
      ? at(this.lookahead.ways, count)
      : this.oddsOfDrawing(count, paired).map((odds) => ({ ...odds, drawn: [] }));
  }

  /** The score of passing. A pass takes no further turn, so it is one turn up on the other actions. */
  afterPassing(): number {
    return inTurns(this.stakes.showdown(this.own.total) / this.stakes.discount) + this.reserve;
  }

  /** What these steps do to the hand, once `spent` has left it. */
  changeBy(forecasts: readonly Forecast[], spent: readonly Card[] = []): Required<Omit<Change, "gain">> {
    const { hand } = this.own;
    const change = { lose: spent, draws: 0, blind: NO_POINTS, turns: 0 };
    for (const forecast of forecasts) {
      const { resets, draws = 0, losesBlind, loses, actions = 0, missesTurns = 0, mustPass, exchanges } = forecast;
      if (resets) Object.assign(change, { lose: hand, draws: 2, blind: NO_POINTS });
      const left = without(hand, change.lose);
      if (loses) change.lose = [...change.lose, ...left.filter((card) => loses(this.catalogue, card))];
      if (losesBlind) change.blind = together(change.blind, negated(this.oddsOfPicking(left, losesBlind)));
      change.draws += draws;
      change.turns += actions - missesTurns - (mustPass ? TURNS_LOST_TO_POISON : 0) - (exchanges ? UNWANTED_HAND : 0);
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
    const use = (card: Card): number =>
      this.usefulnessOf(catalogue, card).inReserve + (catalogue.isNumber(card) ? 0 : 0.1);
    const easiestFirst = catalogue.sorted(this.own.hand).sort((a, b) => use(a) - use(b));
    const kinds = groupBy(easiestFirst, (card) => (this.paired.includes(card) ? card : this.added([card])));
    const gain = (cards: Card[]): number => this.added(cards.slice(0, 1), without(this.paired, cards.slice(0, 1)));
    const highestFirst = [...kinds.values()].map((cards) => cards.slice(0, most)).sort((a, b) => gain(b) - gain(a));
    return catalogue.sorted((this.own.total > FAR_ABOVE_FORTY ? highestFirst.slice(0, 4) : highestFirst).flat());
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
      this.usefulnessOf(this.catalogue, card).trims &&
      !this.isOfPair(card) &&
      !this.own.counting.bonuses.some((bonus) => bonus.card === card);
    return cards.filter(isTrim).length;
  }

  private isOfPair(card: Card): boolean {
    return this.own.counting.pair?.cards.includes(card) ?? false;
  }

  /** What these cards are worth keeping for a better moment: nothing, once the deck is used up. */
  reserveIn(cards: readonly Card[]): number {
    return this.own.deck.length === 0
      ? 0
      : sumOf(cards.map((card) => this.usefulnessOf(this.catalogue, card).inReserve));
  }
}
