import { MOST_ROWS } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { GameButton, GameRow, Panel, Stage } from "../../../discord/table/presenter.ts";
import { at, chunks } from "../../../lib/lists.ts";
import type { Event } from "../events.ts";
import { legalPlays } from "../legal-moves.ts";
import { type CardMove, type Move, stepsOf } from "../moves.ts";
import { inBoxOrder } from "../pieces.ts";
import type { SeatView } from "../view.ts";
import { meadow, returnButtons } from "./board.ts";
import { katicaHandPicture } from "./pictures/hand.ts";
import { meadowLegend } from "./pictures/legend.ts";
import { buttonLabel } from "./wording.ts";

/** A message holds 25, and one is the table's own. */
const MOST_BUTTONS = 24;
/** As many as fit side by side on a phone. */
const BUTTONS_A_LINE = 3;

const strength = (move: CardMove): number =>
  move.type === "grow" ? stepsOf(move.trades) : Number(move.type !== "discard");

/** Each card's fullest uses come first, and what wastes one comes last. They are plain, since colour drowns the signs. */
function moveButtons(view: SeatView, stage: Stage): GameButton<Move>[] {
  const moves = legalPlays(view);
  const isFullest = (move: CardMove): boolean =>
    !moves.some((other) => other.card === move.card && strength(other) > strength(move));
  const wasteful = moves.filter((move) => !isFullest(move)).sort((a, b) => strength(b) - strength(a));
  return [...moves.filter(isFullest), ...wasteful].map((move) => ({ label: buttonLabel(view, move, stage), move }));
}

function playRows(view: SeatView, stage: Stage): GameRow<Move>[] {
  const all = moveButtons(view, stage);
  const buttons = all.length > MOST_BUTTONS ? [...all.slice(0, MOST_BUTTONS - 1), { label: "🗑️…", opens: "rest" }] : all;
  return chunks(buttons, Math.max(BUTTONS_A_LINE, Math.ceil(buttons.length / MOST_ROWS)));
}

/** The moves that the fullest hands have no room for. */
export function restPanel(view: SeatView, stage: Stage): Panel<Move> {
  return { text: cardsLine(view, stage), rows: [moveButtons(view, stage).slice(MOST_BUTTONS - 1)] };
}

export function cardsLine({ own }: SeatView, { t }: Stage): string {
  const cards = inBoxOrder(own.hand);
  return small(t("katica.hand.cards", { cards: cards.join(", ") || "–" }));
}

function prompt(view: SeatView, stage: Stage): Panel<Move> {
  const { t } = stage;
  const { seat } = view.own;
  const up = view.asked ?? view.turn;
  if (stage.isPaused) return { text: "", rows: [] };
  if (up !== seat) return { text: t("katica.objection.notYourTurn", { name: stage.name(up) }), rows: [] };
  if (view.asked === seat)
    return { text: t("katica.hand.asked"), rows: [returnButtons(view, seat, stage)], isOnBoard: true };
  return { text: t("katica.hand.yourTurn"), rows: playRows(view, stage) };
}

export function hand(view: SeatView, events: Event[], stage: Stage): Panel<Move> {
  const { t } = stage;
  if (at(view.players, view.own.seat).resigned) return { text: t("table.done.resigned"), rows: [] };
  const cards = inBoxOrder(view.own.hand);
  const drawn = events.findLast((event) => event.type === "drew");
  const next = prompt(view, stage);
  // A choice needs the meadow in view, and the board's is a screen away or in another channel.
  const showsMeadow = next.rows.length > 0 && !next.isOnBoard;
  return {
    ...next,
    text: lines(
      cardsLine(view, stage),
      drawn && next.rows.length === 0 && small(t("katica.hand.drew", { card: drawn.card })),
      next.text || undefined,
      showsMeadow && meadowLegend(view, stage),
    ),
    picture: showsMeadow ? meadow(view, stage) : katicaHandPicture({ cards }),
  };
}
