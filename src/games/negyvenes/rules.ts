import type { Rules } from "../../engine/rules.ts";
import { automaticMove } from "./automatic.ts";
import { playMove } from "./engine.ts";
import type { Event } from "./events.ts";
import { DECLINE, type Move, PASS } from "./moves.ts";
import { type Objection, objectionTo } from "./objections.ts";
import { type Setup, type State, start } from "./state.ts";
import { ownView, seatView, tableView, type View } from "./view.ts";

export interface NegyvenesTypes {
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  view: View;
  objection: Objection;
}

export const rules: Rules<NegyvenesTypes> = {
  version: 1,
  start,
  waitingFor(state) {
    if (state.pending) return { seat: state.pending.question.seat, kind: "choice", fallback: DECLINE };
    return state.phase === "play" ? { seat: state.turn, kind: "turn", fallback: PASS } : null;
  },
  automatic: automaticMove,
  objection: (state, seat, move) => objectionTo(seatView(state, seat), move),
  play: playMove,
  resignation: (state) => ({ type: state.pending ? "resignLater" : "resign" }),
  outcome: (state) => state.result,
  view: (state, viewer) => (viewer === "table" ? { ...tableView(state), own: null } : seatView(state, viewer)),
  privateFacts(state, seat) {
    const { hand, question, spied } = ownView(state, seat);
    return { hand, question, spied };
  },
};
