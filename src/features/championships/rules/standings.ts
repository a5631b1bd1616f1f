import { at } from "../../../lib/lists.ts";
import { byPlayer, type Contender, type Draw, inBracket, isOpen } from "./draw.ts";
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

interface Tally {
  wins: number;
  games: number;
  /** The matches that count in the tie-break. */
  rated: { wins: number; matches: number; opponents: number[] };
}

/** One pass over the matches, of which a long Swiss has thousands. */
function talliesOf({ format, field, matches }: Draw): Map<number, Tally> {
  const tallies = new Map<number, Tally>(
    field.map(({ id }) => [id, { wins: 0, games: 0, rated: { wins: 0, matches: 0, opponents: [] } }]),
  );
  for (const match of matches) {
    // A cut has no part in the tie-break, so the places of those who missed it are fixed when the Swiss ends.
    const isRated = !isOpen(match) && (format === "knockout" || !inBracket(match));
    for (const id of match.players) {
      const tally = tallies.get(id);
      if (!tally) continue;
      const won = Number(match.winnerId === id);
      tally.wins += won;
      for (const winner of match.gameWinners) tally.games += winner === id ? 1 : -1;
      if (!isRated) continue;
      tally.rated.wins += won;
      tally.rated.matches += 1;
      for (const other of match.players) if (other !== id) tally.rated.opponents.push(other);
    }
  }
  return tallies;
}

/** How far each entrant has got in the bracket, and whether they may have another match. It ranks nobody. */
export function progressIn({ matches }: Draw): (contender: Contender) => { depth: number; isIn: boolean } {
  const bracket = matches.filter(inBracket);
  const bracketOf = byPlayer(bracket);
  const playing = new Set(bracket.length > 0 ? matches.filter(isOpen).flatMap(({ players }) => players) : []);
  return (contender) => {
    const { id, isDropped } = contender;
    const depth = depthOf(contender, bracketOf(id), bracket);
    return { depth, isIn: !isDropped && (bracket.length === 0 || !Number.isInteger(depth) || playing.has(id)) };
  };
}

/** Best first. Those who share a place are in the order of their seeding. */
export function standingsOf(draw: Draw): Standing[] {
  const [tallies, progressOf] = [talliesOf(draw), progressIn(draw)];
  const rateOf = (id: number): number => {
    const rated = tallies.get(id)?.rated;
    return Math.max(LOWEST_RATE, rated ? rated.wins / rated.matches : 0);
  };

  const rows = draw.field.map((contender) => {
    const { id, isDropped, isDisqualified = false } = contender;
    const { wins = 0, games = 0, rated } = tallies.get(id) ?? {};
    const opponents = rated?.opponents ?? [];
    const mean = opponents.reduce((sum, other) => sum + rateOf(other), 0) / Math.max(1, opponents.length);
    const score = { points: POINTS_A_WIN * wins, opponentsRate: Math.round(mean * PRECISION) / PRECISION, games };
    const { depth, isIn } = progressOf(contender);
    const merit = depth > 0 ? [depth, 0, 0, 0] : [0, score.points, score.opponentsRate, score.games];
    return { standing: { id, isDropped, isDisqualified, isIn, ...score }, merit: [Number(!isDisqualified), ...merit] };
  });
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    a.merit.map((value, index) => at(b.merit, index) - value).find((difference) => difference !== 0) ?? 0;
  rows.sort(compare);
  let place = 1;
  return rows.map((row, index) => {
    if (compare(at(rows, place - 1), row) !== 0) place = index + 1;
    return { ...row.standing, place };
  });
}
