import type { NegyvenesTypes } from "../../games/negyvenes/rules.ts";
import type { Presenter } from "../table/presenter.ts";
import { board } from "./board.ts";
import { houseRuleLines } from "./card-text.ts";
import { replies } from "./choices.ts";
import { hand } from "./hand.ts";
import { open } from "./panels.ts";
import { story } from "./story.ts";

export const negyvenesPresenter: Presenter<NegyvenesTypes> = {
  title: "play.title",
  houseRules: houseRuleLines,
  story,
  board,
  hand,
  open,
  replies,
};
