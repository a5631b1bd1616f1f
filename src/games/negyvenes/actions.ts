import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { resolve } from "./effects.ts";
import type { Action } from "./moves.ts";
import type { Play } from "./play.ts";
import { triggersOf } from "./triggers/index.ts";
import { callForty, moveOn } from "./turns.ts";

/** One whole action, with everything that it sets off. */
export function act(play: Play, seat: Seat, action: Action): void {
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
