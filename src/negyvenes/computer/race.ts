import { at } from "../../game/rules.ts";
import { FORTY } from "../catalogue.ts";
import { type Odds, oddsOfSum } from "./odds.ts";

/** A forty that comes one turn later is worth this much less, because a rival may call first. */
const DISCOUNT = 0.85;
/** What a showdown is worth beside a forty, and how that falls with each point of distance. */
const SHOWDOWN = 0.15;
const SHOWDOWN_DECAY = 0.7;
/** Higher totals are not tabled: each further point costs a fixed part of a turn. */
const HIGHEST = 70;
const TURNS_PER_EXTRA_POINT = 0.15;

/** What a hand can do about its total. */
export interface Means {
  /** The points of each card left in the deck. */
  deck: readonly number[];
  /** What a swap of one card, and of two, can take off. */
  discards: readonly [readonly number[], readonly number[]];
  /** How many cards can be played just to be rid of them, and the points that go with each. */
  trims: number;
  trimPoints: number;
}

export const inTurns = (worth: number): number => Math.log(worth) / -Math.log(DISCOUNT);

/** At equal distances the lower total wins a showdown. */
export const showdownWorth = (total: number): number =>
  SHOWDOWN * SHOWDOWN_DECAY ** (Math.abs(total - FORTY) + (total > FORTY ? 0.5 : 0));

const TOTALS = Array.from({ length: HIGHEST + 1 }, (_, total) => total);
const AT_SHOWDOWN = TOTALS.map((total) => (total === FORTY ? 1 : showdownWorth(total)));

function lookUp(row: readonly number[], total: number): number {
  return row[total] ?? at(row, HIGHEST) * DISCOUNT ** ((total - HIGHEST) * TURNS_PER_EXTRA_POINT);
}

/**
 * The worth of every total, from 1 for forty down towards 0, for every number of cards left in the deck. It is worked
 * out backwards from the empty deck, as if the deck's mix and the hand's means stayed as they are.
 */
export class Race {
  private readonly rows: number[][] = [AT_SHOWDOWN];

  constructor(private readonly means: Means) {
    const [one, two] = [oddsOfSum(means.deck, 1), oddsOfSum(means.deck, 2)];
    const [singles, pairs] = means.discards;
    const trimmed = [this.withTrims(AT_SHOWDOWN)];
    for (let left = 1; left <= means.deck.length; left += 1) {
      const afterOne = afterDrawing(at(trimmed, left - 1), one);
      const afterTwo = left > 1 ? afterDrawing(at(trimmed, left - 2), two) : [];
      const row = AT_SHOWDOWN.map((standing, total) => {
        const best = Math.max(
          afterOne[total] ?? 0,
          bestSwap(afterOne, total, singles),
          bestSwap(afterTwo, total, pairs),
        );
        return Math.max(standing, DISCOUNT * best);
      });
      this.rows.push(row);
      trimmed.push(this.withTrims(row));
    }
  }

  /** The mean worth of `total` plus a sum with these odds. */
  worth(total: number, odds: Odds, cardsLeft: number, trims: number): number {
    const row = at(this.rows, cardsLeft);
    let mean = 0;
    for (const { sum, chance } of odds) {
      const reached = Math.max(0, total + sum);
      mean += chance * Math.max(lookUp(row, reached), this.byTrimming(reached, trims));
    }
    return mean;
  }

  private byTrimming(total: number, trims: number): number {
    const plays = (total - FORTY) / this.means.trimPoints;
    return plays > 0 && plays <= trims && Number.isInteger(plays) ? DISCOUNT ** plays : 0;
  }

  private withTrims(row: readonly number[]): number[] {
    return row.map((worth, total) => Math.max(worth, this.byTrimming(total, this.means.trims)));
  }
}

function afterDrawing(row: readonly number[], odds: Odds): number[] {
  return TOTALS.map((total) => {
    let mean = 0;
    for (const { sum, chance } of odds) mean += chance * (row[Math.min(total + sum, HIGHEST)] ?? 0);
    return mean;
  });
}

function bestSwap(afterDraw: readonly number[], total: number, discards: readonly number[]): number {
  let best = 0;
  for (const points of discards) if (points <= total) best = Math.max(best, afterDraw[total - points] ?? 0);
  return best;
}
