import type { Rules } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { automaticMove, type Standing } from "./automatic.ts";
import { catalogueOf } from "./catalogue.ts";
import { judge } from "./coach/judge.ts";
import { judgeDraws } from "./coach/luck.ts";
import { reasonFor } from "./coach/reasons.ts";
import { computerMove } from "./computer/computer.ts";
import { playMove } from "./engine.ts";
import type { Event, PublicEvent } from "./events.ts";
import { DECLINE, type Move, PASS } from "./moves.ts";
import { type Objection, objectionTo } from "./objections.ts";
import { outcomeOf, paymentsOf } from "./outcome.ts";
import type { Ruleset } from "./ruleset.ts";
import { type Setup, type State, start } from "./state.ts";
import { canFormTeams, teamsInRotation } from "./teams.ts";
import { ownView, type SeatView, seatView, type TableView, tableView } from "./view.ts";

export interface NegyvenesTypes {
  ruleset: Ruleset;
  setup: Setup;
  state: State;
  move: Move;
  event: Event;
  publicEvent: PublicEvent;
  tableView: TableView;
  seatView: SeatView;
  objection: Objection;
  standing: Standing;
}

export function rulesFor(ruleset: Ruleset): Rules<NegyvenesTypes> {
  const catalogue = catalogueOf(ruleset);
  return {
    setupFor({ kind, teams, first, decks }) {
      if (teams > 0 && !canFormTeams(decks.length, teams)) {
        const sizes = [4, 6, 8].filter((players) => canFormTeams(players, teams)).join(" / ");
        throw new Refusal("table.refuse.teamsDoNotFit", { teams, sizes, seated: decks.length });
      }
      return {
        players: decks.map((deck) => ({ deck: deck?.order ?? catalogue.baseDeck, ranks: deck?.ranks ?? [] })),
        teams: teamsInRotation(decks.length, teams),
        first,
        asksForAnswers: kind !== "base",
      };
    },
    start,
    waitingFor(state) {
      if (state.pending) {
        const { seat, later } = state.pending.question;
        return {
          seat,
          kind: "choice",
          fallback: DECLINE,
          later: later?.filter((other) => !state.leaving.includes(other)),
        };
      }
      return state.phase === "play" ? { seat: state.turn, kind: "turn", fallback: PASS } : null;
    },
    askingEarly(state, seat) {
      if (!state.pending) return state;
      const { actor: from, question } = state.pending;
      const later = question.later?.filter((other) => other !== seat);
      return { ...state, pending: { ...state.pending, question: { ...question, seat, from, later } } };
    },
    automatic: (state, standingOf) => automaticMove(catalogue, state, standingOf),
    objection: (state, seat, move) => objectionTo(seatView(catalogue, state, seat), move),
    play: (state, seat, move, die) => playMove(catalogue, state, seat, move, die),
    resignation: (state) => ({ type: state.pending ? "resignLater" : "resign" }),
    hasResigned: ({ players, leaving }, seat) => at(players, seat).resigned || leaving.includes(seat),
    outcome: (state) => outcomeOf(catalogue, state),
    payments: paymentsOf,
    tableView: (state) => tableView(catalogue, state),
    seatView: (state, seat) => seatView(catalogue, state, seat),
    privateFacts(state, seat) {
      const { hand, question, spied } = ownView(catalogue, state, seat);
      return { hand, question, spied };
    },
    computerMove,
    coach: { reasonFor, judge, judgeDraws: (deck, drawn) => judgeDraws(catalogue, deck, drawn) },
  };
}
