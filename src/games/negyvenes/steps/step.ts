import type { Seat } from "../../../engine/rules.ts";
import type { Play } from "../play.ts";
import type { QuestionKind } from "../questions.ts";
import type { Card, Rank } from "../ruleset.ts";
import type { Forecast } from "./forecast.ts";

/** An effect being applied by one player. */
export interface EffectUse {
  play: Play;
  seat: Seat;
  source: Card | Rank;
}

/** One thing that effects are made of. Its wording is `cards.step.` and its name. */
export interface Step {
  /** `seats` are in seat order after the user. */
  apply(use: EffectUse, seats: Seat[], count: number): void;
  forecast(count: number): Forecast;
  /** What a card with this step is worth keeping for a better moment, in turns. */
  inReserve?(count: number): number;
  asks?: QuestionKind;
}

export const forEachSeat =
  (apply: (play: Play, seat: Seat, count: number) => void): Step["apply"] =>
  ({ play }, seats, count) => {
    for (const seat of seats) apply(play, seat, count);
  };
