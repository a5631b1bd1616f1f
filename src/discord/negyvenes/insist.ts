import type { Move } from "../../games/negyvenes/moves.ts";
import { explain } from "../../games/negyvenes/notation/notation.ts";
import { objectionTo } from "../../games/negyvenes/objections.ts";
import type { SeatView } from "../../games/negyvenes/view.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Stage } from "../table/presenter.ts";

/** Refuses, with the rules' own reason, unless the viewer could make this move now. */
export function insist(view: SeatView, move: Move, { names }: Stage): void {
  const objection = objectionTo(view, move);
  if (objection) throw Refusal.of(explain(objection, names));
}
