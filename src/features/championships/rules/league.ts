import { at } from "../../../lib/lists.ts";
import type { Draw, Pairing } from "./draw.ts";

export const leagueRounds = (entrants: number): number => entrants - 1 + (entrants % 2);

/** The circle method: one stands still and the others move round. The dropped keep their fixtures, and lose them. */
export function leagueRound({ field }: Draw, round: number): Pairing[] {
  const turning = leagueRounds(field.length);
  if (round > turning) return [];
  const circle = [turning, ...Array.from({ length: turning }, (_, step) => (step + round - 1) % turning)];
  return circle.slice(0, circle.length / 2).flatMap((place, index) => {
    const players = [place, at(circle, turning - index)].flatMap((each) => field[each]?.id ?? []);
    return players.length === 2 ? { round, slot: null, players } : [];
  });
}
