import type { RecordedGame } from "../../record/notation.ts";
import { format } from "./notation/notation.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "./pieces.ts";
import { type KaticaTypes, rules } from "./rules.ts";

export const katica: RecordedGame<KaticaTypes> = {
  minSeats: MIN_PLAYERS,
  maxSeats: MAX_PLAYERS,
  ownDecks: false,
  stateVersion: 1,
  standardRuleset: {},
  rulesFor: () => rules,
  format,
};
