import { MARKS_BY_PLACE, type Stage } from "../../../discord/table/presenter.ts";
import { at } from "../../../lib/lists.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import type { Spot } from "../layout.ts";
import { isHidden, layOut } from "../layout.ts";
import { type CardMove, cutOf, type Return, type Trade } from "../moves.ts";
import type { Card, Size } from "../pieces.ts";
import type { TableView } from "../view.ts";

// Every label can be told from the others by its signs alone, for those who cannot read yet. The pictures draw
// each of these signs.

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

export const cardText = (t: Translate, card: Card): string => `${MARKS[card]}\u00a0${t(`katica.name.${card}`)}`;

/** With a plus or with nothing between two trades, they would read as two tufts that become one. */
const BETWEEN_TRADES = " | ";

export function tradesText(t: Translate, trades: readonly Trade[]): string {
  const texts = trades.map(({ from, to }) =>
    from === 0 ? t("katica.move.newTuft", { tuft: tuftText(t, to) }) : `${tuftText(t, from)} → ${tuftText(t, to)}`,
  );
  const isTwoNew = texts.length === 2 && texts[0] === texts[1] && trades.every(({ from }) => from === 0);
  return isTwoNew ? `2 × ${texts[0]}` : texts.join(BETWEEN_TRADES);
}

const tradeSigns = ({ from, to }: Trade): string =>
  from === 0 ? TUFT_SIGNS[to] : `${TUFT_SIGNS[from]}→${TUFT_SIGNS[to]}`;

const takeMark = ({ card, place }: CardMove & { type: "take" }): string =>
  card === "három bogár" ? at(PLACES, place - 1) : MARKS[card];

/** What a move does, in signs and words. */
export function moveLabel(view: TableView, move: CardMove | Return, { t, names }: Stage): string {
  switch (move.type) {
    case "take":
      return `${takeMark(move)} ${bugText(t, at(view.row, move.place - 1))}`;
    case "grow":
      return `${MARKS[move.card]} ${tradesText(t, move.trades)}`;
    case "cut":
      return `${MARKS[move.card]} ${MARKS_BY_PLACE[move.target]} ${names[move.target]}: ${tradesText(t, [cutOf(move.tuft)])}`;
    case "discard":
      return t("katica.move.discard", { card: cardText(t, move.card) });
    case "return":
      return `↩️ ${bugText(t, move.bug)}`;
  }
}

/** A move in signs alone. Where a card grows two tufts, each gets one of its drops. */
export function moveSigns(view: TableView, move: CardMove | Return): string {
  switch (move.type) {
    case "take":
      return `${takeMark(move)} ${BUG_SIGNS[at(view.row, move.place - 1)]}`;
    case "grow": {
      const drops = MARKS[move.trades.length > 1 ? "egy fűcsomó" : move.card];
      return move.trades.map((trade) => drops + tradeSigns(trade)).join(BETWEEN_TRADES);
    }
    case "cut":
      return `${MARKS[move.card]}${MARKS_BY_PLACE[move.target]}${TUFT_SIGNS[move.tuft]}`;
    case "discard":
      return `🗑️ ${MARKS[move.card]}`;
    case "return":
      return `↩️ ${BUG_SIGNS[move.bug]}`;
  }
}

const ROW_SHOWN = 9;

function spotSigns(spot: Spot): string {
  const { bug, tuft } = spot;
  return `${bug && !isHidden(spot) ? "❗" : ""}${bug ? BUG_SIGNS[bug] : ""}${tuft ? TUFT_SIGNS[tuft] : ""}`;
}

/** The meadow for where its picture cannot be sent: the head of the row, and each player's bugs beside their tufts. */
export function meadowInSigns({ row, players }: TableView, { t, name }: Stage): string {
  const bugs = row.slice(0, ROW_SHOWN).map((bug, place) => `${PLACES[place] ?? ""}${BUG_SIGNS[bug]}`);
  const patches = players.flatMap((player, seat) =>
    player.resigned ? [] : `${MARKS_BY_PLACE[seat]} ${name(seat)}: ${layOut(player).map(spotSigns).join(" · ") || "–"}`,
  );
  const head = t("katica.board.row", { bugs: [...bugs, ...(row.length > ROW_SHOWN ? ["…"] : [])].join(" ") || "–" });
  return [head, ...patches].join("\n");
}
