import { FORTY } from "../ruleset.ts";
import { type Odds, oddsOfSum } from "./odds.ts";
import type { Race } from "./race.ts";

/** A card as the race for forty sees it. */
export interface RaceCard {
  points: number;
  /** Whether the card can be played just to be rid of its points. */
  trims: boolean;
}

export interface Drawn {
  drawn: readonly RaceCard[];
  sum: number;
  chance: number;
}

/** A hand after this turn. */
export interface HandAfterTurn {
  total: number;
  /** The points of the cards that a swap could take off. Cards that trim are left out, to be played instead. */
  spares: readonly number[];
  trims: number;
  /** The cards that are known to have left the deck on the way. */
  drawn: readonly RaceCard[];
  cardsLeft: number;
}

/** Plays the next turn with the very cards that a hand and its deck will have. `Race` only knows their mix. */
export class Lookahead {
  /** The ways to draw no card, one and two. */
  readonly ways: Drawn[][];
  private readonly kinds: (RaceCard & { copies: number })[] = [];
  private readonly pairOdds: Odds;
  private readonly ones = new Map<number, number>();
  private readonly twos = new Map<number, number>();

  constructor(
    private readonly race: Race,
    private readonly deck: readonly RaceCard[],
    private readonly trimPoints: number,
  ) {
    for (const token of deck.toSorted((a, b) => a.points - b.points || Number(a.trims) - Number(b.trims))) {
      const last = this.kinds.at(-1);
      if (last?.points === token.points && last.trims === token.trims) last.copies += 1;
      else this.kinds.push({ ...token, copies: 1 });
    }
    const size = deck.length;
    const pairs: Drawn[] = [];
    for (const [place, one] of this.kinds.entries())
      for (const other of this.kinds.slice(place)) {
        const ways = one === other ? one.copies * (one.copies - 1) : 2 * one.copies * other.copies;
        if (ways > 0)
          pairs.push({ drawn: [one, other], sum: one.points + other.points, chance: ways / size / (size - 1) });
      }
    const singles = this.kinds.map((kind) => ({ drawn: [kind], sum: kind.points, chance: kind.copies / size }));
    this.ways = [[{ drawn: [], sum: 0, chance: 1 }], singles, pairs];
    this.pairOdds = oddsOfSum(
      deck.map(({ points }) => points),
      2,
    );
  }

  /** The best of calling, passing, trimming, drawing, and swapping one card or two. */
  worth(hand: HandAfterTurn): number {
    const { total, spares, trims, cardsLeft } = hand;
    if (total === FORTY) return 1;
    let best = trims > 0 ? this.race.worthAt(total - this.trimPoints, cardsLeft, trims - 1) : 0;
    if (cardsLeft > 0) best = Math.max(best, this.afterOne(total, hand));
    for (let first = 0; first < spares.length && cardsLeft > 0; first += 1) {
      const left = total - (spares[first] ?? 0);
      best = Math.max(best, this.afterOne(left, hand));
      for (let second = 0; second < first && cardsLeft > 1; second += 1)
        best = Math.max(best, this.afterTwo(left - (spares[second] ?? 0), hand));
    }
    const { discount, showdown } = this.race.stakes;
    return Math.max(discount * best, showdown(total));
  }

  private afterOne(total: number, { trims, drawn, cardsLeft }: HandAfterTurn): number {
    const key = keyOf(total, trims, cardsLeft);
    let sum = this.ones.get(key);
    if (sum === undefined) {
      sum = 0;
      for (const kind of this.kinds) sum += kind.copies * this.withCard(total, kind, trims, cardsLeft);
      this.ones.set(key, sum);
    }
    for (const token of drawn) sum -= this.withCard(total, token, trims, cardsLeft);
    return sum / (this.deck.length - drawn.length);
  }

  private withCard(total: number, card: RaceCard, trims: number, cardsLeft: number): number {
    return this.race.worthAt(total + card.points, cardsLeft - 1, trims + Number(card.trims));
  }

  /** The worth after drawing two cards. It ignores this turn's draws, which hardly change the odds of their sum. */
  private afterTwo(total: number, { trims, cardsLeft }: HandAfterTurn): number {
    const key = keyOf(total, trims, cardsLeft);
    let worth = this.twos.get(key);
    if (worth === undefined) {
      worth = this.race.worth(total, this.pairOdds, cardsLeft - 2, trims);
      this.twos.set(key, worth);
    }
    return worth;
  }
}

const keyOf = (total: number, trims: number, cardsLeft: number): number => (total * 256 + trims) * 32 + cardsLeft;
