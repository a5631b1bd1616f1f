import type { RecordedGame } from "../../record/notation.ts";
import { format } from "./notation/notation.ts";
import { type NegyvenesTypes, rulesFor } from "./rules.ts";
import { STANDARD_RULESET } from "./ruleset.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "./state.ts";

export const negyvenes: RecordedGame<NegyvenesTypes> = {
  minSeats: MIN_PLAYERS,
  maxSeats: MAX_PLAYERS,
  ownDecks: true,
  stateVersion: 2,
  standardRuleset: STANDARD_RULESET,
  rulesFor,
  format,
};
