import { at, type Seat } from "../../engine/rules.ts";
import { resolveCard } from "./cards/resolve.ts";
import type { Action } from "./moves.ts";
import type { Play } from "./play.ts";
import { offerKoldus } from "./ranks/koldus.ts";
import { resetTogether } from "./ranks/plague.ts";
import { callForty, moveOn } from "./turns.ts";

/** One whole action, with everything that it sets off. */
export function act(play: Play, seat: Seat, action: Action): void {
  const { state } = play;
  play.player(seat).hasActed = true;
  state.lastActor = seat;
  state.actionsLeft -= 1;
  perform(play, seat, action);
  if (state.phase !== "play") return;
  offerKoldus(play, seat);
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
      resolveCard(play, seat, action.pick, action.targets);
      break;
    case "takeBack": {
      const { pile } = play.player(action.from);
      play.state.tookBack = true;
      play.takeFromPile(seat, at(pile, pile.length - 1), action.from, "takeBack");
      break;
    }
    case "koponya":
      resetTogether(play, seat, "Koponya", [action.target]);
      break;
    case "pestis":
      resetTogether(play, seat, "Pestis", play.after(seat));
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
