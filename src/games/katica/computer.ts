import { at, bestOf, copiesIn } from "../../lib/lists.ts";
import { growthNeeded, hiddenCount, type Patch } from "./layout.ts";
import { legalMoves } from "./legal-moves.ts";
import { type CardMove, cutOf, type Move, type Return, traded } from "./moves.ts";
import { without } from "./pieces.ts";
import type { SeatView } from "./view.ts";

// The computer player's weights, in steps of a tuft's growth.
const MISSING_BUG = 2;
const UNKNOWN_BUG_SIZE = 1.7;
const EXPOSED_BUG = 0.5;
const ABOUT_TO_WIN = 3;
/** Breaks ties: of cards that are equally good now, a duplicate goes first. */
const SPARE_COPY = 0.01;

/** Roughly how much work lies between a patch and the win. */
function distance({ bugs, tufts }: Patch, goal: number): number {
  const missing = goal - bugs.length;
  const growth = growthNeeded([...bugs, ...Array<number>(missing).fill(UNKNOWN_BUG_SIZE)], tufts);
  return growth + missing * MISSING_BUG + (bugs.length - hiddenCount({ bugs, tufts })) * EXPOSED_BUG;
}

function worth(view: SeatView, move: CardMove | Return): number {
  const { goal, players } = view;
  const me = at(players, view.own.seat);
  const progress = (change: Partial<Patch>): number => {
    const left = distance({ ...me, ...change }, goal);
    return left === 0 ? Number.POSITIVE_INFINITY : distance(me, goal) - left;
  };
  switch (move.type) {
    case "take":
      return progress({ bugs: [...me.bugs, at(view.row, move.place - 1)] });
    case "grow":
      return progress({ tufts: traded(me.tufts, move.trades) });
    case "return":
      return progress({ bugs: without(me.bugs, move.bug) });
    case "cut": {
      const rival = at(players, move.target);
      const before = distance(rival, goal);
      const setback = distance({ ...rival, tufts: traded(rival.tufts, [cutOf(move.tuft)]) }, goal) - before;
      // With several rivals, slowing one of them is worth a turn only when that one is nearly there.
      return before <= ABOUT_TO_WIN ? setback : setback / (players.filter(({ resigned }) => !resigned).length - 1);
    }
    case "discard":
      return 0;
  }
}

/** The legal move that gains the most on the rivals. */
export function computerMove(view: SeatView): Move {
  const spareness = (move: CardMove | Return): number => ("card" in move ? copiesIn(view.own.hand, move.card) : 0);
  return bestOf(legalMoves(view), (move) => worth(view, move) + spareness(move) * SPARE_COPY);
}
