import { at, type Seat, type SeatMove, type Standing, seatsFrom } from "../../engine/rules.ts";
import { FORTY } from "./catalogue.ts";
import { DECLINE, type Move, PASS, type Question } from "./moves.ts";
import type { State } from "./state.ts";
import { totalAt } from "./total.ts";

/** The moves that a table makes for people. The checker never makes them: it reads them in the record. */
export function automaticMove(state: State, standing: (seat: Seat) => Standing): SeatMove<Move> | null {
  if (state.phase === "over") return null;
  if (state.phase === "dealDue") return { seat: 0, move: { type: "deal" } };
  if (state.pending) {
    const { question } = state.pending;
    const move = standingReply(state, question, standing(question.seat));
    return move && { seat: question.seat, move };
  }
  const [leaver] = state.leaving;
  if (leaver !== undefined) return { seat: leaver, move: { type: "resign" } };
  return bardsCall(state) ?? forcedPass(state);
}

function standingReply(state: State, question: Question, { answers, rankPrompts }: Standing): Move | null {
  if (state.leaving.includes(question.seat)) return DECLINE;
  if (question.type === "koldus" || question.type === "vandor") return rankPrompts ? null : DECLINE;
  if (question.type !== "answer" || answers === "ask") return null;
  const { hand } = at(state.players, question.seat);
  const card = answers === "always" && question.allowed.find((answer) => hand.includes(answer));
  return card ? { type: "answer", pick: { card } } : DECLINE;
}

/** Made by the table, so that network speed never decides a game. */
function bardsCall(state: State): SeatMove<Move> | null {
  if (state.setup.teams.length > 0) return null;
  const seat = seatsFrom(state.lastActor, state.players.length).find((candidate) => {
    const { resigned, poisoned } = at(state.players, candidate);
    const isBard = at(state.setup.players, candidate).ranks.includes("Bárd");
    return isBard && !resigned && !poisoned && totalAt(state, candidate) === FORTY;
  });
  return seat === undefined ? null : { seat, move: { type: "forty", with: [] } };
}

function forcedPass(state: State): SeatMove<Move> | null {
  const { poisoned, hasActed, spyingOn } = at(state.players, state.turn);
  const maySpyFirst = at(state.setup.players, state.turn).ranks.includes("Kémszem") && !hasActed && spyingOn === null;
  return poisoned && !maySpyFirst ? { seat: state.turn, move: PASS } : null;
}
