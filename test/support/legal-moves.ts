import {
  legalCalls,
  legalDraws,
  legalPlays,
  legalRankUses,
  legalReplies,
  selections,
  swapExtras,
} from "../../src/games/negyvenes/legal-moves.ts";
import { DECLINE, PASS, picksOf } from "../../src/games/negyvenes/moves.ts";
import { objectionTo } from "../../src/games/negyvenes/objections.ts";
import { limitOf } from "../../src/games/negyvenes/view.ts";

/** Every move open to the viewer but resigning. Moves that differ only in the order or age of their cards count once. */
export function legalMoves(view) {
  if (view.own.question) return [...legalReplies(view), DECLINE];
  const swaps = selections(view.catalogue.sorted(view.own.hand), limitOf(view, "swap")).flatMap((cards) =>
    swapExtras(view).map((extra) => ({ type: "swap", cards: picksOf(cards), extra })),
  );
  return [
    ...legalDraws(view),
    ...legalPlays(view),
    ...legalRankUses(view),
    ...legalCalls(view),
    ...[...swaps, PASS].filter((move) => objectionTo(view, move) === null),
  ];
}
