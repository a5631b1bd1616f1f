import type { Seat } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ShownHand } from "./events.ts";
import type { Question } from "./moves.ts";
import type { Card, Limit, Rank } from "./ruleset.ts";
import type { Result, State } from "./state.ts";
import { type Counting, countingFor, shownHand, totalOf } from "./total.ts";

/** What everyone knows of a player. */
export interface PlayerView {
  handSize: number;
  deckSize: number;
  pile: readonly Card[];
  ranks: readonly Rank[];
  spent: readonly Rank[];
  passed: boolean;
  resigned: boolean;
  leaving: boolean;
  jailed: number;
  poisoned: boolean;
  spyingOn: Seat | null;
  hasActed: boolean;
}

/** What only one player knows. */
export interface OwnView {
  seat: Seat;
  hand: readonly Card[];
  total: number;
  counting: Counting;
  /** The deck they submitted, whole. */
  submitted: readonly Card[];
  /** What is left of their deck. They could work this out from their own order and rolls. */
  deck: readonly Card[];
  question: Question | null;
  /** The hand that they spy on, on their own turn. */
  spied: ShownHand | null;
}

export interface TableView {
  catalogue: Catalogue;
  phase: State["phase"];
  deal: number;
  turn: Seat;
  actionsLeft: number;
  tookBack: boolean;
  idleActions: number;
  /** The top of the pile of whoever acted last. */
  lastPlayed: { seat: Seat; card: Card | undefined };
  /** Every deck is the base deck. */
  isBase: boolean;
  teams: readonly Seat[][];
  scores: readonly number[];
  players: PlayerView[];
  asked: { seat: Seat; type: Question["type"]; source: Card | Rank; later: readonly Seat[] } | null;
  result: Result | null;
}

export interface SeatView extends TableView {
  own: OwnView;
}

/** Every field is copied by name, so that a new one in the state stays hidden until it is listed here. */
export function tableView(catalogue: Catalogue, state: State): TableView {
  const question = state.pending?.question;
  return {
    catalogue,
    phase: state.phase,
    deal: state.deal,
    turn: state.turn,
    actionsLeft: state.actionsLeft,
    tookBack: state.tookBack,
    idleActions: state.idleActions,
    lastPlayed: { seat: state.lastActor, card: at(state.players, state.lastActor).pile.at(-1) },
    isBase: !state.setup.asksForAnswers,
    teams: state.setup.teams,
    scores: state.scores,
    players: state.players.map((player, seat) => ({
      handSize: player.hand.length,
      deckSize: player.deck.length,
      pile: player.pile,
      ranks: at(state.setup.players, seat).ranks,
      spent: player.spent,
      passed: player.passed,
      resigned: player.resigned,
      leaving: state.leaving.includes(seat),
      jailed: player.jailed,
      poisoned: player.poisoned,
      spyingOn: player.spyingOn,
      hasActed: player.hasActed,
    })),
    asked: question
      ? { seat: question.seat, type: question.type, source: question.source, later: question.later ?? [] }
      : null,
    result: state.result,
  };
}

export function ownView(catalogue: Catalogue, state: State, seat: Seat): OwnView {
  const { hand, deck, spyingOn } = at(state.players, seat);
  const counting = countingFor(catalogue, state.setup.players, seat);
  const question = state.pending?.question;
  const spies =
    spyingOn !== null && state.phase === "play" && state.turn === seat && !at(state.players, spyingOn).resigned;
  return {
    seat,
    hand,
    total: totalOf(hand, counting),
    counting,
    submitted: at(state.setup.players, seat).deck,
    deck,
    question: question?.seat === seat ? question : null,
    spied: spies ? shownHand(catalogue, state, spyingOn) : null,
  };
}

export function seatView(catalogue: Catalogue, state: State, seat: Seat): SeatView {
  return Object.assign(tableView(catalogue, state), { own: ownView(catalogue, state, seat) });
}

export const ranksOf = ({ players, own }: SeatView): readonly Rank[] => at(players, own.seat).ranks;

export const limitOf = (view: SeatView, limit: Limit): number => view.catalogue.limit(ranksOf(view), limit);
