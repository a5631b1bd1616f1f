import { at } from "../../engine/rules.ts";
import { type CardMove, cutOf, type Return, type Trade } from "../../games/katica/moves.ts";
import type { Card } from "../../games/katica/pieces.ts";
import type { TableView } from "../../games/katica/view.ts";
import type { Translate } from "../../text/translate.ts";
import type { Stage } from "../table/presenter.ts";

/** As many bugs or tufts as the card's picture has, for those who cannot read yet. */
export const MARKS: Record<Card, string> = {
  "egy bogár": "🐞",
  "három bogár": "🐞🐞🐞",
  "egy fűcsomó": "🌱",
  "két fűcsomó": "🌱🌱",
  olló: "✂️",
  nagyító: "🔍",
};

/** The meadow numbers the first three bugs too. */
const PLACES = ["1️⃣", "2️⃣", "3️⃣"];

function tradeText(t: Translate, { from, to }: Trade): string {
  const grown = t(`katica.tuft.${to}`);
  return from === 0 ? t("katica.move.newTuft", { tuft: grown }) : `${t(`katica.tuft.${from}`)} → ${grown}`;
}

export function tradesText(t: Translate, trades: readonly Trade[]): string {
  const texts = trades.map((trade) => tradeText(t, trade));
  return texts.length === 2 && texts[0] === texts[1] ? `2 × ${texts[0]}` : texts.join(" + ");
}

/** What a move does, short enough for a button. */
export function moveLabel(view: TableView, move: CardMove | Return, { t, names }: Stage): string {
  switch (move.type) {
    case "take": {
      const bug = t(`katica.bug.${at(view.row, move.place - 1)}`);
      return `${move.card === "három bogár" ? at(PLACES, move.place - 1) : MARKS[move.card]} ${bug}`;
    }
    case "grow":
      return `${MARKS[move.card]} ${tradesText(t, move.trades)}`;
    case "cut":
      return `${MARKS[move.card]} ${names[move.target]}: ${tradesText(t, [cutOf(move.tuft)])}`;
    case "discard":
      return t("katica.move.discard", { card: move.card });
    case "return":
      return `↩️ ${t(`katica.bug.${move.bug}`)}`;
  }
}
