import type { Presenter } from "../../../discord/table/presenter.ts";
import type { NegyvenesTypes } from "../rules.ts";
import { board } from "./board.ts";
import { houseRuleLines } from "./card-text.ts";
import { replies } from "./choices.ts";
import { lessons } from "./coaching.ts";
import { cardsPicture, hand, handLine } from "./hand.ts";
import { open } from "./panels.ts";
import { warmUp } from "./pictures/warm-up.ts";
import { result } from "./result.ts";
import { story } from "./story.ts";

export const negyvenesPresenter: Presenter<NegyvenesTypes> = {
  title: "play.title",
  aim: "play.aim",
  warmUp,
  result,
  cardsLine: handLine,
  cardsPicture,
  houseRules: houseRuleLines,
  story,
  board,
  hand,
  lessons,
  open,
  replies,
};
