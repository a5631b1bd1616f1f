import type { Phrase } from "../lib/text/phrase.ts";
import type { SealedDeck, TableKind } from "./seating.ts";

/** A place at the table, from 0. */
export type Seat = number;

/** A full lobby, as a game needs it to set itself up. */
export interface Seating {
  kind: TableKind;
  /** How many teams; 0 outside team play. */
  teams: number;
  first: Seat | "roll";
  /** One a seat; null in a game that has no decks of one's own. */
  decks: (SealedDeck | null)[];
}

/** Rolls `owner`'s die and gives 1 … `sides`. The reason is logged with it. */
export type Die = (owner: Seat, sides: number, reason: string) => number;

/** An event, and who may know of it. */
export interface Told<Event> {
  to: "table" | readonly Seat[];
  event: Event;
}

/** What a seat was told, move by move. */
export type Memory<Event> = readonly (readonly Event[])[];

export const toldTo = <Event>(seat: Seat, events: readonly Told<Event>[]): Event[] =>
  events.filter(({ to }) => to === "table" || to.includes(seat)).map(({ event }) => event);

export interface MoveResult<State, Event> {
  state: State;
  events: Told<Event>[];
}

export interface SeatMove<Move> {
  seat: Seat;
  move: Move;
}

/** Whom the game waits for, and what happens if they stay silent. */
export interface Wait<Move> {
  seat: Seat;
  kind: "turn" | "choice";
  fallback: Move;
  /** The seats that are sure to get a question like this one later in the action, whatever is replied before. */
  later?: readonly Seat[];
}

export interface Outcome {
  winners: Seat[];
  /** By seat, from 1. Players who are level share a place, and with no winner those in first place have tied. */
  places: number[];
}

export interface Payment {
  loser: Seat;
  winner: Seat;
}

/** The types that one game's rules work with. The first five are stored, so they must survive JSON. */
export interface GameTypes {
  ruleset: unknown;
  setup: unknown;
  state: unknown;
  move: unknown;
  event: unknown;
  /** The events that are told to the table. */
  publicEvent: unknown;
  tableView: unknown;
  seatView: unknown;
  objection: unknown;
  /** What a player has settled in advance, so as not to be waited for. */
  standing: unknown;
}

/** A game's pure rules under one ruleset. No function changes its arguments. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Throws a `Refusal` if the game cannot start with this seating. */
  setupFor(seating: Seating): T["setup"];
  /** The state before any die is rolled; `automatic` offers the deal. */
  start(setup: T["setup"]): T["state"];
  /** Null once the game is over, or while a deal is due. */
  waitingFor(state: T["state"]): Wait<T["move"]> | null;
  /** For a seat that is asked `later`: the state as if it were now. It is for views and objections, not for play. */
  askingEarly?(state: T["state"], seat: Seat): T["state"];
  /** A move that the table makes without waiting for anyone. */
  automatic(state: T["state"], standingOf?: (seat: Seat) => T["standing"] | undefined): SeatMove<T["move"]> | null;
  /** Why `seat` may not make this move, or null. It never depends on what they may not know. */
  objection(state: T["state"], seat: Seat, move: T["move"]): T["objection"] | null;
  /** Plays a move that met no objection. */
  play(state: T["state"], seat: Seat, move: T["move"], die: Die): MoveResult<T["state"], T["event"]>;
  resignation(state: T["state"]): T["move"];
  hasResigned(state: T["state"], seat: Seat): boolean;
  outcome(state: T["state"]): Outcome | null;
  /** Who pays whom when it is over, in a game that is played for stakes. */
  payments?(state: T["state"]): Payment[];
  /** `tableView` and `seatView` are the only filters between the state and anyone who looks at it. */
  tableView(state: T["state"]): T["tableView"];
  seatView(state: T["state"], seat: Seat): T["seatView"];
  /** The part of a seat's view that the table lacks. When it changes, the player is sent their hand. */
  privateFacts(state: T["state"], seat: Seat): unknown;
  /** The computer player's move, from its own seat's view and its memory alone. */
  computerMove(view: T["seatView"], memory?: Memory<T["event"]>): T["move"];
  coach: Coach<T>;
}

/** Each seat's place: one more than the number of seats that `compare` puts before it. */
export function placesBy(count: number, compare: (a: Seat, b: Seat) => number): number[] {
  const seats = seatsFrom(0, count);
  return seats.map((seat) => 1 + seats.filter((other) => compare(other, seat) < 0).length);
}

/** A game, before it is known which house rules it is played by. */
export interface Game<T extends GameTypes = GameTypes> {
  minSeats: number;
  maxSeats: number;
  /** Whether players bring their own decks. Only then is anything secret once the game is over. */
  ownDecks: boolean;
  /** Stored states are rebuilt when this changes, and by themselves when a starting state's fields do. */
  stateVersion: number;
  standardRuleset: T["ruleset"];
  rulesFor(ruleset: T["ruleset"]): Rules<T>;
}

/** All seats of a table of `count`, starting with `first`. */
export function seatsFrom(first: Seat, count: number): Seat[] {
  const seats: Seat[] = [];
  for (let offset = 0; offset < count; offset += 1) seats.push((first + offset) % count);
  return seats;
}

/** One move of a game, as one seat saw it. */
export interface SeenMove<T extends Pick<GameTypes, "seatView" | "event" | "move"> = GameTypes> {
  before: T["seatView"];
  after: T["seatView"];
  events: T["event"][];
  /** The move itself, if this seat's player chose it. */
  chosen?: T["move"];
}

/** A move that was clearly less likely to win than another. */
export interface Miss<Move> {
  /** The move's place among the seen moves. */
  index: number;
  better: Move;
  /** The chance of winning with the move that was made, from 0 to 1. */
  chance: number;
  betterChance: number;
}

export interface Judgement<Move> {
  /** The misses, the largest first. */
  misses: Miss<Move>[];
  /** How many of the player's moves were not played out, because the game was too long for all of them. */
  unexamined: number;
  /** For each seen move: by how many points its draws were above the deck's average. */
  surprises: number[];
  luck: Phrase[];
}

/** Explains a game to one player, from nothing but what that player knows. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** Why the computer player makes this move, as the end of a sentence. */
  reasonFor(move: T["move"], view: T["seatView"], memory: Memory<T["event"]>, names: readonly string[]): Phrase;
  /** Reviews a player's moves. It takes up to a few seconds, and always gives the same answer. */
  judge?(moves: readonly SeenMove<T>[]): Judgement<T["move"]>;
  /** How lucky these draws from a deck were, when nothing else is known of the game. */
  judgeDraws?(deck: readonly string[], drawn: readonly string[]): Phrase;
}
