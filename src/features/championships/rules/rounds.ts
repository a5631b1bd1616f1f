import { at } from "../../../lib/lists.ts";
import { type Draw, inBracket, isOpen, lastRound, type Pairing, undropped } from "./draw.ts";
import { firstInBracket, nextInBracket } from "./knockout.ts";
import { standingsOf } from "./standings.ts";
import { swissRound } from "./swiss.ts";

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

/** The matches to make now. With none of these and none open, the championship is over. */
export function duePairings(draw: Draw): Pairing[] {
  const { format, rounds, cut, matches } = draw;
  if (matches.some(inBracket)) return nextInBracket(draw);
  if (matches.some(isOpen)) return [];
  const round = lastRound(matches) + 1;
  if (format === "league") return leagueRound(draw, round);
  if (format === "knockout") return firstInBracket(undropped(draw), round);
  if (round <= rounds) return swissRound(draw, round);
  const best = standingsOf(draw).flatMap(({ id, isDropped }) => (isDropped ? [] : id));
  return firstInBracket(best.slice(0, cut ?? 0), round);
}
