import { catalogueOf } from "../games/negyvenes/catalogue.ts";
import { mostCopies } from "../games/negyvenes/decks.ts";
import type { Card, Rank, Ruleset } from "../games/negyvenes/ruleset.ts";
import { copiesIn } from "../lib/lists.ts";
import { type Plan, simulateGame } from "./simulation.ts";
import { rateOf } from "./statistics.ts";

export const TRIAL_GAMES = 2000;

export interface Strength {
  /** What the measured side had besides the base deck. */
  brings: (Card | Rank)[];
  games: number;
  /** The measured side's share of the decided games, with the 95% interval. */
  share: { value: number; low: number; high: number } | null;
}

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

/** Plays the computer with one card or rank against itself with the base deck. The games are the same each time. */
export function measureStrength(trial: { ruleset: Ruleset; name: Card | Rank; games?: number }): Strength {
  const { ruleset, name, games = TRIAL_GAMES } = trial;
  const brings = bringing(ruleset, [name]);
  const plan: Plan = {
    game: "negyvenes",
    seed: "academy",
    players: 2,
    teams: 0,
    specials: 0,
    ranks: 0,
    opponent: "computer",
    brings,
  };
  const winners = Array.from({ length: games }, (_, index) => simulateGame(plan, index + 1, ruleset).winners).flat();
  return { brings, games, share: rateOf(copiesIn(winners, 0), winners.length).share };
}
