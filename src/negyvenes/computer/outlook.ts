import { type Card, inCatalogueOrder, isNumber } from "../catalogue.ts";
import { selections } from "../legal-moves.ts";
import { totalOf } from "../total.ts";
import type { OwnView } from "../view.ts";
import { NOTHING, negated, type Odds, oddsOfSum } from "./odds.ts";
import { inTurns, Race, showdownWorth } from "./race.ts";

/** What it is worth, in turns, to keep a card for a better moment. */
const IN_RESERVE: Partial<Record<Card, number>> = {
  Halál: 3,
  Kaszás: 3,
  Méreg: 2,
  Harcos: 1,
  Zsoldos: 1,
  Tükör: 1,
  Élet: 0.5,
  Bolond: 0.5,
  Vadász: 0.5,
};

/** One-point cards that can be played without changing one's own hand otherwise, or hurting a teammate. */
const TRIMS: readonly Card[] = ["Dáma", "Király", "Halál", "Kaszás", "Börtön", "Méreg", "Bolond"];

const isRoyal = (card: Card): boolean => card === "Király" || card === "Dáma";
const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** A change to one's own hand. */
export interface Change {
  lose?: readonly Card[];
  gain?: readonly Card[];
  /** Cards from one's own deck. */
  draws?: number;
  /** Points that come or go with cards that are not known yet. */
  blind?: Odds;
}

/** `cards` less one copy of each of `gone`. */
export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  const rest = [...cards];
  for (const card of gone) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** Scores the hands that the player could end up with. A score is in turns: 0 is forty, and −3 is three turns off. */
export class Outlook {
  private readonly race: Race;
  private readonly trims: number;
  private readonly reserve: number;
  /** Under Pap, the cards whose points depend on each other. */
  private readonly royals: Card[];
  private readonly drawOdds = new Map<string, Odds>();

  constructor(private readonly own: OwnView) {
    this.royals = own.counting.pap ? own.hand.filter(isRoyal) : [];
    this.trims = this.trimsIn(own.hand);
    this.reserve = this.reserveIn(own.hand);
    const swaps = selections(this.spareCards(2), 2);
    const discards = (count: number): number[] => [
      ...new Set(swaps.filter(({ length }) => length === count).map((cards) => this.pointsOf(cards))),
    ];
    this.race = new Race({
      deck: own.deck.map((card) => this.pointsOf([card], this.royals)),
      discards: [discards(1), discards(2)],
      trims: this.trims,
      trimPoints: this.pointsOf(["1"]),
    });
  }

  after({ lose = [], gain = [], draws = 0, blind = NOTHING }: Change): number {
    const { total, deck } = this.own;
    const royals = without(this.royals, lose);
    const reached = total - this.pointsOf(lose, royals) + this.pointsOf(gain, royals);
    const odds = draws > 0 ? this.oddsOfDrawing(draws, royals) : blind;
    const trims = this.trims - this.trimsIn(lose) + this.trimsIn(gain);
    const worth = this.race.worth(reached, odds, Math.max(0, deck.length - draws), trims);
    return inTurns(worth) + this.reserve - this.reserveIn(lose) + this.reserveIn(gain);
  }

  /** A pass takes no further turn, so it is one up on the actions that it is compared with. */
  afterPassing(): number {
    return inTurns(showdownWorth(Math.min(this.own.total, 200))) + this.reserve + 1;
  }

  afterReset(): number {
    return this.after({ lose: this.own.hand, draws: 2 });
  }

  afterLosingBlind(count: number): number {
    return this.after({ blind: negated(this.oddsOfPicking(this.own.hand, count)) });
  }

  oddsOfPicking(cards: readonly Card[], count: number, royals: readonly Card[] = []): Odds {
    return oddsOfSum(
      cards.map((card) => this.pointsOf([card], royals)),
      count,
    );
  }

  /** Of the cards with the same points, the `most` that are easiest to spare. This bounds the swaps of a huge hand. */
  spareCards(most: number): Card[] {
    const use = (card: Card): number => (IN_RESERVE[card] ?? 0) + (isNumber(card) ? 0 : 0.1);
    const taken = new Map<number | Card, number>();
    const spare = inCatalogueOrder(this.own.hand)
      .sort((a, b) => use(a) - use(b))
      .filter((card) => {
        const kind = this.royals.includes(card) ? card : this.pointsOf([card]);
        const count = (taken.get(kind) ?? 0) + 1;
        taken.set(kind, count);
        return count <= most;
      });
    return inCatalogueOrder(spare);
  }

  /** What `cards` add to a hand that has these royals. */
  private pointsOf(cards: readonly Card[], royals: readonly Card[] = []): number {
    const { counting } = this.own;
    if (royals.length === 0) return totalOf(cards, counting);
    return totalOf([...royals, ...cards], counting) - totalOf(royals, counting);
  }

  private oddsOfDrawing(count: number, royals: readonly Card[]): Odds {
    const key = `${count} ${royals}`;
    const odds = this.drawOdds.get(key) ?? this.oddsOfPicking(this.own.deck, count, royals);
    this.drawOdds.set(key, odds);
    return odds;
  }

  private trimsIn(cards: readonly Card[]): number {
    return cards.filter((card) => TRIMS.includes(card) && !(this.own.counting.pap && isRoyal(card))).length;
  }

  /** With the deck used up, no better moment will come. */
  private reserveIn(cards: readonly Card[]): number {
    return this.own.deck.length === 0 ? 0 : sum(cards.map((card) => IN_RESERVE[card] ?? 0));
  }
}
