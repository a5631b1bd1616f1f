import { at, type Rules } from "../../engine/rules.ts";
import { playMove } from "./engine.ts";
import type { Event } from "./events.ts";
import { exposedKinds } from "./layout.ts";
import type { Move } from "./moves.ts";
import { type Objection, objectionTo } from "./objections.ts";
import { largestFirst } from "./pieces.ts";
import { type Setup, type State, start } from "./state.ts";
import { seatView, tableView, type View } from "./view.ts";

export interface KaticaTypes {
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  view: View;
  objection: Objection;
}

export const rules: Rules<KaticaTypes> = {
  version: 1,
  start,
  waitingFor({ dealt, result, players, turn, scared: [asked] }) {
    if (!dealt || result) return null;
    if (asked === undefined)
      return { seat: turn, kind: "turn", fallback: { type: "discard", card: at(at(players, turn).hand, 0) } };
    // The largest bug is the hardest to hide, so it is the one to lose.
    const bug = at(largestFirst(exposedKinds(at(players, asked))), 0);
    return { seat: asked, kind: "choice", fallback: { type: "return", bug } };
  },
  automatic: ({ dealt }) => (dealt ? null : { seat: 0, move: { type: "deal" } }),
  objection: (state, seat, move) => objectionTo(seatView(state, seat), move),
  play: playMove,
  resignation: () => ({ type: "resign" }),
  outcome: (state) => state.result,
  view: (state, viewer) => (viewer === "table" ? tableView(state) : seatView(state, viewer)),
  privateFacts: (state, seat) => at(state.players, seat).hand,
};
