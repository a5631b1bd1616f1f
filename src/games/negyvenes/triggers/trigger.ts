import type { Seat } from "../../../engine/rules.ts";
import type { Position } from "../computer/position.ts";
import type { Play } from "../play.ts";
import type { QuestionKind } from "../questions.ts";
import type { Card, Rank } from "../ruleset.ts";
import type { Forecast } from "../steps/forecast.ts";

/** A player whose rank has been set off. */
export interface RankHolder {
  play: Play;
  seat: Seat;
  rank: Rank;
}

/** What the computer player has worked out about playing a card, in turns. */
export interface PlayEstimate {
  victims: Seat[];
  /** The score of coming away with so many blind picks of the victims' cards. */
  taking(count: number): number;
  setback: number;
}

/** A rank that stops an action to offer its owner a choice. It has one of the four hooks. */
export interface Trigger {
  asks: QuestionKind;
  /** A once-a-deal rank is spent by a reply, is not offered to a passed player, and its prompts can be switched off. */
  onceADeal?: boolean;
  /** True if the card stays on the pile. */
  leavesKnockedOut?(holder: RankHolder, card: Card): boolean;
  afterLook?(holder: RankHolder, targets: Seat[]): void;
  /** `held` are the cards that someone else holds aside, by victim. */
  duringSteal?(holder: RankHolder, thief: Seat, held: Map<Seat, Card[]>): void;
  afterAction?(holder: RankHolder): void;
  /** For the computer player: the score of playing this rank's card, and what the rank adds to that card's threat. */
  weigh?(position: Position, estimate: PlayEstimate): number;
  threat?: Forecast;
}

/** In turns: what a once-a-deal rank must gain, to be used up now. */
export const COST_OF_SPENDING_RANK = 0.75;
