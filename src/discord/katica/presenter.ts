import { legalReturns } from "../../games/katica/legal-moves.ts";
import type { KaticaTypes } from "../../games/katica/rules.ts";
import { seated } from "../../games/katica/view.ts";
import type { Presenter } from "../table/presenter.ts";
import { board } from "./board.ts";
import { hand } from "./hand.ts";
import { story } from "./story.ts";

export const katicaPresenter: Presenter<KaticaTypes> = {
  title: "katica.title",
  story,
  board,
  hand: (view, events, stage) => hand(seated(view), events, stage),
  // The default is listed too, or its bug could not be chosen by name.
  replies: (view, { t }) => legalReturns(seated(view)).map((move) => ({ label: t(`katica.bug.${move.bug}`), move })),
};
