import { at, sumOf } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import { mostCopies } from "../decks.ts";
import { without } from "../moves.ts";
import type { Card } from "../ruleset.ts";
import { type Counting, totalOf } from "../total.ts";
import type { Odds } from "./odds.ts";

/** How well a total still fits the way a hand was played, if the guess had ruled it out before it knew the cards. */
const LEAST_FIT = 0.01;

/** The chance of each sum, by index. */
type Chances = number[];

function withOneMore(sums: Chances, points: readonly number[]): Chances {
  const next: Chances = new Array<number>(sums.length + Math.max(...points)).fill(0);
  const copies = new Uint16Array(next.length);
  for (const added of points) copies[added] = (copies[added] ?? 0) + 1;
  for (let added = 0; added < copies.length; added += 1) {
    const chance = (copies[added] ?? 0) / points.length;
    for (let sum = 0; chance > 0 && sum < sums.length; sum += 1)
      next[sum + added] = (next[sum + added] ?? 0) + (sums[sum] ?? 0) * chance;
  }
  return next;
}

const blindSums = new WeakMap<Catalogue, Chances[]>();

/** The chance of each sum of `count` cards that nothing is known of. */
function blindSumOf(catalogue: Catalogue, count: number): Chances {
  const known = blindSums.get(catalogue) ?? [[1]];
  blindSums.set(catalogue, known);
  while (known.length <= count)
    known.push(withOneMore(at(known, known.length - 1), pointsOf(catalogue, catalogue.baseDeck)));
  return at(known, count);
}

const pointsOf = (catalogue: Catalogue, cards: readonly Card[]): number[] =>
  cards.map((card) => catalogue.card(card).points);

/** Each card as often as one deck may have it. */
export const allowedCards = (catalogue: Catalogue): Card[] =>
  catalogue.cards.flatMap((card) =>
    catalogue.card(card).retired ? [] : Array<Card>(mostCopies(catalogue, card)).fill(card),
  );

/** What can be told of another player's hand: some cards for certain, and how much the rest are likely to add up to. */
export class HandGuess {
  known: Card[] = [];
  unknown = 0;
  private sums: Chances = [1];
  private gone: Card[] = [];
  /** Cards that came from a pile or a steal, and so say nothing of their deck. */
  private received: Card[] = [];
  /** How many cards came from other hands without the viewer's knowing which. */
  private strangers = 0;

  constructor(
    private readonly catalogue: Catalogue,
    readonly counting: Counting,
  ) {}

  get size(): number {
    return this.known.length + this.unknown;
  }

  /** What an unknown card may be, if they brought the base deck. */
  get unseen(): readonly Card[] {
    const left = without(this.catalogue.baseDeck, this.seenFromDeck);
    return left.length > 0 ? left : this.catalogue.baseDeck;
  }

  /** The cards that are known to have left their deck. */
  get seenFromDeck(): readonly Card[] {
    return without([...this.gone, ...this.known], this.received);
  }

  get totals(): Odds {
    const certain = this.certainPoints();
    return this.sums.map((chance, sum) => ({ sum: certain + sum, chance }));
  }

  /** The most that the unknown cards can be picked from, if their deck was made of these cards. */
  poolFrom(deck: readonly Card[]): Card[] {
    const anything = Array.from({ length: Math.min(this.strangers, this.size) }, () => this.catalogue.cards).flat();
    return [...without([...deck, ...this.received], [...this.gone, ...this.known]), ...anything];
  }

  /** The guess if the known cards are these, and how well that fits the way the hand was played. */
  given(known: readonly Card[]): { guess: HandGuess; fit: number } {
    if (known.length === this.known.length && without(known, this.known).length === 0) return { guess: this, fit: 1 };
    const guess = new HandGuess(this.catalogue, this.counting);
    [guess.gone, guess.received, guess.strangers] = [this.gone, this.received, this.strangers];
    guess.become(known, this.size - known.length);
    const [blind, shift] = [blindSumOf(this.catalogue, this.unknown), guess.certainPoints() - this.certainPoints()];
    const fitOf = (sum: number): number => Math.max(LEAST_FIT, (this.sums[sum] ?? 1) / (blind[sum] || 1));
    const weights = guess.sums.map((chance, sum) => chance * fitOf(sum + shift));
    guess.settleOn(weights);
    return { guess, fit: sumOf(weights) };
  }

  become(known: readonly Card[], unknown = 0): void {
    this.known = [...known];
    this.unknown = unknown;
    this.sums = blindSumOf(this.catalogue, unknown);
  }

  exchangeWith(other: HandGuess): void {
    [this.known, other.known] = [other.known, this.known];
    [this.unknown, other.unknown] = [other.unknown, this.unknown];
    [this.sums, other.sums] = [other.sums, this.sums];
    for (const hand of [this, other]) hand.strangers += hand.size;
  }

  /** `count` cards come from a pile or another hand, of which these are known. */
  receive(cards: readonly Card[], count = cards.length): void {
    this.known.push(...cards);
    this.received.push(...cards);
    this.strangers += count - cards.length;
    if (count > cards.length) this.gainUnknown(count - cards.length);
  }

  gainUnknown(count: number): void {
    const points = pointsOf(this.catalogue, this.unseen);
    for (let gained = 0; gained < count; gained += 1) this.sums = withOneMore(this.sums, points);
    this.unknown += count;
  }

  lose(cards: readonly Card[]): void {
    for (const card of cards) {
      this.gone.push(card);
      if (this.known.includes(card)) this.known = without(this.known, [card]);
      else if (this.unknown === 0) this.become([], Math.max(0, this.size - 1));
      else this.loseUnknown(this.catalogue.card(card).points);
    }
  }

  /** Bayes' rule: `likelihood` says how well each total explains what they have just done. */
  weigh(likelihood: (total: number) => number): void {
    const certain = this.certainPoints();
    this.settleOn(this.sums.map((chance, sum) => chance * likelihood(certain + sum)));
  }

  /** Takes a card of these points out of the unknown ones, and keeps what had been learnt of their sum. */
  private loseUnknown(points: number): void {
    const before = blindSumOf(this.catalogue, this.unknown);
    this.unknown -= 1;
    const learnt = (sum: number): number => (this.sums[sum] ?? 0) / (before[sum] || 1);
    this.settleOn(blindSumOf(this.catalogue, this.unknown).map((chance, sum) => chance * learnt(sum + points)));
  }

  /** A special card can make every sum impossible, and then nothing is known. */
  private settleOn(weights: number[]): void {
    const all = sumOf(weights);
    this.sums = all > 0 ? weights.map((weight) => weight / all) : blindSumOf(this.catalogue, this.unknown);
  }

  private certainPoints(): number {
    const perCard = this.counting.bonuses.reduce((all, { card, points }) => (card ? all : all + points), 0);
    return totalOf(this.known, this.counting) + perCard * this.unknown;
  }
}
