import { placesBy, type Rules, type Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { BOX } from "./box.ts";
import { computerMove } from "./computer.ts";
import { playMove } from "./engine.ts";
import type { Event } from "./events.ts";
import { exposedKinds } from "./layout.ts";
import type { Move } from "./moves.ts";
import { type Objection, objectionTo } from "./objections.ts";
import { largestFirst } from "./pieces.ts";
import { reasonFor } from "./reasons.ts";
import { type Setup, type State, start } from "./state.ts";
import { type SeatView, seatView, type TableView, tableView } from "./view.ts";

export interface KaticaTypes {
  /** It has no house rules, and each set-up holds its own box. */
  ruleset: Record<string, never>;
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  publicEvent: Exclude<Event, { type: "drew" }>;
  tableView: TableView;
  seatView: SeatView;
  standing: never;
  objection: Objection;
}

export const rules: Rules<KaticaTypes> = {
  setupFor: ({ decks, first }) => ({ players: decks.length, first, box: BOX }),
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
  hasResigned: ({ players }, seat) => at(players, seat).resigned,
  outcome({ result, players }) {
    const tierOf = (seat: Seat): number => (result?.winners.includes(seat) ? 0 : at(players, seat).resigned ? 2 : 1);
    return result && { winners: result.winners, places: placesBy(players.length, (a, b) => tierOf(a) - tierOf(b)) };
  },
  tableView,
  seatView,
  computerMove,
  coach: { reasonFor: (move, view, _memory, names) => reasonFor(move, view, names) },
  privateFacts: (state, seat) => at(state.players, seat).hand,
};
