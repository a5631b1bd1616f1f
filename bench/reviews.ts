import { doubtAt, FINAL_GAMES, gapBetween, judge, largeGapAt } from "../src/games/negyvenes/coach/judge.ts";
import type { Seen } from "../src/games/negyvenes/coach/luck.ts";
import { PlayOuts, PlayOutTable } from "../src/games/negyvenes/coach/play-outs.ts";
import { baselineMove } from "../src/games/negyvenes/computer/baseline.ts";
import { computerMove } from "../src/games/negyvenes/computer/computer.ts";
import type { Move } from "../src/games/negyvenes/moves.ts";
import { at } from "../src/lib/lists.ts";
import { MOST_MISSES } from "../src/work/review.ts";
import { median, progress, rounded } from "./measure.ts";
import { careless, type Lineup, seenGame } from "./reviewed-games.ts";

const GAMES = 200;
const BAD_SHARE = 0.12;
const TIMES_AS_MANY = 20;

/** The tables of every 20 games. */
const LINEUPS: Lineup[] = [
  ...Array<Lineup>(13).fill({ players: 2 }),
  ...Array<Lineup>(3).fill({ players: 2, specials: 8, ranks: 2 }),
  { players: 3 },
  { players: 3, specials: 8, ranks: 2 },
  { players: 4, teams: 2 },
  { players: 8, specials: 12, ranks: 3 },
];

/** By how much `better` beats move number `index`, in play-outs with dice of their own. By default it is the hint. */
function gapAt(seen: readonly Seen[], index: number, games: number, better?: Move): number {
  const doubt = doubtAt(seen, index);
  if (!doubt) return 0;
  const playOuts = new PlayOuts(new PlayOutTable(doubt.view, Number.POSITIVE_INFINITY), doubt);
  const results = playOuts.results([doubt.chosen, better ?? at(doubt.others, 0)], games, `benchmark ${index}`);
  return gapBetween(at(results, 0), at(results, 1)).gap;
}

const processorSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const shareOf = (cases: readonly boolean[]): number => rounded(cases.filter(Boolean).length / cases.length);

/** Reviews games with bad moves put in. The baseline plays every third, since its small errors lie near the limit of a mark. */
export function benchReviews() {
  const marks: { gap: number; large: number }[] = [];
  const badMoves: { isFound: boolean; isCostly: boolean }[] = [];
  const seconds: number[] = [];
  for (let game = 0; game < GAMES; game += 1) {
    const [seed, planted] = [`review ${game}`, [] as number[]];
    const player = careless(game % 3 === 2 ? baselineMove : computerMove, BAD_SHARE, seed, planted);
    const { seen } = seenGame(seed, at(LINEUPS, game % LINEUPS.length), player);
    const large = largeGapAt(at(seen, 0).before);
    const start = processorSeconds();
    const { misses } = judge(seen);
    seconds.push(processorSeconds() - start);
    for (const { index, better } of misses.slice(0, MOST_MISSES))
      marks.push({ gap: gapAt(seen, index, TIMES_AS_MANY * FINAL_GAMES, better), large });
    for (const index of planted)
      badMoves.push({
        isFound: misses.slice(0, MOST_MISSES).some((miss) => miss.index === index),
        isCostly: gapAt(seen, index, FINAL_GAMES) >= 2 * large,
      });
    if ((game + 1) % LINEUPS.length === 0) progress(`  ${game + 1} of ${GAMES} games reviewed`);
  }
  return {
    reviewMarks: marks.length,
    reviewMarksConfirmed: shareOf(marks.map(({ gap }) => gap > 0)),
    reviewMarksConfirmedLarge: shareOf(marks.map(({ gap, large }) => gap >= large)),
    reviewBadMoves: badMoves.length,
    reviewBadMovesFound: shareOf(badMoves.map(({ isFound }) => isFound)),
    reviewCostlyMovesFound: shareOf(badMoves.filter(({ isCostly }) => isCostly).map(({ isFound }) => isFound)),
    reviewMedianSeconds: rounded(median(seconds)),
    reviewLongestSeconds: rounded(Math.max(...seconds)),
  };
}
