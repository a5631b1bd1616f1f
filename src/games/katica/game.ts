import type { Game } from "../../engine/game.ts";
import { BOX } from "./box.ts";
import { computerMove } from "./computer.ts";
import { notation } from "./notation/notation.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "./pieces.ts";
import { type KaticaTypes, rules } from "./rules.ts";

export const katica: Game<KaticaTypes> = {
  rules,
  notation,
  minSeats: MIN_PLAYERS,
  maxSeats: MAX_PLAYERS,
  ownDecks: false,
  computerMove,
  setupFor: ({ decks, first }) => ({ players: decks.length, first, box: BOX }),
};
