import { lines, small } from "../../../discord/messages/markdown.ts";
import type { HandPanel, Panel, Stage } from "../../../discord/table/presenter.ts";
import { at } from "../../../lib/lists.ts";
import type { Event } from "../events.ts";
import type { Move } from "../moves.ts";
import { inBoxOrder } from "../pieces.ts";
import type { SeatView } from "../view.ts";
import { meadow, returnButtons, standings } from "./board.ts";
import { movePages } from "./move-buttons.ts";
import { katicaHandPicture } from "./pictures/hand.ts";
import { meadowLegend } from "./pictures/legend.ts";
import { cardText } from "./wording.ts";

/** More moves of a full hand. A button that names no page opens the last. */
export function laterPage(view: SeatView, opens: string, stage: Stage): Panel<Move> {
  const pages = movePages(view);
  return {
    text: lines(cardsLine(view, stage), meadowLegend(view, stage)),
    rows: pages[Number(opens)] ?? at(pages, pages.length - 1),
    picture: meadow(view, stage, view.own.hand),
  };
}

export function cardsLine({ own }: SeatView, { t }: Stage): string {
  const cards = inBoxOrder(own.hand).map((card) => t(`katica.name.${card}`));
  return small(t("katica.hand.cards", { cards: cards.join(", ") || "–" }));
}

function prompt(view: SeatView, stage: Stage): Panel<Move> {
  const { t, name } = stage;
  const { asked, turn, own } = view;
  if (stage.isPaused) return { text: "", rows: [] };
  if (asked === own.seat) return { text: t("katica.hand.asked"), rows: [returnButtons(view, asked, stage)] };
  if (asked !== null) return { text: t("katica.hand.otherAsked", { name: name(asked) }), rows: [] };
  if (turn !== own.seat) return { text: t("katica.objection.notYourTurn", { name: name(turn) }), rows: [] };
  return { text: t("katica.hand.yourTurn"), rows: at(movePages(view), 0) };
}

export function hand(view: SeatView, events: Event[], stage: Stage): HandPanel<Move> {
  const { t } = stage;
  const withMeadow = meadow(view, stage, view.own.hand);
  const inDm = { table: standings(view, stage), picture: withMeadow };
  if (at(view.players, view.own.seat).resigned) return { text: t("table.done.resigned"), rows: [], inDm };
  const drawn = events.findLast((event) => event.type === "drew");
  const { text, rows } = prompt(view, stage);
  // A choice needs the meadow in view, and the board's is a screen away.
  const isChoosing = rows.length > 0;
  return {
    text: lines(
      cardsLine(view, stage),
      drawn && !isChoosing && small(t("katica.hand.drew", { card: cardText(t, drawn.card) })),
      text || undefined,
      isChoosing && meadowLegend(view, stage),
    ),
    rows,
    picture: isChoosing ? withMeadow : katicaHandPicture({ cards: inBoxOrder(view.own.hand) }),
    inDm,
  };
}
