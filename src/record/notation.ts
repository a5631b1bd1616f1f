import type { Game, GameTypes, Seat, SeatMove } from "../engine/rules.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import type { TextKey } from "../lib/text/translate.ts";
import type { Fault } from "./fault.ts";
import type { SetupWord, Sheet } from "./sheet.ts";

export interface ReadSetup<Setup> {
  /** Null when a deck is withheld. */
  setup: Setup | null;
  /** The checker itself tests the number of players. */
  fault: Fault | null;
  /** The deck orders that fingerprints can be checked against, by seat. */
  orders: (readonly string[] | null)[];
}

/** One player's cards, as the checker reports them. A game may add fields. */
export interface PlayerSummary {
  hand: readonly string[];
  /** What the report charts on its way to `Summary.goal`. */
  total: number;
}

export interface Summary {
  goal: number;
  scores: readonly number[];
  players: PlayerSummary[];
}

/** How one game is written down under one ruleset. Names, seals, rolls and table talk are the same for every game. */
export interface Notation<T extends GameTypes = GameTypes> {
  readSetup(sheet: Sheet): ReadSetup<T["setup"]>;
  /** Reads what follows `NAME:`, or throws a `Refusal`. */
  readMove(text: string, seat: Seat, seatOf: (name: string) => Seat): T["move"];
  /** The move that goes unwritten when `next` does not reply to the open question. */
  implied(state: T["state"], next: SeatMove<T["move"]> | undefined): SeatMove<T["move"]> | null;
  writeSetup(setup: T["setup"], names: readonly string[], shows: (seat: Seat) => boolean): string[];
  /** The lines of the house rules that the rest of the record needs, and no others: they would show what was brought. */
  writeHouseRules?(setup: T["setup"], shows: (seat: Seat) => boolean): string[];
  /** Null for a move that is never written. */
  writeMove(move: T["move"], seat: Seat, names: readonly string[]): string | null;
  /** A move in the reader's language. Null where only the record's own words will do. */
  tellMove(move: T["move"], seat: Seat, names: readonly string[]): Phrase | null;
  summary(state: T["state"]): Summary;
  /** `withBasis` adds, for a referee, whether the move breaks only a ruling or a house rule. */
  explain(objection: T["objection"], names: readonly string[], options?: { withBasis: boolean }): Phrase;
  /** Names the list that a roll with this reason picks from. */
  rolledOn(reason: string, sides: number): Phrase;
}

/** What it takes to tell a game's records apart and sort their lines. */
export interface RecordFormat<T extends GameTypes = GameTypes> {
  /** The value of the `Játék` line that marks its records; null for the game that needs no such line. */
  title: string | null;
  /** The set-up word whose lines name the players, in seat order. */
  seatWord: string;
  /** Its own set-up words, `seatWord` among them. */
  setupWords: readonly SetupWord[];
  /** The notation under a ruleset, by default in the newest version of the format. */
  notationFor(ruleset: T["ruleset"], version?: number): Notation<T>;
  houseRules?: {
    /** `base` with the house rules that the record gives. */
    read(sheet: Sheet, base: T["ruleset"]): T["ruleset"];
    list(ruleset: T["ruleset"]): HouseRule[];
    differences(ofRecord: T["ruleset"], ofServer: T["ruleset"]): Phrase[];
    /** The ruleset with each further switch that could bear on this game. */
    alternatives(ruleset: T["ruleset"], setup: T["setup"]): { name: string; ruleset: T["ruleset"] }[];
  };
}

/** A game whose play can be written down and checked. */
export interface RecordedGame<T extends GameTypes = GameTypes> extends Game<T> {
  format: RecordFormat<T>;
}

/** A house rule as a record's line, and in words. */
export interface HouseRule {
  line: string;
  about: Phrase[];
}

/** A move told as a verb, and what it names. */
export const did = (verb: TextKey, rest: string | Phrase): Phrase =>
  rest === "" ? phrase(verb) : phrase("report.did.what", { verb: phrase(verb), rest });
