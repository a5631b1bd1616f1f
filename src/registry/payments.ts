import { at, type Seat } from "../game/rules.ts";
import type { State } from "../negyvenes/state.ts";
import { teamOf } from "../negyvenes/teams.ts";
import { byCatalogue, priceOf, printRunOf, type Wanted } from "./goods.ts";

export interface Payment {
  loser: Seat;
  winner: Seat;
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

const PRICELESS = Number.MAX_SAFE_INTEGER;

/** The order in which cards go on a time-out: by price, with rare ones last and the rarest at the very end. */
export function cheapestFirst(a: Wanted, b: Wanted): number {
  return (
    (priceOf(a.card) ?? PRICELESS) - (priceOf(b.card) ?? PRICELESS) ||
    (printRunOf(b.card) ?? PRICELESS) - (printRunOf(a.card) ?? PRICELESS) ||
    (a.card === b.card ? byCatalogue(b, a) : byCatalogue(a, b))
  );
}
