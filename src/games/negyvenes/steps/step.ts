import type { Seat } from "../../../engine/rules.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Play } from "../play.ts";
import type { QuestionKind } from "../questions.ts";
import type { Card, Rank } from "../ruleset.ts";

/** An effect being applied by one player. */
export interface Use {
  play: Play;
  seat: Seat;
  source: Card | Rank;
}

/** What a step is likely to do to one player that it acts on, in the terms that the computer player weighs. */
export interface Forecast {
  resets?: boolean;
  draws?: number;
  losesBlind?: number;
  loses?(catalogue: Catalogue, card: Card): boolean;
  actions?: number;
  missesTurns?: number;
  mustPass?: boolean;
  exchanges?: boolean;
  /** How many of the lost cards its user may come away with, out of so many victims. */
  loot?(victims: number): number[];
}

/** One thing that effects are made of. Its wording is `cards.step.` and its name. */
export interface Step {
  /** `seats` are in seat order after the user. */
  apply(use: Use, seats: Seat[], count: number): void;
  forecast(count: number): Forecast;
  /** In turns: what it is worth to keep for a better moment. */
  inReserve?(count: number): number;
  asks?: QuestionKind;
}

export const eachOf =
  (apply: (play: Play, seat: Seat, count: number) => void): Step["apply"] =>
  ({ play }, seats, count) => {
    for (const seat of seats) apply(play, seat, count);
  };
