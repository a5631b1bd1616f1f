import type { Payment } from "../../engine/game.ts";
import { at } from "../../engine/rules.ts";
import type { State } from "./state.ts";
import { teamOf } from "./teams.ts";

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
