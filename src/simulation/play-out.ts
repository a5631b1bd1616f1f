import { sealedRoll } from "../engine/dice.ts";
import type { Game } from "../engine/game.ts";
import { at, type Die, type Seat, type SeatMove } from "../engine/rules.ts";
import type { LoggedMove, LoggedRoll } from "../record/write.ts";

/** Decides one seat's moves from that seat's view. */
export type Strategy = Game["computerMove"];

export interface Played {
  moves: LoggedMove[];
  winners: Seat[];
}

/** Plays a whole game with the seed's sealed dice, in the order that a table would. */
export function playOut({ rules }: Game, setup: unknown, strategies: readonly Strategy[], seed: string): Played {
  const moves: LoggedMove[] = [];
  let state = rules.start(setup);
  let rollCount = 0;

  const decide = (): SeatMove<unknown> => {
    const seat = rules.waitingFor(state)?.seat;
    if (seat === undefined) throw new Error("the game is not over, and waits for nobody");
    const move = at(strategies, seat)(rules.view(state, seat));
    const objection = rules.objection(state, seat, move);
    if (objection !== null) throw new Error(`illegal move ${JSON.stringify({ seed, seat, move, objection })}`);
    return { seat, move };
  };

  for (;;) {
    const outcome = rules.outcome(state);
    if (outcome) return { moves, winners: outcome.winners };
    const { seat, move } = rules.automatic(state, () => ({ answers: "ask", rankPrompts: true })) ?? decide();
    const rolls: LoggedRoll[] = [];
    const die: Die = (owner, sides, reason) => {
      rollCount += 1;
      const result = sealedRoll(seed, rollCount, sides);
      rolls.push({ seat: owner, sides, result, reason });
      return result;
    };
    state = rules.play(state, seat, move, die).state;
    moves.push({ seat, move, rolls });
  }
}
