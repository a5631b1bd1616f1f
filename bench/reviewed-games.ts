import seedrandom from "seedrandom";
import { sealOf } from "../src/engine/dice.ts";
import { drive, sealedDie } from "../src/engine/driver.ts";
import { type Memory, toldTo } from "../src/engine/rules.ts";
import { catalogueOf } from "../src/games/negyvenes/catalogue.ts";
import type { Seen } from "../src/games/negyvenes/coach/luck.ts";
import { computerMove } from "../src/games/negyvenes/computer/computer.ts";
import type { Event } from "../src/games/negyvenes/events.ts";
import { type Move, PASS, picksOf } from "../src/games/negyvenes/moves.ts";
import { objectionTo } from "../src/games/negyvenes/objections.ts";
import { rulesFor } from "../src/games/negyvenes/rules.ts";
import { FORTY, type Ruleset, STANDARD_RULESET } from "../src/games/negyvenes/ruleset.ts";
import type { State } from "../src/games/negyvenes/state.ts";
import type { SeatView } from "../src/games/negyvenes/view.ts";
import { at } from "../src/lib/lists.ts";
import { randomDeck } from "../src/simulation/random-deck.ts";

export type Player = (view: SeatView, memory: Memory<Event>) => Move;

export interface Lineup {
  players: number;
  teams?: number;
  /** Special cards and ranks for each player. */
  specials?: number;
  ranks?: number;
  ruleset?: Ruleset;
}

/** A seeded game as its first seat saw it, and the state before each move. */
export function seenGame(
  seed: string,
  { players, teams = 0, specials = 0, ranks = 0, ruleset = STANDARD_RULESET }: Lineup,
  first: Player,
  others: Player = computerMove,
): { seen: Seen[]; states: State[] } {
  const rules = rulesFor(ruleset);
  const decks = Array.from({ length: players }, (_, seat) =>
    randomDeck(catalogueOf(ruleset), `${seed} ${seat}`, specials, ranks),
  );
  const setup = rules.setupFor({ kind: specials + ranks > 0 ? "friendly" : "base", teams, first: "roll", decks });
  const memories = decks.map((): Event[][] => []);
  const [seen, states]: [Seen[], State[]] = [[], []];
  drive(rules, rules.start(setup), {
    next(state) {
      const automatic = rules.automatic(state);
      if (automatic) return { ...automatic, isChosen: false };
      const seat = rules.waitingFor(state)?.seat;
      if (seat === undefined) return null;
      const move = (seat === 0 ? first : others)(rules.seatView(state, seat), at(memories, seat));
      return { seat, move, isChosen: seat === 0 };
    },
    die: sealedDie(sealOf(seed)),
    refuse(objection, made): never {
      throw new Error(`illegal move ${JSON.stringify({ seed, made, objection })}`);
    },
    played({ move, isChosen }, { before, state, events }) {
      for (const [seat, memory] of memories.entries()) memory.push(toldTo(seat, events));
      states.push(before);
      seen.push({
        before: rules.seatView(before, 0),
        after: rules.seatView(state, 0),
        events: toldTo(0, events),
        chosen: isChosen ? move : undefined,
      });
    },
  });
  return { seen, states };
}

/** What a careless player might do here. These are bad by rule of thumb, which owes nothing to the review. */
function badMoves({ own, catalogue }: SeatView): Move[] {
  const highest = own.hand.toSorted((a, b) => catalogue.card(b).points - catalogue.card(a).points);
  const throwAway: Move = { type: "swap", cards: picksOf(highest.slice(0, 2)), extra: 0 };
  if (own.total === FORTY) return [PASS, { type: "draw", count: 1 }];
  if (own.total > FORTY) return [PASS];
  return own.total >= FORTY / 2 ? [PASS, throwAway, throwAway] : [];
}

/** `player`, but with a bad move on this share of the turns that offer one. `planted` gets each one's place among the moves. */
export function careless(player: Player, share: number, seed: string, planted: number[] = []): Player {
  const random = seedrandom(sealOf(`careless ${seed}`));
  return (view, memory) => {
    const meant = player(view, memory);
    const legal = badMoves(view).filter(
      (move) => objectionTo(view, move) === null && JSON.stringify(move) !== JSON.stringify(meant),
    );
    if (legal.length === 0 || random() >= share) return meant;
    planted.push(memory.length);
    return at(legal, Math.floor(random() * legal.length));
  };
}
