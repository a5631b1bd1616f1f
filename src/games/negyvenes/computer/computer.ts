import { at, seatsFrom } from "../../../engine/rules.ts";
import { FORTY } from "../catalogue.ts";
import { legalReplies } from "../legal-moves.ts";
import { DECLINE, type Move, PASS } from "../moves.ts";
import { objectionTo } from "../objections.ts";
import { asSeatView, type SeatView, type View } from "../view.ts";
import { actionsOpen, scoreAction } from "./actions.ts";
import { scoreChoice } from "./choices.ts";
import { Outlook } from "./outlook.ts";
import { Rivals } from "./rivals.ts";

/** The same view always gives the same move. */
export function computerMove(given: View): Move {
  const view = asSeatView(given);
  const { question } = view.own;
  const rivals = new Rivals(view);
  const plain = question ? onlyReply(view) : plainAction(view, rivals);
  if (plain) return plain;

  const position = { view, rivals, outlook: new Outlook(view.own) };
  return question
    ? best([DECLINE, ...legalReplies(view)], (reply) => scoreChoice(position, question, reply))
    : best(actionsOpen(position), (action) => scoreAction(position, action));
}

const onlyReply = (view: SeatView): Move | null => (legalReplies(view).length === 0 ? DECLINE : null);

/** The moves that need no weighing. */
function plainAction(view: SeatView, { teammates, seats }: Rivals): Move | null {
  const { seat, total, spied } = view.own;
  // Kémszem is free. A teammate's hand is the only safe ground for a joint call; alone, the next player is watched.
  const watched = teammates.length > 0 ? teammates : seats;
  const target = seatsFrom(seat, view.players.length).find((other) => watched.includes(other));
  if (target !== undefined && objectionTo(view, { type: "spy", target }) === null) return { type: "spy", target };
  if (at(view.players, seat).poisoned) return PASS;
  if (total !== FORTY) return null;
  return { type: "forty", with: spied?.total === FORTY && teammates.includes(spied.seat) ? [spied.seat] : [] };
}

/** The first of the moves with the highest score. */
function best(moves: readonly Move[], scoreOf: (move: Move) => number): Move {
  const scores = moves.map(scoreOf);
  return at(moves, scores.indexOf(Math.max(...scores)));
}
