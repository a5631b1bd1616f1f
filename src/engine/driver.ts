import { sealedRolls } from "./dice.ts";
import type { Die, GameTypes, Rules, Seat, SeatMove, Told } from "./rules.ts";

export interface Roll {
  seat: Seat;
  sides: number;
  result: number;
  reason: string;
}

export interface Played<T extends GameTypes> {
  before: T["state"];
  state: T["state"];
  events: Told<T["event"]>[];
  rolls: Roll[];
}

/** Where a game's moves and dice come from: a table, its log, a record or computer players. */
export interface Script<T extends GameTypes, Made extends SeatMove<T["move"]>> {
  /** Null stops the game where it is. */
  next(state: T["state"]): Made | null;
  die: Die;
  /** Throws on an illegal move. A script that replays moves already judged leaves it out, and none is judged. */
  refuse?(objection: T["objection"], made: Made): never;
  played?(made: Made, played: Played<T>): void;
}

/** The one loop that plays, replays, checks and simulates. Gives the state where the script stops. */
export function drive<T extends GameTypes, Made extends SeatMove<T["move"]>>(
  rules: Rules<T>,
  start: T["state"],
  script: Script<T, Made>,
): T["state"] {
  let state = start;
  for (let made = script.next(state); made; made = script.next(state)) {
    const before = state;
    const objection = script.refuse ? rules.objection(before, made.seat, made.move) : null;
    if (objection !== null) script.refuse?.(objection, made);
    const rolls: Roll[] = [];
    const step = rules.play(before, made.seat, made.move, (seat, sides, reason) => {
      const result = script.die(seat, sides, reason);
      rolls.push({ seat, sides, result, reason });
      return result;
    });
    state = step.state;
    script.played?.(made, { before, state, events: step.events, rolls });
  }
  return state;
}

/** The seed's dice, from the roll after the first `rolled`. */
export function sealedDie(seed: string, rolled = 0): Die {
  const roll = sealedRolls(seed);
  let number = rolled;
  return (_, sides) => {
    number += 1;
    return roll(number, sides);
  };
}
