import type { Die, MoveResult, Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import { resolve } from "./effects.ts";
import type { Event } from "./events.ts";
import { type Action, isChoice, type Move } from "./moves.ts";
import { Play, Unanswered } from "./play.ts";
import { draftOf, type Pending, type State } from "./state.ts";
import { duringSteal, triggersOf } from "./triggers/index.ts";
import { callForty, deal, moveOn, resign } from "./turns.ts";

/** Plays a move that met no objection, and leaves `state` as it was. */
export function playMove(
  catalogue: Catalogue,
  state: State,
  seat: Seat,
  move: Move,
  die: Die,
): MoveResult<State, Event> {
  if (isChoice(move)) {
    if (!state.pending) throw new RangeError("a choice was played while nothing was asked");
    return runAction(catalogue, { ...state.pending, choices: [...state.pending.choices, move] }, state.leaving, die);
  }
  if (move.type === "misshapen") throw new RangeError("a move that was not checked was played");
  if (move.type !== "deal" && move.type !== "resign" && move.type !== "resignLater" && move.type !== "spy") {
    const action = { before: state, actor: seat, action: move, choices: [], rolls: [], told: 0 };
    return runAction(catalogue, action, state.leaving, die);
  }
  const play = new Play(catalogue, draftOf(state), die, duringSteal);
  if (move.type === "deal") deal(play);
  else if (move.type === "resign") resign(play, seat);
  else if (move.type === "resignLater") {
    play.state.leaving = [...state.leaving, seat];
    play.announce({ type: "leaving", seat });
  } else {
    const rank = catalogue.rankAmong(at(state.setup.players, seat).ranks, ({ spies }) => spies) ?? "";
    play.player(seat).spyingOn = move.target;
    play.announce({ type: "used", seat, rank, targets: [move.target] });
  }
  return { state: play.state, events: play.events };
}

/**
 * Runs an action from its start, feeding it the choices and rolls that it has had so far. So an effect is
 * straight-line code, and yet a game that waits in the middle of one is plain data.
 */
function runAction(
  catalogue: Catalogue,
  soFar: Omit<Pending, "question">,
  leaving: Seat[],
  die: Die,
): MoveResult<State, Event> {
  const rolls: number[] = [];
  const roll: Die = (owner, sides, reason) => {
    const result = soFar.rolls[rolls.length] ?? die(owner, sides, reason);
    rolls.push(result);
    return result;
  };
  const play = new Play(catalogue, draftOf(soFar.before), roll, duringSteal, soFar.choices);
  play.state.leaving = leaving;
  try {
    act(play, soFar.actor, soFar.action);
  } catch (stop) {
    if (!(stop instanceof Unanswered)) throw stop;
    play.state.pending = { ...soFar, question: stop.question, rolls, told: play.events.length };
  }
  return { state: play.state, events: play.events.slice(soFar.told) };
}

/** One whole action, with everything that it sets off. */
function act(play: Play, seat: Seat, action: Action): void {
  const { state } = play;
  play.player(seat).hasActed = true;
  state.lastActor = seat;
  state.actionsLeft -= 1;
  perform(play, seat, action);
  if (state.phase !== "play") return;
  for (const other of play.laid.length > 0 ? play.from(seat) : [])
    for (const { trigger, holder } of triggersOf(play, other)) trigger.afterAction?.(holder);
  state.idleActions = play.drewAny ? 0 : state.idleActions + 1;
  moveOn(play);
}

function perform(play: Play, seat: Seat, action: Action): void {
  switch (action.type) {
    case "draw":
      play.drawAloud(seat, action.count);
      break;
    case "swap": {
      const cards = play.remove(seat, action.cards);
      play.lay(seat, cards);
      play.announce({ type: "swapped", seat, cards, count: play.draw(seat, cards.length + action.extra, "lapcsere") });
      break;
    }
    case "play":
      play.announce({ type: "played", seat, card: action.pick.card, targets: action.targets });
      play.lay(seat, play.remove(seat, [action.pick]));
      resolve(play, seat, action.pick.card, action.targets);
      break;
    case "takeBack": {
      const { pile } = play.player(action.from);
      play.state.tookBack = true;
      play.takeFromPile(seat, at(pile, pile.length - 1), action.from, "takeBack");
      break;
    }
    case "use":
      play.player(seat).spent.push(action.rank);
      play.announce({ type: "used", seat, rank: action.rank, targets: action.targets });
      resolve(play, seat, action.rank, action.targets);
      break;
    case "forty":
      callForty(play, seat, action.with);
      break;
    case "pass": {
      const player = play.player(seat);
      play.announce({ type: player.poisoned ? "forcedToPass" : "passed", seat });
      player.passed = true;
      player.poisoned = false;
      play.state.actionsLeft = 0;
    }
  }
}
