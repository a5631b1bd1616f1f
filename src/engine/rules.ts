/** A place at the table, from 0. */
export type Seat = number;

/** Rolls `owner`'s die and gives 1 … `sides`. The reason is logged with it. */
export type Die = (owner: Seat, sides: number, reason: string) => number;

/** An event, and who may know of it. */
export interface Told<Event> {
  to: "table" | readonly Seat[];
  event: Event;
}

export interface Step<State, Event> {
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
}

/** What a player has settled in advance, so as not to be waited for. */
export interface Standing {
  answers: "ask" | "always" | "never";
  rankPrompts: boolean;
}

export interface Outcome {
  winners: Seat[];
}

/** The types that one game's rules work with. All of them survive JSON. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  move: unknown;
  event: unknown;
  view: unknown;
  objection: unknown;
}

/** A game's pure rules. No function changes its arguments. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Stored with each game. */
  version: number;
  /** The state before any die is rolled; `automatic` offers the deal. */
  start(setup: T["setup"]): T["state"];
  /** Null once the game is over, or while a deal is due. */
  waitingFor(state: T["state"]): Wait<T["move"]> | null;
  /** A move that the table makes without waiting for anyone. */
  automatic(state: T["state"], standing: (seat: Seat) => Standing): SeatMove<T["move"]> | null;
  /** Why `seat` may not make this move, or null. It never depends on what they may not know. */
  objection(state: T["state"], seat: Seat, move: T["move"]): T["objection"] | null;
  /** Plays a move that met no objection. */
  play(state: T["state"], seat: Seat, move: T["move"], die: Die): Step<T["state"], T["event"]>;
  resignation(state: T["state"]): T["move"];
  outcome(state: T["state"]): Outcome | null;
  /** The one filter between the state and anyone who looks at it. */
  view(state: T["state"], viewer: Seat | "table"): T["view"];
  /** The part of a seat's view that the table lacks. When it changes, the player is sent their hand. */
  privateFacts(state: T["state"], seat: Seat): unknown;
}

/** All seats of a table of `count`, starting with `first`. */
export function seatsFrom(first: Seat, count: number): Seat[] {
  return Array.from({ length: count }, (_, offset) => (first + offset) % count);
}

/** The entry at an index that the rules guarantee to exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no entry ${index} in a list of ${items.length}`);
  return item;
}
