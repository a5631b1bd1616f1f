import { type Draw, inBracket, isOpen, lastRound, type Pairing, undropped } from "./draw.ts";
import { firstInBracket, nextInBracket } from "./knockout.ts";
import { leagueRound } from "./league.ts";
import { standingsOf } from "./standings.ts";
import { swissRound } from "./swiss.ts";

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
