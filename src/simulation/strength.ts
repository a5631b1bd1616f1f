import { catalogueOf } from "../games/negyvenes/catalogue.ts";
import { mostCopies } from "../games/negyvenes/decks.ts";
import type { Card, Rank, Ruleset } from "../games/negyvenes/ruleset.ts";
import { type Plan, simulateGame } from "./simulation.ts";

/** The games of a trial so far: how many had a winner, and how many of those the measured side won. */
export interface Score {
  games: number;
  decided: number;
  won: number;
}

export const NO_GAMES: Score = { games: 0, decided: 0, won: 0 };

/** As many copies of each card as a deck may hold, and the ranks. A rank comes with the card that it counts otherwise. */
export function bringing(ruleset: Ruleset, names: readonly (Card | Rank)[]): (Card | Rank)[] {
  const catalogue = catalogueOf(ruleset);
  const ranks = names.filter(catalogue.isRank);
  const counted = ranks.flatMap((rank) => catalogue.rank(rank).bonus?.card ?? []);
  const cards = [...new Set([...names.filter(catalogue.isCard), ...counted])].filter(
    (card) => !catalogue.inBaseDeck(card),
  );
  return [...cards.flatMap((card) => Array<Card>(mostCopies(catalogue, card)).fill(card)), ...ranks];
}

/**
 * Goes on with a trial for `ms`: the computer with one card or rank against itself with the base deck. A game depends
 * on its number alone, so a trial in several parts has the same games as one in a single go.
 */
export function playTrial(trial: { ruleset: Ruleset; name: Card | Rank; before: Score; ms: number }): Score {
  const { ruleset, name, before, ms } = trial;
  const until = performance.now() + ms;
  const plan: Plan = {
    game: "negyvenes",
    seed: "academy",
    players: 2,
    teams: 0,
    specials: 0,
    ranks: 0,
    opponent: "computer",
    brings: bringing(ruleset, [name]),
  };
  const score = { ...before };
  // The sides start in turn, so only an even number of games is fair.
  do {
    score.games += 1;
    const { winners } = simulateGame(plan, score.games, ruleset);
    score.decided += Number(winners.length > 0);
    score.won += Number(winners.includes(0));
  } while (score.games % 2 === 1 || performance.now() < until);
  return score;
}
