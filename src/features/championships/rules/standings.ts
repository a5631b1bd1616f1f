import { at } from "../../../lib/lists.ts";
import { type Bout, byPlayer, type Contender, type Draw, inBracket, isOpen } from "./draw.ts";
import { depthOf } from "./knockout.ts";

const POINTS_A_WIN = 3;
const LOWEST_RATE = 0.33;
/** So that equal means are equal, in whatever order they were added up. */
const PRECISION = 1e9;

export interface Standing extends Contender {
  place: number;
  points: number;
  opponentsRate: number;
  /** Games won less games lost. */
  games: number;
  /** They may have another match. */
  isIn: boolean;
}

/** Best first. Those who share a place are in the order of their seeding. */
export function standingsOf({ format, field, matches }: Draw): Standing[] {
  const matchesOf = byPlayer(matches);
  const winsIn = (theirs: readonly Bout[], id: number): number =>
    theirs.filter(({ winnerId }) => winnerId === id).length;
  // A cut has no part in the tie-break, so the places of those who missed it are fixed when the Swiss ends.
  const ratedOf = byPlayer(matches.filter((match) => !isOpen(match) && (format === "knockout" || !inBracket(match))));
  // Each is needed once for every opponent, which in a long Swiss is everyone.
  const winRates = new Map(field.map(({ id }) => [id, winsIn(ratedOf(id), id) / ratedOf(id).length]));
  const rateOf = (id: number): number => Math.max(LOWEST_RATE, winRates.get(id) ?? 0);
  const hasBracket = matches.some(inBracket);

  const rows = field.map((contender) => {
    const { id, isDropped, isDisqualified = false } = contender;
    const rates: number[] = [];
    for (const { players } of ratedOf(id)) for (const other of players) if (other !== id) rates.push(rateOf(other));
    const mean = rates.reduce((sum, rate) => sum + rate, 0) / Math.max(1, rates.length);
    let games = 0;
    for (const { gameWinners } of matchesOf(id)) for (const winner of gameWinners) games += winner === id ? 1 : -1;
    const score = {
      points: POINTS_A_WIN * winsIn(matchesOf(id), id),
      opponentsRate: Math.round(mean * PRECISION) / PRECISION,
      games,
    };
    const depth = depthOf(contender, matchesOf(id), matches);
    const isIn = !isDropped && (!hasBracket || !Number.isInteger(depth) || matchesOf(id).some(isOpen));
    const merit = depth > 0 ? [depth, 0, 0, 0] : [0, score.points, score.opponentsRate, score.games];
    return { standing: { id, isDropped, isDisqualified, isIn, ...score }, merit: [Number(!isDisqualified), ...merit] };
  });
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    a.merit.map((value, index) => at(b.merit, index) - value).find((difference) => difference !== 0) ?? 0;
  rows.sort(compare);
  return rows.map((row) => ({ ...row.standing, place: rows.findIndex((other) => compare(other, row) === 0) + 1 }));
}
