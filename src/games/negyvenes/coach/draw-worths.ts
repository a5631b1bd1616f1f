import { at, countTo } from "../../../lib/lists.ts";
import type { Race } from "../computer/race.ts";
import { DECK_SIZE } from "../ruleset.ts";

/** Points and totals are used as indices. Beyond these bounds they count as the bound, which is as hopeless. */
const [MOST_POINTS, HIGHEST_KEPT] = [50, 130];
const TOTALS = HIGHEST_KEPT + 2 * MOST_POINTS + 1;

const within = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** What a total is worth once up to two cards of a deck have come. Play-outs ask millions of times, so its arrays are reused. */
export class DrawWorths {
  /** By the cards left and the total. */
  private readonly rows: Float64Array[];
  /** By the number of cards drawn: in how many ways they make each sum. */
  private readonly ones = new Float64Array(MOST_POINTS + 1);
  private readonly twos = new Float64Array(2 * MOST_POINTS + 1);
  /** By the number of cards drawn and the total kept; 0 until it is asked for. */
  private readonly known = new Float64Array(3 * (HIGHEST_KEPT + 1));
  private size = 0;
  private highest = 0;

  constructor(race: Race) {
    this.rows = countTo(DECK_SIZE).map((left) =>
      new Float64Array(TOTALS).map((_, total) => race.worthAt(total, left, 0)),
    );
  }

  /** Starts over, with a deck whose cards have these points. */
  count(deck: readonly number[]): void {
    const { ones, twos } = this;
    for (const array of [ones, twos, this.known]) array.fill(0);
    this.size = deck.length;
    this.highest = 0;
    for (const given of deck) {
      const points = within(given, MOST_POINTS);
      ones[points] = (ones[points] ?? 0) + 1;
      this.highest = Math.max(this.highest, points);
    }
    for (let one = 0; one <= this.highest; one += 1) {
      const copies = ones[one] ?? 0;
      if (copies === 0) continue;
      twos[2 * one] = (twos[2 * one] ?? 0) + (copies * (copies - 1)) / 2;
      for (let other = 0; other < one; other += 1)
        twos[one + other] = (twos[one + other] ?? 0) + copies * (ones[other] ?? 0);
    }
  }

  after(total: number, wanted: number): number {
    const [kept, draws] = [within(total, HIGHEST_KEPT), Math.min(wanted, this.size)];
    const key = draws * (HIGHEST_KEPT + 1) + kept;
    this.known[key] ||= this.workOut(kept, draws);
    return this.known[key];
  }

  private workOut(kept: number, draws: number): number {
    const row = at(this.rows, this.size - draws);
    if (draws === 0) return row[kept] ?? 0;
    const ways = draws === 1 ? this.ones : this.twos;
    let worth = 0;
    for (let sum = 0; sum <= draws * this.highest; sum += 1) worth += (ways[sum] ?? 0) * (row[kept + sum] ?? 0);
    return worth / (draws === 1 ? this.size : (this.size * (this.size - 1)) / 2);
  }
}
