import { at, type Seat } from "../../engine/rules.ts";
import { type Card, inCatalogueOrder, pointsOf } from "./catalogue.ts";
import { copiesIn } from "./decks.ts";
import type { ShownHand } from "./events.ts";
import type { State } from "./state.ts";

export interface Counting {
  /** Anyone at the table was dealt in with Pap. */
  pap: boolean;
  felcser: boolean;
}

const PAIR_BONUS = 20 - pointsOf("Király") - pointsOf("Dáma");

export function totalOf(hand: readonly Card[], { pap, felcser }: Counting): number {
  const points = hand.reduce((sum, card) => sum + pointsOf(card), 0);
  const pairs = pap ? Math.min(copiesIn(hand, "Király"), copiesIn(hand, "Dáma")) : 0;
  return points + pairs * PAIR_BONUS + (felcser ? hand.length : 0);
}

export function countingFor({ setup }: State, seat: Seat): Counting {
  return {
    pap: setup.players.some(({ ranks }) => ranks.includes("Pap")),
    felcser: at(setup.players, seat).ranks.includes("Felcser"),
  };
}

export function totalAt(state: State, seat: Seat): number {
  return totalOf(at(state.players, seat).hand, countingFor(state, seat));
}

export function shownHand(state: State, seat: Seat): ShownHand {
  return { seat, cards: inCatalogueOrder(at(state.players, seat).hand), total: totalAt(state, seat) };
}
