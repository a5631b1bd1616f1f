import type { NegyvenesTypes } from "../../games/negyvenes/rules.ts";
import { asSeatView } from "../../games/negyvenes/view.ts";
import type { Presenter } from "../table/presenter.ts";
import { board } from "./board.ts";
import { replies } from "./choices.ts";
import { hand } from "./hand.ts";
import { open } from "./panels.ts";
import { story } from "./story.ts";

export const negyvenesPresenter: Presenter<NegyvenesTypes> = {
  title: "play.title",
  story,
  board,
  hand: (view, events, stage) => hand(asSeatView(view), events, stage),
  open: (view, opens, values, stage) => open(asSeatView(view), opens, values, stage),
  replies: (view, stage) => replies(asSeatView(view), stage),
};
