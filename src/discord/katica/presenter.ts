import { legalReturns } from "../../games/katica/legal-moves.ts";
import type { KaticaTypes } from "../../games/katica/rules.ts";
import type { Presenter } from "../table/presenter.ts";
import { board, result } from "./board.ts";
import { cardsLine, hand, restPanel } from "./hand.ts";
import { story } from "./story.ts";

export const katicaPresenter: Presenter<KaticaTypes> = {
  title: "katica.title",
  aim: "katica.aim",
  result,
  cardsLine,
  story: (events, _, stage) => story(events, stage),
  board,
  hand,
  open: (view, _opens, _values, stage) => restPanel(view, stage),
  // The default is listed too, or its bug could not be chosen by name.
  replies: (view, { t }) => legalReturns(view).map((move) => ({ label: t(`katica.bug.${move.bug}`), move })),
};
