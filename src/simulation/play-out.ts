import { drive, sealedDie } from "../engine/driver.ts";
import { type Rules, type Seat, type SeatMove, toldTo } from "../engine/rules.ts";
import { at } from "../lib/lists.ts";
import type { LoggedMove } from "../record/write.ts";

/** Decides one seat's moves from that seat's view. */
export type Strategy = Rules["computerMove"];

/** Plays a whole game with the seed's sealed dice, in the order that a table would. */
export function playOut(
  rules: Rules,
  setup: unknown,
  strategies: readonly Strategy[],
  seed: string,
): { moves: LoggedMove[]; winners: Seat[] } {
  const moves: LoggedMove[] = [];
  const memories = strategies.map((): unknown[][] => []);
  const decide = (state: unknown): SeatMove<unknown> | null => {
    const seat = rules.waitingFor(state)?.seat;
    return seat === undefined
      ? null
      : { seat, move: at(strategies, seat)(rules.seatView(state, seat), at(memories, seat)) };
  };
  const end = drive(rules, rules.start(setup), {
    next: (state) => rules.automatic(state) ?? decide(state),
    die: sealedDie(seed),
    refuse(objection, made): never {
      throw new Error(`illegal move ${JSON.stringify({ seed, ...made, objection })}`);
    },
    played(made, { rolls, events }) {
      moves.push({ ...made, rolls });
      for (const [seat, memory] of memories.entries()) memory.push(toldTo(seat, events));
    },
  });
  const outcome = rules.outcome(end);
  if (!outcome) throw new Error("the game is not over, and waits for nobody");
  return { moves, winners: outcome.winners };
}
