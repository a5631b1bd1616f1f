import { MOST_ROWS } from "../../../discord/messages/components.ts";
import type { GameButton } from "../../../discord/table/presenter.ts";
import { sumOf } from "../../../lib/lists.ts";
import { legalPlays } from "../legal-moves.ts";
import { type CardMove, type Move, stepsOf } from "../moves.ts";
import type { SeatView } from "../view.ts";
import { moveSigns } from "./wording.ts";

type Line = GameButton<Move>[];

/** In pixels on a phone. A row that is wider wraps, and pushes the meadow off the screen. */
const WIDTH = { line: 320, sign: 18, space: 4, aroundButton: 36 };
/** A row holds five, and the table adds one of its own. */
const MOST_IN_LINE = 4;

const widthOf = ({ label }: GameButton<Move>): number =>
  WIDTH.aroundButton +
  sumOf((label.match(/\P{M}/gu) ?? []).map((sign) => (" |".includes(sign) ? WIDTH.space : WIDTH.sign)));

const fits = (line: Line): boolean => line.length <= MOST_IN_LINE && sumOf(line.map(widthOf)) <= WIDTH.line;

function inLines(buttons: Line): Line[] {
  const lines: Line[] = [];
  for (const button of buttons) {
    const last = lines.at(-1);
    if (last && fits([...last, button])) last.push(button);
    else lines.push([button]);
  }
  return lines;
}

const strength = (move: CardMove): number =>
  move.type === "grow" ? stepsOf(move.trades) : Number(move.type !== "discard");

/** Each card's fullest uses come first, and what wastes one comes last. They are plain, since colour drowns the signs. */
function moveButtons(view: SeatView): Line {
  const moves = legalPlays(view);
  const isFullest = (move: CardMove): boolean =>
    !moves.some((other) => other.card === move.card && strength(other) > strength(move));
  const wasteful = moves.filter((move) => !isFullest(move)).sort((a, b) => strength(b) - strength(a));
  return [...moves.filter(isFullest), ...wasteful].map((move) => ({ label: moveSigns(view, move), move }));
}

function inPages(buttons: Line, mostLines: number, page: number): Line[][] {
  const last = inLines(page > 0 ? [...buttons, { label: "⏪", showsHand: true }] : buttons);
  if (last.length <= mostLines) return [last];
  const on = { label: "⏩", opens: String(page + 1) };
  const shown = buttons.findIndex((_, index) => inLines([...buttons.slice(0, index + 1), on]).length > mostLines);
  return [inLines([...buttons.slice(0, shown), on]), ...inPages(buttons.slice(shown), mostLines, page + 1)];
}

/** A page has as many moves as fit under the meadow on a phone. The last leads back to the first. */
export function movePages(view: SeatView): Line[][] {
  // The meadow of three or four players is a line of buttons taller.
  return inPages(moveButtons(view), view.players.length > 2 ? MOST_ROWS - 1 : MOST_ROWS, 0);
}
