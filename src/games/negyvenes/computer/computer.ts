import { type Memory, seatsFrom } from "../../../engine/rules.ts";
import { at, bestOf } from "../../../lib/lists.ts";
import { kindOf } from "../effects.ts";
import type { Event } from "../events.ts";
import { legalReplies } from "../legal-moves.ts";
import { DECLINE, type Move, PASS, type Question, type Reply } from "../moves.ts";
import { objectionTo } from "../objections.ts";
import { changeBy } from "../questions.ts";
import { FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { actionsOpen, scoreAction } from "./actions.ts";
import { usefulnessOf } from "./forecasts.ts";
import { Outlook } from "./outlook.ts";
import type { Position } from "./position.ts";
import { Rivals } from "./rivals.ts";

/** The computer player's move. The same view and memory always give the same one. */
export function computerMove(view: SeatView, memory: Memory<Event> = []): Move {
  const { question } = view.own;
  const rivals = new Rivals(view, memory);
  if (question && legalReplies(view).length === 0) return DECLINE;
  const plain = !question && plainAction(view, rivals);
  if (plain) return plain;

  const position = { view, rivals, outlook: new Outlook(view, usefulnessOf) };
  return question
    ? (bestOf([null, ...legalReplies(view)], (reply) => scoreReply(position, question, reply)) ?? DECLINE)
    : bestOf(actionsOpen(position), (action) => scoreAction(position, action));
}

/** Scores a reply on the same scale as an action. A null reply is declining. */
function scoreReply(position: Position, question: Question, reply: Reply | null): number {
  const kind = kindOf(question.type);
  const plain = position.outlook.after(changeBy(kind, question, reply));
  return kind.score?.(position, question, reply, plain) ?? plain;
}

/** The moves that need no weighing. */
function plainAction(view: SeatView, { teammates, seats }: Rivals): Move | null {
  const { seat, total, spied } = view.own;
  // Spying is free. A teammate's hand is the only safe ground for a joint call; alone, the next player is watched.
  const watched = teammates.length > 0 ? teammates : seats;
  const target = seatsFrom(seat, view.players.length).find((other) => watched.includes(other));
  if (target !== undefined && objectionTo(view, { type: "spy", target }) === null) return { type: "spy", target };
  if (at(view.players, seat).poisoned) return PASS;
  if (total !== FORTY) return null;
  return { type: "forty", with: spied?.total === FORTY && teammates.includes(spied.seat) ? [spied.seat] : [] };
}
