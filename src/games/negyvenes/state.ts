import type { Seat } from "../../engine/rules.ts";
import type { Action, Choice, Question } from "./moves.ts";
import type { Card, Rank } from "./ruleset.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;

export interface Setup {
  players: { deck: readonly Card[]; ranks: readonly Rank[] }[];
  /** Empty outside team play. */
  teams: Seat[][];
  first: Seat | "roll";
  /** False at a base table, where nobody can hold an answer. */
  asksForAnswers: boolean;
}

export interface Player {
  deck: Card[];
  hand: Card[];
  /** Bottom first. */
  pile: Card[];
  passed: boolean;
  resigned: boolean;
  /** Turns still to miss. */
  jailed: number;
  poisoned: boolean;
  /** Once-a-deal ranks that have been used. */
  spent: Rank[];
  spyingOn: Seat | null;
  hasActed: boolean;
}

export type Ending =
  "forty" | "showdown" | "stalled" | "lastLeft" | "points" | "teamResigned" | "teamFell" | "dealLimit";

export interface Result {
  ending: Ending;
  winners: Seat[];
  /** With no winner, those tied for the win. */
  tied: Seat[];
}

/** An action that stopped at a question. It goes on by running again from `before` with one more choice. */
export interface Pending {
  question: Question;
  before: State;
  actor: Seat;
  action: Action;
  choices: Choice[];
  rolls: number[];
  /** How many of the action's events have already been told. */
  told: number;
}

export interface State {
  setup: Setup;
  players: Player[];
  phase: "dealDue" | "play" | "over";
  /** Deals dealt so far. */
  deal: number;
  starter: Seat;
  turn: Seat;
  actionsLeft: number;
  tookBack: boolean;
  lastActor: Seat;
  /** Actions in a row in which no card left a deck. */
  idleActions: number;
  scores: number[];
  /** Players who resigned during the action that is still going on. */
  leaving: Seat[];
  pending: Pending | null;
  result: Result | null;
}

export function freshPlayers(setup: Setup): Player[] {
  return setup.players.map(({ deck }) => ({
    deck: [...deck],
    hand: [],
    pile: [],
    passed: false,
    resigned: false,
    jailed: 0,
    poisoned: false,
    spent: [],
    spyingOn: null,
    hasActed: false,
  }));
}

export function start(setup: Setup): State {
  return {
    setup,
    players: freshPlayers(setup),
    phase: "dealDue",
    deal: 0,
    starter: 0,
    turn: 0,
    actionsLeft: 0,
    tookBack: false,
    lastActor: 0,
    idleActions: 0,
    scores: setup.teams.map(() => 0),
    leaving: [],
    pending: null,
    result: null,
  };
}

/** A copy that a move may change freely. Naming each field is several times quicker than spreading. */
export function draftOf(state: State): State {
  return {
    setup: state.setup,
    players: state.players.map((player) => ({
      deck: player.deck.slice(),
      hand: player.hand.slice(),
      pile: player.pile.slice(),
      passed: player.passed,
      resigned: player.resigned,
      jailed: player.jailed,
      poisoned: player.poisoned,
      spent: player.spent.slice(),
      spyingOn: player.spyingOn,
      hasActed: player.hasActed,
    })),
    phase: state.phase,
    deal: state.deal,
    starter: state.starter,
    turn: state.turn,
    actionsLeft: state.actionsLeft,
    tookBack: state.tookBack,
    lastActor: state.lastActor,
    idleActions: state.idleActions,
    scores: state.scores.slice(),
    leaving: state.leaving,
    pending: state.pending,
    result: state.result,
  };
}
