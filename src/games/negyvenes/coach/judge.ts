import type { Judgement, Miss } from "../../../engine/rules.ts";
import { at, groupBy, sumOf } from "../../../lib/lists.ts";
import { actionsOpen, scoreAction } from "../computer/actions.ts";
import { chooseMove, racePosition, scoreReply } from "../computer/computer.ts";
import { NEVER, type Position } from "../computer/position.ts";
import { Rivals } from "../computer/rivals.ts";
import { Showdown } from "../computer/showdown.ts";
import { legalCalls, legalReplies } from "../legal-moves.ts";
import { DECLINE, drawingOf, isReply, type Move } from "../moves.ts";
import { FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { luckIn, type Seen } from "./luck.ts";
import { reopening } from "./open-action.ts";
import { type Moment, PlayOuts, PlayOutTable } from "./play-outs.ts";

/** By how much another move must be likelier to win. One deal of a team match decides less than a whole game. */
export const largeGapAt = ({ teams }: SeatView): number => (teams.length > 0 ? 0.05 : 0.1);
/** A marked gap is at least so many standard errors. */
const BEYOND_NOISE = 3;
/**
 * The rounds that look for the best other move: how many moves take part, in how many games, and by how many standard
 * errors one may fall short of a large gap and stay in.
 */
const HEATS = [
  { moves: 5, games: 48, leeway: 2 },
  { moves: 3, games: 64, leeway: 1.5 },
  { moves: 2, games: 96, leeway: 0.7 },
];
/** The fresh games in which that move then meets the player's. They alone give the figures. */
export const FINAL_GAMES = 400;
/** A final that the end of the work cuts short counts from this many games on. */
const FEWEST_FINAL_GAMES = 100;
/** A move that won every play-out may still lose. */
const NEARLY_SURE = 0.99;
/** The work of one review. It is counted and not timed, so that a review is the same on a busy machine. */
const MOST_WORK = 2_500_000;
/** The computer player weighs this many of the player's moves at most, the latest ones. Only a very long match has more. */
const MOST_CHOICES = 200;
/** In turns: the size of the greatest doubt, such as of a forty that was not called. */
const SURELY_DOUBTFUL = 100;

const NOT_JUDGED: Move["type"][] = ["spy", "resign", "resignLater", "deal"];

/** A move of the player's that is not the computer's. */
export interface Doubt extends Moment {
  index: number;
  chosen: Move;
  /** The moves to try against it, the most promising first. */
  others: Move[];
  /** How much worse than its own the computer player finds the move, in turns. */
  size: number;
}

/** The same for moves that differ only in the order of their cards, or in which copy they name. */
function keyOf(move: Move): string {
  const drawing = drawingOf(move);
  if (drawing) return JSON.stringify([drawing.lose.toSorted(), drawing.draws]);
  if (isReply(move)) return JSON.stringify([move.cards.map(({ card }) => card).sort(), move.seats]);
  return JSON.stringify(move.type === "play" ? [move.pick.card, move.targets.toSorted()] : move);
}

function hadChoice({ before: view, chosen }: Seen): boolean {
  const { own, players, turn, teams } = view;
  if (!chosen || NOT_JUDGED.includes(chosen.type)) return false;
  if (own.question) return legalReplies(view).length > 0;
  return turn === own.seat && !at(players, own.seat).poisoned && (chosen.type !== "forty" || teams.length > 0);
}

/** The moves that are open, with the best of each kind before the second best of any, and how far `chosen` is behind. */
function weigh(position: Position, chosen: Move): Pick<Doubt, "others" | "size"> {
  const { question } = position.view.own;
  const scoreOf = (move: Move): number =>
    question ? scoreReply(position, question, isReply(move) ? move : null) : scoreAction(position, move);
  const scored = (question ? [DECLINE, ...legalReplies(position.view)] : actionsOpen(position))
    .map((move) => ({ move, score: scoreOf(move) }))
    .filter(({ score }) => score > NEVER)
    .sort((a, b) => b.score - a.score);
  const ranked = scored.map(({ move }) => move);
  const kinds = groupBy(ranked, (move) => (move.type === "play" ? move.pick.card : move.type));
  return {
    others: [...[...kinds.values()].map((moves) => at(moves, 0)), ...ranked],
    size: Math.min(SURELY_DOUBTFUL, at(scored, 0).score - scoreOf(chosen)),
  };
}

/** What there is to doubt in move number `index`. The move that a hint would have given is never doubted. */
export function doubtAt(moves: readonly Seen[], index: number): Doubt | undefined {
  const seen = at(moves, index);
  const { before: view, chosen } = seen;
  const reopen = hadChoice(seen) && reopening(moves, index);
  if (!chosen || !reopen) return undefined;
  const memory = moves.slice(0, index).map(({ events }) => events);
  const rivals = new Rivals(view, memory);
  const advised = chooseMove(view, rivals);
  if (keyOf(advised) === keyOf(chosen)) return undefined;
  const doubt = { index, view, rivals, reopen, chosen };
  if (advised.type === "forty") return { ...doubt, others: [advised], size: SURELY_DOUBTFUL };
  // The player may have been sure of this showdown, from something that the guesses leave out.
  const mayKnowMore = rivals.seats.some((seat) => !at(rivals.hands, seat).isExact);
  if (chosen.type === "pass" && mayKnowMore && new Showdown(view, rivals).followsPass) return undefined;

  const { others, size } = weigh(racePosition(view, rivals), chosen);
  const calls = view.own.total === FORTY && !view.own.question ? legalCalls(view).slice(0, 1) : [];
  const distinct = new Map([...calls, advised, ...others].map((move) => [keyOf(move), move]));
  distinct.delete(keyOf(chosen));
  return { ...doubt, others: [...distinct.values()].filter(({ type }) => type !== "spy"), size };
}

const meanOf = (results: readonly number[]): number => sumOf(results) / results.length;

/** By how much `other` did better than `own` in the same games, and the standard error of that. */
export function gapBetween(own: readonly number[], other: readonly number[]): { gap: number; error: number } {
  const gaps = other.map((result, game) => result - at(own, game));
  const gap = meanOf(gaps);
  return { gap, error: Math.sqrt(meanOf(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1)) };
}

/** The other move that does best, unless it becomes clear that none is much better than the chosen one. */
function challengerOf({ index, view, chosen, others }: Doubt, playOuts: PlayOuts): Move | undefined {
  const own: number[] = [];
  let field = others.map((move) => ({ move, results: [] as number[] }));
  for (const [heat, { moves, games, leeway }] of HEATS.entries()) {
    field = field.slice(0, moves);
    const results = playOuts.results([chosen, ...field.map(({ move }) => move)], games, `${index} heat ${heat}`);
    for (const [place, all] of [own, ...field.map((entry) => entry.results)].entries()) all.push(...at(results, place));
    field = field
      .map((entry) => ({ ...entry, ...gapBetween(own, entry.results) }))
      .filter(({ gap, error }) => gap + leeway * error >= largeGapAt(view))
      .sort((a, b) => b.gap - a.gap);
    if (field.length === 0) return undefined;
  }
  return at(field, 0).move;
}

function winsAtOnce({ view, rivals }: Moment, move: Move): boolean {
  if (move.type !== "pass") return move.type === "forty";
  const showdown = new Showdown(view, rivals);
  return showdown.followsPass && showdown.isSureAt(view.own.total);
}

/** The best of several noisy moves looks better than it is, so the verdict comes from games that had no part in choosing it. */
function missIn(doubt: Doubt, table: PlayOutTable): Miss<Move> | undefined {
  const { index, view, chosen } = doubt;
  const playOuts = new PlayOuts(table, doubt);
  const better = challengerOf(doubt, playOuts);
  if (!better) return undefined;
  const results = playOuts.results([chosen, better], FINAL_GAMES, `${index} final`);
  const [own, other] = [at(results, 0), at(results, 1)];
  const { gap, error } = gapBetween(own, other);
  const isClear = own.length >= FEWEST_FINAL_GAMES && gap >= largeGapAt(view) && gap >= BEYOND_NOISE * error;
  if (!isClear) return undefined;
  const betterChance = Math.min(meanOf(other), winsAtOnce(doubt, better) ? 1 : NEARLY_SURE);
  return { index, better, chance: meanOf(own), betterChance };
}

/** Judges each move by its chance of winning, the most doubtful first, for as long as the work allows. */
export function judge(moves: readonly Seen[]): Judgement<Move> {
  const choices = moves.flatMap((seen, index) => (hadChoice(seen) ? index : []));
  const weighed = choices.slice(-MOST_CHOICES);
  const doubts = weighed.flatMap((index) => doubtAt(moves, index) ?? []).sort((a, b) => b.size - a.size);
  const misses: Miss<Move>[] = [];
  let unexamined = choices.length - weighed.length;
  let table: PlayOutTable | undefined;
  for (const doubt of doubts) {
    table ??= new PlayOutTable(doubt.view, MOST_WORK);
    const miss = !table.isSpent && missIn(doubt, table);
    if (miss) misses.push(miss);
    else if (table.isSpent) unexamined += 1;
  }
  misses.sort((a, b) => b.betterChance - b.chance - (a.betterChance - a.chance));
  return { misses, unexamined, ...luckIn(moves) };
}
