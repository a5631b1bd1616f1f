import { type Seat, type SeatMove, seatsFrom } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import { DECLINE, type Move, PASS, type Question } from "./moves.ts";
import { offeredBy } from "./questions.ts";
import { FORTY } from "./ruleset.ts";
import type { State } from "./state.ts";
import { totalAt } from "./total.ts";
import { triggerOf } from "./triggers/index.ts";

/** What a player has settled in advance, so as not to be waited for. */
export interface Standing {
  answers: "ask" | "always" | "never";
  rankPrompts: boolean;
}

export const ALWAYS_ASKED: Standing = { answers: "ask", rankPrompts: true };

/** The moves that a table makes for people. The checker never makes them: it reads them in the record. */
export function automaticMove(
  catalogue: Catalogue,
  state: State,
  standingOf?: (seat: Seat) => Standing | undefined,
): SeatMove<Move> | null {
  if (state.phase === "over") return null;
  if (state.phase === "dealDue") return { seat: 0, move: { type: "deal" } };
  if (state.pending) {
    const { question } = state.pending;
    const move = standingReply(catalogue, state, question, standingOf?.(question.seat) ?? ALWAYS_ASKED);
    return move && { seat: question.seat, move };
  }
  const [leaver] = state.leaving;
  if (leaver !== undefined) return { seat: leaver, move: { type: "resign" } };
  return callOutOfTurn(catalogue, state) ?? forcedPass(catalogue, state);
}

function standingReply(catalogue: Catalogue, state: State, question: Question, standing: Standing): Move | null {
  const { type, seat, source } = question;
  if (state.leaving.includes(seat)) return DECLINE;
  if (type !== "answer")
    return !standing.rankPrompts && catalogue.isRank(source) && triggerOf(catalogue, source)?.onceADeal
      ? DECLINE
      : null;
  if (standing.answers === "ask") return null;
  const { hand } = at(state.players, seat);
  const card = standing.answers === "always" && offeredBy(question).find((answer) => hand.includes(answer));
  return card ? { type, cards: [{ card }], seats: [] } : DECLINE;
}

/** The table calls forty for a player whose rank may call out of turn, so that network speed never decides a game. */
function callOutOfTurn(catalogue: Catalogue, state: State): SeatMove<Move> | null {
  if (state.setup.teams.length > 0) return null;
  const seat = seatsFrom(state.lastActor, state.players.length).find((candidate) => {
    const { resigned, poisoned } = at(state.players, candidate);
    const mayCall = catalogue.rankAmong(at(state.setup.players, candidate).ranks, (rank) => rank.callsOutOfTurn);
    return mayCall && !resigned && !poisoned && totalAt(catalogue, state, candidate) === FORTY;
  });
  return seat === undefined ? null : { seat, move: { type: "forty", with: [] } };
}

function forcedPass(catalogue: Catalogue, { players, setup, turn }: State): SeatMove<Move> | null {
  const { poisoned, hasActed, spyingOn } = at(players, turn);
  const isSpy = catalogue.rankAmong(at(setup.players, turn).ranks, ({ spies }) => spies);
  const maySpyFirst = isSpy && !hasActed && spyingOn === null;
  return poisoned && !maySpyFirst ? { seat: turn, move: PASS } : null;
}
