import { at } from "../../../lib/lists.ts";
import { FORTY } from "../ruleset.ts";
import { type Odds, oddsOfSum } from "./odds.ts";

/** A forty that comes one turn later is worth this much less, because a rival may call first. */
const DISCOUNT = 0.85;
const LOSS_PER_TURN = -Math.log(DISCOUNT);
/** What a showdown is worth beside a forty, and how that falls with each point of distance. */
const SHOWDOWN = 0.15;
const SHOWDOWN_DECAY = 0.7;
/** The highest total that is tabled. Each point above it costs a fixed part of a turn. */
const HIGHEST_TOTAL = 70;
const TURNS_PER_EXTRA_POINT = 0.15;

/** Decks are tabled up to this many cards, since more hardly change what a total is worth. */
const MOST_TURNS = 14;

/** What a hand can do about its total. */
export interface HandOptions {
  /** The points of each card left in the deck. */
  deck: readonly number[];
  /** What a later swap of one card could take off. */
  discards: readonly number[];
  /** How many cards can be played just to be rid of them, and the points that go with each. */
  trims: number;
  trimPoints: number;
}

export const inTurns = (worth: number): number => Math.log(worth) / LOSS_PER_TURN;

/** At equal distances the lower total wins a showdown. */
const showdownWorth = (total: number): number =>
  SHOWDOWN * SHOWDOWN_DECAY ** (Math.abs(total - FORTY) + (total > FORTY ? 0.5 : 0));

/** What time and a showdown are worth, beside a forty in hand. */
export interface Stakes {
  /** What is left of a forty's worth when it comes one turn later. */
  discount: number;
  showdown(total: number): number;
}

/** The stakes while a rival can still call. */
export const OPEN_RACE: Stakes = { discount: DISCOUNT, showdown: showdownWorth };

/** A worth for each total. */
type Row = Float64Array;

function lookUp(row: Row, total: number): number {
  const worth = row[Math.min(total, HIGHEST_TOTAL)] ?? 0;
  return total <= HIGHEST_TOTAL
    ? worth
    : worth * Math.exp((HIGHEST_TOTAL - total) * TURNS_PER_EXTRA_POINT * LOSS_PER_TURN);
}

/**
 * The worth of every total, from 1 for forty down towards 0, for every number of cards left in the deck. It is worked
 * out backwards from the empty deck, as if the deck's mix and the hand's means stayed as they are.
 */
export class Race {
  private readonly rows: Row[];

  constructor(
    private readonly means: HandOptions,
    readonly stakes: Stakes,
  ) {
    const atShowdown = new Float64Array(HIGHEST_TOTAL + 1).map((_, total) =>
      total === FORTY ? 1 : stakes.showdown(total),
    );
    this.rows = [atShowdown];
    const draw = oddsOfSum(means.deck, 1);
    for (let left = 1; left <= Math.min(means.deck.length, MOST_TURNS); left += 1) {
      const afterDraw = afterDrawing(this.withTrims(at(this.rows, left - 1)), draw);
      this.rows.push(bestOfTurn(atShowdown, afterDraw, means.discards, stakes.discount));
    }
  }

  /** The mean worth of `total` plus a sum with these odds. */
  worth(total: number, odds: Odds, cardsLeft: number, trims: number): number {
    let mean = 0;
    for (const { sum, chance } of odds) mean += chance * this.worthAt(total + sum, cardsLeft, trims);
    return mean;
  }

  worthAt(total: number, cardsLeft: number, trims: number): number {
    const worth = lookUp(at(this.rows, Math.min(cardsLeft, MOST_TURNS)), Math.max(0, total));
    return total > FORTY && trims > 0 ? Math.max(worth, this.byTrimming(total, trims)) : worth;
  }

  private byTrimming(total: number, trims: number): number {
    const plays = (total - FORTY) / this.means.trimPoints;
    return plays > 0 && plays <= trims && Number.isInteger(plays) ? this.stakes.discount ** plays : 0;
  }

  private withTrims(row: Row): Row {
    const { trims, trimPoints } = this.means;
    const better = row.slice();
    for (let total = FORTY + 1; total <= Math.min(HIGHEST_TOTAL, FORTY + trims * trimPoints); total += 1) {
      better[total] = Math.max(lookUp(row, total), this.byTrimming(total, trims));
    }
    return better;
  }
}

function afterDrawing(row: Row, odds: Odds): Row {
  const means = new Float64Array(row.length);
  for (const { sum, chance } of odds) {
    for (let total = 0; total <= HIGHEST_TOTAL; total += 1) {
      means[total] = (means[total] ?? 0) + chance * (row[Math.max(0, Math.min(total + sum, HIGHEST_TOTAL))] ?? 0);
    }
  }
  return means;
}

/** The best of passing, drawing, and swapping one card. A draw is a swap that takes off nothing. */
function bestOfTurn(atShowdown: Row, afterDraw: Row, discards: readonly number[], discount: number): Row {
  const best = atShowdown.slice();
  for (const points of [0, ...discards]) {
    for (let total = Math.max(0, points); total <= HIGHEST_TOTAL; total += 1) {
      const worth = discount * (afterDraw[total - points] ?? 0);
      if (worth > (best[total] ?? 0)) best[total] = worth;
    }
  }
  return best;
}
