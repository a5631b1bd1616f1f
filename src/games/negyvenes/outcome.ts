import { type Outcome, type Payment, placesBy, type Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ShownHand } from "./events.ts";
import { FORTY } from "./ruleset.ts";
import type { State } from "./state.ts";
import { teammatesOf, teamOf } from "./teams.ts";
import { shownHand } from "./total.ts";

/** Nearest to 40 first; then the lower total; then fewer cards. */
export function byShowdownRank(a: ShownHand, b: ShownHand): number {
  return Math.abs(a.total - FORTY) - Math.abs(b.total - FORTY) || a.total - b.total || a.cards.length - b.cards.length;
}

/** Behind the winners, players are placed by what was laid down or scored, never by a hand that stayed secret. */
export function outcomeOf(catalogue: Catalogue, state: State): Outcome | null {
  const { result, players, setup, scores } = state;
  if (!result) return null;
  const { winners, tied, ending } = result;
  const tierOf = (seat: Seat): number => {
    if (winners.includes(seat) || tied.includes(seat)) return 0;
    return [seat, ...teammatesOf(setup.teams, seat)].some((member) => at(players, member).resigned) ? 2 : 1;
  };
  const byPlay = (a: Seat, b: Seat): number => {
    if (setup.teams.length > 0) return at(scores, teamOf(setup.teams, b)) - at(scores, teamOf(setup.teams, a));
    const wereLaidDown = (ending === "showdown" || ending === "stalled") && tierOf(a) === 1;
    return wereLaidDown ? byShowdownRank(shownHand(catalogue, state, a), shownHand(catalogue, state, b)) : 0;
  };
  return { winners, places: placesBy(players.length, (a, b) => tierOf(a) - tierOf(b) || byPlay(a, b)) };
}

/** Who pays whom. With no winner only those who resigned pay, and a team resigns as one. */
export function paymentsOf({ setup, players, result }: State): Payment[] {
  const first = result?.winners[0] ?? result?.tied[0];
  if (!result || first === undefined) return [];
  const sides = setup.teams.length > 0 ? setup.teams : players.map((_, seat) => [seat]);
  const paid = at(sides, teamOf(sides, first));
  return sides
    .filter((side) => side !== paid && (result.winners.length > 0 || side.some((seat) => at(players, seat).resigned)))
    .flatMap((side) => side.map((loser, place) => ({ loser, winner: at(paid, place) })))
    .sort((a, b) => a.loser - b.loser);
}
