import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Ending, Result, State } from "./state.ts";

export const MAX_DEALS = 30;

/** `count` teams seated in rotation. */
export function teamsInRotation(players: number, count: number): Seat[][] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  return Array.from({ length: count }, (_, team) => seats.filter((seat) => seat % count === team));
}

export function canFormTeams(players: number, count: number): boolean {
  return count >= 2 && players >= 2 * count && players % count === 0;
}

export function areProperTeams(teams: readonly Seat[][], players: number): boolean {
  const listed = teams.map((team) => team.toSorted((a, b) => a - b).join());
  return (
    canFormTeams(players, teams.length) &&
    teamsInRotation(players, teams.length).every((team) => listed.includes(team.join()))
  );
}

export function teamOf(teams: readonly Seat[][], seat: Seat): number {
  return teams.findIndex((team) => team.includes(seat));
}

export function teammatesOf(teams: readonly Seat[][], seat: Seat): Seat[] {
  return (teams[teamOf(teams, seat)] ?? []).filter((member) => member !== seat).sort((a, b) => a - b);
}

/** A call's points, and the hands that it was scored on. */
export function scoreCall(
  caller: Seat,
  named: Seat[],
  teammates: Seat[],
  hasForty: (seat: Seat) => boolean,
): { points: number; shown: Seat[] } {
  const claimed = [caller, ...named];
  if (!claimed.every(hasForty)) return { points: -1, shown: claimed };
  if (named.length > 0) return { points: 2 * claimed.length, shown: claimed };
  return teammates.every(hasForty) ? { points: 2, shown: [caller, ...teammates] } : { points: 1, shown: claimed };
}

/** The best team wins, other than the one that is out. */
export function bestTeam({ setup, scores }: State, ending: Ending, out?: number): Result {
  const best = Math.max(...scores.filter((_, team) => team !== out));
  const leaders = setup.teams.filter((_, team) => team !== out && at(scores, team) === best);
  const seats = leaders.flat().sort((a, b) => a - b);
  return leaders.length === 1 ? { ending, winners: seats, tied: [] } : { ending, winners: [], tied: seats };
}

/** After a deal: the match's result, or null if another deal follows. */
export function matchResult(state: State): Result | null {
  const goal = state.players.length;
  if (state.scores.some((score) => score >= goal)) return bestTeam(state, "points");
  const fallen = state.scores.findIndex((score) => score <= -goal);
  if (fallen >= 0) return bestTeam(state, "teamFell", fallen);
  return state.deal >= MAX_DEALS ? bestTeam(state, "dealLimit") : null;
}
