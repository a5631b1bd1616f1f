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
import { actionsOpen, quietChange, scoreAction } from "./actions.ts";
import { usefulnessOf } from "./forecasts.ts";
import { Outlook } from "./outlook.ts";
import { NEVER, type Position } from "./position.ts";
import { inTurns } from "./race.ts";
import { Rivals } from "./rivals.ts";
import { Showdown } from "./showdown.ts";

/** With this chance of winning against those who have passed, nobody is woken into a new race. */
const WORTH_LEAVING_ASLEEP = 0.6;

/** The computer player's move. The same view and memory always give the same one. */
export const computerMove = (view: SeatView, memory: Memory<Event> = []): Move =>
  chooseMove(view, new Rivals(view, memory));

export function chooseMove(view: SeatView, rivals: Rivals): Move {
  const { question } = view.own;
  if (question && legalReplies(view).length === 0) return DECLINE;
  const plain = !question && plainAction(view, rivals);
  if (plain) return plain;
  if (!question) return bestAction(view, rivals);
  const position = racePosition(view, rivals);
  return bestOf([null, ...legalReplies(view)], (reply) => scoreReply(position, question, reply)) ?? DECLINE;
}

/** The position while a rival may still call first. */
export const racePosition = (view: SeatView, rivals: Rivals): Position => ({
  view,
  rivals,
  outlook: new Outlook(view, usefulnessOf, new Showdown(view, rivals).stakesInRace()),
});

/** The position of the last player who can still move, for whom no card is worth keeping for later. */
export const lastPlayerPosition = (view: SeatView, rivals: Rivals, showdown: Showdown): Position => ({
  view,
  rivals,
  outlook: new Outlook(
    view,
    (catalogue, card) => ({ ...usefulnessOf(catalogue, card), inReserve: 0 }),
    showdown.stakesOfLastPlayer(),
  ),
});

function bestAction(view: SeatView, rivals: Rivals): Move {
  const bestInRace = (): Move => {
    const position = racePosition(view, rivals);
    return bestOf(actionsOpen(position), (action) => scoreAction(position, action));
  };
  const showdown = new Showdown(view, rivals);
  if (!showdown.followsPass) return bestInRace();
  if (showdown.isSureAt(view.own.total)) return PASS;

  const position = lastPlayerPosition(view, rivals, showdown);
  const scoreOf = (action: Move): number => {
    if (action.type === "pass") return position.outlook.afterPassing();
    const change = quietChange(view, action);
    return change ? position.outlook.after(change) : NEVER;
  };
  const quiet = bestOf(actionsOpen(position), scoreOf);
  if (scoreOf(quiet) >= inTurns(WORTH_LEAVING_ASLEEP)) return quiet;
  const other = bestInRace();
  return other.type === "pass" || quietChange(view, other) ? quiet : other;
}

/** Scores a reply on the same scale as an action. A null reply is declining. */
export function scoreReply(position: Position, question: Question, reply: Reply | null): number {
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
