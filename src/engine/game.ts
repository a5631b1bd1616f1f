import type { GameTypes, Rules } from "./rules.ts";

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
