import seedrandom from "seedrandom";
import type { Die, SeatMove } from "../../../engine/rules.ts";
import { at, sumOf } from "../../../lib/lists.ts";
import { automaticMove } from "../automatic.ts";
import type { Rivals } from "../computer/rivals.ts";
import { Showdown } from "../computer/showdown.ts";
import { playMove } from "../engine.ts";
import { type Move, PASS } from "../moves.ts";
import { type Card, FORTY, type Rank } from "../ruleset.ts";
import type { State } from "../state.ts";
import { teamOf } from "../teams.ts";
import { totalOf } from "../total.ts";
import type { SeatView } from "../view.ts";
import { QuickPlayer } from "./quick-player.ts";
import { type Random, worldsOf } from "./worlds.ts";

/** The reasons of the rolls that take a card from a deck. */
const DECK_ROLLS = ["laphúzás", "lapcsere"];
/** In play-outs the viewer stops playing on for forty once a pass wins this often. */
const SAFE_TO_PASS = 0.99;

/** What a move, a question and the making up of one seat's cards cost, in work. A move costs one more for each seat. */
const [MOVE_WORK, QUESTION_WORK, DEALING_WORK] = [6, 30, 24];

/** The chance that `team` reaches the goal first, if each later deal brings one point to any team alike. */
function matchChance(scores: readonly number[], team: number, goal: number, known: Map<string, number>): number {
  if (scores.some((score) => score >= goal)) return Number(at(scores, team) >= goal);
  const key = scores.join();
  const chance =
    known.get(key) ??
    sumOf(scores.map((score, scorer) => matchChance(scores.with(scorer, score + 1), team, goal, known))) /
      scores.length;
  known.set(key, chance);
  return chance;
}

/** What all play-outs of one player's game share. */
export class PlayOutTable {
  readonly players: QuickPlayer[];
  /** How much has been done so far, in a measure that goes with processor time and is the same on any machine. */
  work = 0;
  private readonly answers = new Map<Card | Rank, Card[]>();
  private readonly matchChances = new Map<string, number>();

  constructor(
    private readonly view: SeatView,
    private readonly mostWork: number,
  ) {
    this.players = view.players.map((_, seat) => new QuickPlayer(view, seat));
  }

  get isSpent(): boolean {
    return this.work >= this.mostWork;
  }

  answersTo(source: Card | Rank): Card[] {
    const cards = this.answers.get(source) ?? this.view.catalogue.answersTo(source);
    this.answers.set(source, cards);
    return cards;
  }

  /** The viewer's chance of winning the game, once a deal is over. */
  chanceAfter({ result, scores, players }: State): number {
    const { own, teams } = this.view;
    if (result) return Number(result.winners.includes(own.seat));
    return matchChance(scores, teamOf(teams, own.seat), players.length, this.matchChances);
  }
}

/** A moment at which the viewer has to move. */
export interface Moment {
  view: SeatView;
  rivals: Rivals;
  /** Gives a made-up game the action that is waiting for the viewer's choice, if one is. */
  reopen(world: State): State;
}

/** Plays one of the viewer's moves to the end of the deal, over hands and decks that fit what they knew. */
export class PlayOuts {
  private readonly makeUp: (random: Random) => State;
  private readonly showdown: Showdown;
  private readonly view: SeatView;
  private readonly rivals: Rivals;

  constructor(
    private readonly table: PlayOutTable,
    { view, rivals, reopen }: Moment,
  ) {
    const makeUp = worldsOf(view, rivals.hands);
    this.makeUp = (random) => reopen(makeUp(random));
    this.view = view;
    this.rivals = rivals;
    this.showdown = new Showdown(view, rivals);
  }

  /**
   * For each move, its result in each of `count` games, or in fewer if the table runs out of work. All moves meet the
   * same games, with the same dice.
   */
  results(moves: readonly Move[], count: number, seed: string): number[][] {
    const random = seedrandom.alea(seed);
    const results = moves.map((): number[] => []);
    for (let game = 0; game < count && !this.table.isSpent; game += 1) {
      const world = this.makeUp(random);
      const blindPicks: number[] = [];
      this.table.work += DEALING_WORK * world.players.length;
      for (const [place, move] of moves.entries()) {
        let picked = 0;
        const die: Die = (_, sides, reason) => {
          if (DECK_ROLLS.includes(reason)) return 1;
          if (picked === blindPicks.length) blindPicks.push(random());
          return 1 + Math.floor(at(blindPicks, picked++) * sides);
        };
        at(results, place).push(this.table.chanceAfter(this.playOut(world, move, die)));
      }
    }
    return results;
  }

  private playOut(world: State, first: Move, die: Die): State {
    const { catalogue, own } = this.view;
    let [state, isLastPlayer] = [world, this.showdown.followsPass];
    for (let made: SeatMove<Move> = { seat: own.seat, move: first }; ; made = this.next(state, isLastPlayer)) {
      state = playMove(catalogue, this.askingIfNeeded(state, made), made.seat, made.move, die).state;
      this.table.work += MOVE_WORK + state.players.length + (state.pending ? QUESTION_WORK : 0);
      if (state.phase !== "play") return state;
      isLastPlayer &&= this.areRivalsAsBefore(world, state);
    }
  }

  /** A table asks everyone for an answer, so as to hide who has one. A play-out saves the time if nobody does. */
  private askingIfNeeded(state: State, { seat, move }: SeatMove<Move>): State {
    if (this.view.isBase || (move.type !== "play" && move.type !== "use")) return state;
    const answers = this.table.answersTo(move.type === "play" ? move.pick.card : move.rank);
    const asksForAnswers = state.players.some(
      ({ hand }, other) => other !== seat && answers.some((card) => hand.includes(card)),
    );
    return { ...state, setup: { ...state.setup, asksForAnswers } };
  }

  private next(state: State, isLastPlayer: boolean): SeatMove<Move> {
    const { catalogue, own } = this.view;
    const automatic = automaticMove(catalogue, state);
    if (automatic) return automatic;
    const seat = state.pending?.question.seat ?? state.turn;
    if (isLastPlayer && seat === own.seat && !state.pending) {
      const { hand } = at(state.players, seat);
      const total = totalOf(hand, own.counting);
      if (total !== FORTY && this.showdown.chanceAt(total, hand.length) >= SAFE_TO_PASS) return { seat, move: PASS };
    }
    return { seat, move: at(this.table.players, seat).move(state) };
  }

  /** Whether what the viewer knew of the showdown still holds. */
  private areRivalsAsBefore(world: State, state: State): boolean {
    return this.rivals.seats.every((seat) => {
      const { passed, poisoned, hand } = at(state.players, seat);
      return (passed || poisoned) && hand.length === at(world.players, seat).hand.length;
    });
  }
}
