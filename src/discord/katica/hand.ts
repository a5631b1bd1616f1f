import { at, copiesIn } from "../../engine/rules.ts";
import type { Event } from "../../games/katica/events.ts";
import { isHidden, layOut } from "../../games/katica/layout.ts";
import { legalPlays } from "../../games/katica/legal-moves.ts";
import { type CardMove, type Move, stepsOf } from "../../games/katica/moves.ts";
import { CARDS, type Card, inBoxOrder, SIZES } from "../../games/katica/pieces.ts";
import type { SeatView } from "../../games/katica/view.ts";
import { BUTTONS_A_ROW } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { GameRow, Panel, Stage } from "../table/presenter.ts";
import { returnButtons } from "./board.ts";
import { MARKS, moveLabel } from "./wording.ts";

/** Of a message's five rows, the last menu and the table's own button take two. */
const FREE_ROWS = 3;
const MAX_BUTTONS_A_CARD = 3;
const STYLES = { take: "main", grow: "good", cut: "grave", discard: "plain" } as const;

const strength = (move: CardMove): number =>
  move.type === "grow" ? stepsOf(move.trades) : Number(move.type !== "discard");

/**
 * Each card's fullest uses are buttons, or a menu of its own if so many buttons would push the meadow off a phone's
 * screen. What wastes a card, or half of one, waits in the last menu.
 */
function playRows(view: SeatView, stage: Stage): GameRow<Move>[] {
  const moves = legalPlays(view);
  const fullest = moves.filter(
    (move) => !moves.some((other) => other.card === move.card && strength(other) > strength(move)),
  );
  const usesOf = (card: Card): CardMove[] => fullest.filter((move) => move.card === card);
  const crowded = CARDS.filter((card) => usesOf(card).length > MAX_BUTTONS_A_CARD);
  const buttons = fullest
    .filter(({ card }) => !crowded.includes(card))
    .slice(0, (FREE_ROWS - crowded.length) * BUTTONS_A_ROW);
  const shown = [...buttons, ...crowded.flatMap(usesOf)];
  const labelled = (move: CardMove) => ({ label: moveLabel(view, move, stage), move });
  const rest = moves.filter((move) => !shown.includes(move));
  const cardMenus = crowded.map((card) => ({
    placeholder: `${MARKS[card]} ${card}…`,
    moves: usesOf(card).map(labelled),
  }));
  return [
    buttons.map((move) => ({ ...labelled(move), style: STYLES[move.type] })),
    ...cardMenus,
    ...(rest.length > 0 ? [{ placeholder: stage.t("katica.hand.more"), moves: rest.map(labelled) }] : []),
  ];
}

/** A DM has no meadow above it. */
function patchLines(view: SeatView, { t }: Stage): string[] {
  const me = at(view.players, view.own.seat);
  const bugs = layOut(me).flatMap((spot) =>
    spot.bug ? `${isHidden(spot) ? "✅" : "❗"}\u00a0${t(`katica.bug.${spot.bug}`)}` : [],
  );
  const tufts = SIZES.filter((size) => me.tufts.includes(size)).map(
    (size) => `${copiesIn(me.tufts, size)} ${t(`katica.tuft.${size}`)}`,
  );
  return [
    ...(bugs.length > 0 ? [t("katica.hand.bugs", { bugs: bugs.join(", ") })] : []),
    ...(tufts.length > 0 ? [t("katica.hand.tufts", { tufts: tufts.join(", ") })] : []),
  ].map(small);
}

function prompt(view: SeatView, stage: Stage): Panel<Move> {
  const { t } = stage;
  const { seat } = view.own;
  const up = view.asked ?? view.turn;
  if (view.result)
    return { text: t(view.result.winners.includes(seat) ? "katica.hand.won" : "play.hand.over"), rows: [] };
  if (up !== seat) return { text: t("katica.objection.notYourTurn", { name: stage.name(up) }), rows: [] };
  if (view.asked === seat) return { text: t("katica.hand.asked"), rows: [returnButtons(view, seat, stage)] };
  return { text: t("katica.hand.yourTurn"), rows: playRows(view, stage) };
}

export function hand(view: SeatView, events: Event[], stage: Stage): Panel<Move> {
  const { t } = stage;
  if (at(view.players, view.own.seat).resigned) return { text: t("table.done.resigned"), rows: [] };
  const cards = inBoxOrder(view.own.hand);
  const drawn = events.findLast((event) => event.type === "drew");
  const { text, rows } = prompt(view, stage);
  return {
    text: lines(
      text,
      small(t("katica.hand.cards", { cards: cards.join(", ") })),
      drawn && small(t("katica.hand.drew", { card: drawn.card })),
      ...patchLines(view, stage),
    ),
    rows,
    picture: { kind: "katicaHand", cards },
  };
}
