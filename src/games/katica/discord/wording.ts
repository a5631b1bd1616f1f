import { MARKS_BY_PLACE, type Stage } from "../../../discord/table/presenter.ts";
import { at } from "../../../lib/lists.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { type CardMove, cutOf, type Return, type Trade } from "../moves.ts";
import type { Card, Size } from "../pieces.ts";
import type { TableView } from "../view.ts";

// Every label can be told from the others by its signs alone, for those who cannot read yet.

export const MARKS: Record<Card, string> = {
  "egy bogár": "👆",
  "három bogár": "1️⃣2️⃣3️⃣",
  "egy fűcsomó": "💧",
  "két fűcsomó": "💧💧",
  olló: "✂️",
  nagyító: "🔍",
};

/** The meadow numbers the first three bugs too. */
const PLACES = ["1️⃣", "2️⃣", "3️⃣"];

const BUG_SIGNS: Record<Size, string> = { 1: "🐞", 2: "🥔", 3: "🪲" };
const TUFT_SIGNS: Record<Size | 0, string> = { 0: "❌", 1: "🌱", 2: "🌿", 3: "🌳" };

export const bugText = (t: Translate, bug: Size): string => `${BUG_SIGNS[bug]}\u00a0${t(`katica.bug.${bug}`)}`;
export const tuftText = (t: Translate, tuft: Size | 0): string =>
  `${TUFT_SIGNS[tuft]}\u00a0${t(`katica.tuft.${tuft}`)}`;

function joined(texts: string[]): string {
  return texts.length === 2 && texts[0] === texts[1] ? `2 × ${texts[0]}` : texts.join(" + ");
}

export function tradesText(t: Translate, trades: readonly Trade[]): string {
  return joined(
    trades.map(({ from, to }) =>
      from === 0 ? t("katica.move.newTuft", { tuft: tuftText(t, to) }) : `${tuftText(t, from)} → ${tuftText(t, to)}`,
    ),
  );
}

const tradeSigns = (trades: readonly Trade[]): string =>
  trades.map(({ from, to }) => (from === 0 ? TUFT_SIGNS[to] : `${TUFT_SIGNS[from]}→${TUFT_SIGNS[to]}`)).join("");

/** What a move does, in signs and words. */
export function moveLabel(view: TableView, move: CardMove | Return, { t, names }: Stage): string {
  switch (move.type) {
    case "take": {
      const mark = move.card === "három bogár" ? at(PLACES, move.place - 1) : MARKS[move.card];
      return `${mark} ${bugText(t, at(view.row, move.place - 1))}`;
    }
    case "grow":
      return `${MARKS[move.card]} ${tradesText(t, move.trades)}`;
    case "cut":
      return `${MARKS[move.card]} ${MARKS_BY_PLACE[move.target]} ${names[move.target]}: ${tradesText(t, [cutOf(move.tuft)])}`;
    case "discard":
      return t("katica.move.discard", { card: move.card });
    case "return":
      return `↩️ ${bugText(t, move.bug)}`;
  }
}

/** Short enough that all of a hand's moves fit on a phone, with the meadow. */
export function buttonLabel(view: TableView, move: CardMove, stage: Stage): string {
  const mark = MARKS[move.card];
  if (move.type === "take") return moveLabel(view, move, stage);
  if (move.type === "discard") return `🗑️ ${mark}`;
  if (move.type === "grow") return `${mark} ${tradeSigns(move.trades)}`;
  return `${mark}${MARKS_BY_PLACE[move.target]} ${TUFT_SIGNS[move.tuft]}`;
}
