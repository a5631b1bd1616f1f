import type { Game } from "../../engine/game.ts";
import { Refusal } from "../../text/phrase.ts";
import { BASE_DECK } from "./catalogue.ts";
import { computerMove } from "./computer/computer.ts";
import { notation } from "./notation/notation.ts";
import { paymentsOf } from "./payments.ts";
import { type NegyvenesTypes, rules } from "./rules.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "./state.ts";
import { canFormTeams, teamsInRotation } from "./teams.ts";

export const negyvenes: Game<NegyvenesTypes> = {
  rules,
  notation,
  minSeats: MIN_PLAYERS,
  maxSeats: MAX_PLAYERS,
  ownDecks: true,
  computerMove,
  payments: paymentsOf,
  setupFor({ kind, teams, first, decks }) {
    if (teams > 0 && !canFormTeams(decks.length, teams)) {
      const sizes = [4, 6, 8].filter((players) => canFormTeams(players, teams)).join(" / ");
      throw new Refusal("table.refuse.teamsDoNotFit", { teams, sizes, seated: decks.length });
    }
    return {
      players: decks.map((deck) => ({ deck: deck?.order ?? BASE_DECK, ranks: deck?.ranks ?? [] })),
      teams: teamsInRotation(decks.length, teams),
      first,
      asksForAnswers: kind !== "base",
    };
  },
};
