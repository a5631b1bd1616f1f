import type { Presenter } from "../../../discord/table/presenter.ts";
import { legalReturns } from "../legal-moves.ts";
import { inBoxOrder } from "../pieces.ts";
import type { KaticaTypes } from "../rules.ts";
import { board, meadow, result } from "./board.ts";
import { cardsLine, hand, laterPage } from "./hand.ts";
import { katicaHandPicture } from "./pictures/hand.ts";
import { meadowLegend } from "./pictures/legend.ts";
import { story } from "./story.ts";
import { MARKS, moveSigns } from "./wording.ts";

export const katicaPresenter: Presenter<KaticaTypes> = {
  title: "katica.title",
  aim: "katica.aim",
  result,
  cardsLine,
  cardsPicture: ({ own }) => katicaHandPicture({ cards: inBoxOrder(own.hand) }),
  story: (events, _, stage) => story(events, stage),
  board,
  hand,
  lessons: ({ own }, _, { t }) => new Map(own.hand.map((card) => [card, `${MARKS[card]} ${t(`katica.card.${card}`)}`])),
  open: (view, opens, _values, stage) => laterPage(view, opens, stage),
  hint(view, move, stage) {
    if (move.type === "deal" || move.type === "resign") return undefined;
    return {
      signs: moveSigns(view, move),
      picture: meadow(view, stage, view.own.hand),
      legend: meadowLegend(view, stage),
    };
  },
  // The default is listed too, or its bug could not be chosen by name.
  replies: (view, { t }) => legalReturns(view).map((move) => ({ label: t(`katica.bug.${move.bug}`), move })),
};
