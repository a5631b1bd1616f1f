import { type Card, inCatalogueOrder, isNumber, pointsOf } from "../catalogue.ts";
import { copiesIn } from "../decks.ts";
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
  Dáma: 0.3,
  Király: 0.3,
};

/** One-point cards that can be played without changing one's own hand otherwise, or hurting a teammate. */
const TRIMS: readonly Card[] = ["Dáma", "Király", "Halál", "Kaszás", "Börtön", "Méreg", "Bolond"];

const FAR_ABOVE = 65;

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
  private readonly reservePerDraw: number;
  /** Under Pap, the cards whose points depend on each other. */
  private readonly royals: Card[];
  private readonly drawOdds = new Map<string, Odds>();

  constructor(private readonly own: OwnView) {
    this.royals = own.counting.pap ? own.hand.filter(isRoyal) : [];
    this.trims = this.trimsIn(own.hand);
    this.reserve = this.reserveIn(own.hand);
    const deck = own.deck.map((card) => this.added([card], this.royals));
    this.reservePerDraw = this.reserveIn(own.deck) / Math.max(1, deck.length);
    this.race = new Race({
      deck,
      discards: [...new Set([...deck, ...own.hand.map((card) => this.added([card]))])],
      trims: this.trims,
      trimPoints: this.added(["1"]),
    });
  }

  after({ lose = [], gain = [], draws = 0, blind = NOTHING }: Change): number {
    const { total, deck } = this.own;
    const royals = without(this.royals, lose);
    const reached = total - this.added(lose, royals) + this.added(gain, royals);
    const odds = draws > 0 ? this.oddsOfDrawing(draws, royals) : blind;
    const trims = this.trims - this.trimsIn(lose) + this.trimsIn(gain);
    const worth = this.race.worth(reached, odds, Math.max(0, deck.length - draws), trims);
    const reserve = this.reserve - this.reserveIn(lose) + this.reserveIn(gain) + draws * this.reservePerDraw;
    return inTurns(worth) + reserve;
  }

  /** A pass takes no further turn, so it is one up on the actions that it is compared with. */
  afterPassing(): number {
    return inTurns(showdownWorth(this.own.total)) + this.reserve + 1;
  }

  afterReset(): number {
    return this.after({ lose: this.own.hand, draws: 2 });
  }

  afterLosingBlind(count: number): number {
    return this.after({ blind: negated(this.oddsOfPicking(this.own.hand, count)) });
  }

  oddsOfPicking(cards: readonly Card[], count: number, royals: readonly Card[] = []): Odds {
    const points = new Map([...new Set(cards)].map((card) => [card, this.added([card], royals)]));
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
    const use = (card: Card): number => (IN_RESERVE[card] ?? 0) + (isNumber(card) ? 0 : 0.1);
    const kinds = new Map<number | Card, Card[]>();
    for (const card of inCatalogueOrder(this.own.hand).sort((a, b) => use(a) - use(b))) {
      const kind = this.royals.includes(card) ? card : pointsOf(card);
      kinds.set(kind, [...(kinds.get(kind) ?? []), card].slice(0, most));
    }
    const gain = (cards: Card[]): number => this.added(cards.slice(0, 1), without(this.royals, cards.slice(0, 1)));
    const highestFirst = [...kinds.values()].sort((a, b) => gain(b) - gain(a));
    return inCatalogueOrder((this.own.total > FAR_ABOVE ? highestFirst.slice(0, 4) : highestFirst).flat());
  }

  /** What `cards` add to a hand that has these royals. */
  private added(cards: readonly Card[], royals: readonly Card[] = []): number {
    const { counting } = this.own;
    if (royals.length === 0) return totalOf(cards, counting);
    return totalOf([...royals, ...cards], counting) - totalOf(royals, counting);
  }

  private oddsOfDrawing(count: number, royals: readonly Card[]): Odds {
    // All that matters of the royals is whether a Király or a Dáma waits for its other half.
    const key = `${count} ${Math.sign(2 * copiesIn(royals, "Király") - royals.length)}`;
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
