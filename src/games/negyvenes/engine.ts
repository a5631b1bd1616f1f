import type { Die, MoveResult, Seat } from "../../engine/rules.ts";
import { at } from "../../engine/rules.ts";
import { act } from "./actions.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Event } from "./events.ts";
import { isChoice, type Move } from "./moves.ts";
import { Play, Unanswered } from "./play.ts";
import { draftOf, type Pending, type State } from "./state.ts";
import { deal, resign } from "./turns.ts";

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
  const simply = (change: (play: Play) => void): MoveResult<State, Event> => {
    const play = new Play(catalogue, draftOf(state), die);
    change(play);
    return { state: play.state, events: play.events };
  };
  switch (move.type) {
    case "deal":
      return simply(deal);
    case "resign":
      return simply((play) => resign(play, seat));
    case "resignLater":
      return simply((play) => {
        play.state.leaving = [...state.leaving, seat];
        play.announce({ type: "leaving", seat });
      });
    case "misshapen":
      throw new RangeError("a move that was not checked was played");
    case "spy":
      return simply((play) => {
        play.player(seat).spyingOn = move.target;
        const rank = catalogue.rankAmong(at(state.setup.players, seat).ranks, ({ spies }) => spies) ?? "";
        play.announce({ type: "used", seat, rank, targets: [move.target] });
      });
    default:
      return runAction(
        catalogue,
        { before: state, actor: seat, action: move, choices: [], rolls: [], told: 0 },
        state.leaving,
        die,
      );
  }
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
  const rollOnce: Die = (owner, sides, reason) => {
    const result = soFar.rolls[rolls.length] ?? die(owner, sides, reason);
    rolls.push(result);
    return result;
  };
  const play = new Play(catalogue, draftOf(soFar.before), rollOnce, soFar.choices);
  play.state.leaving = leaving;
  try {
    act(play, soFar.actor, soFar.action);
  } catch (stop) {
    if (!(stop instanceof Unanswered)) throw stop;
    play.state.pending = { ...soFar, question: stop.question, rolls, told: play.events.length };
  }
  return { state: play.state, events: play.events.slice(soFar.told) };
}
