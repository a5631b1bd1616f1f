import { sealOf } from "../engine/dice.ts";
import type { Rules, Seat } from "../engine/rules.ts";
import { GAMES, type GameId } from "../games/index.ts";
import { catalogueOf } from "../games/negyvenes/catalogue.ts";
import { baselineMove } from "../games/negyvenes/computer/baseline.ts";
import { type Card, type Rank, type Ruleset, STANDARD_RULESET } from "../games/negyvenes/ruleset.ts";
import { writeRecord } from "../record/write.ts";
import { playOut, type Strategy } from "./play-out.ts";
import { randomDeck } from "./random-deck.ts";

/** The games that have a simple player to measure their computer player against. */
export const BASELINES: Partial<Record<GameId, Pick<Rules, "computerMove">>> = {
  negyvenes: { computerMove: baselineMove },
};

export interface Plan {
  game: GameId;
  seed: string;
  players: number;
  /** 0 outside team play. */
  teams: number;
  /** Special cards and ranks for each player. */
  specials: number;
  ranks: number;
  /** Who plays against the first seat, or the first team. */
  opponent: "baseline" | "computer";
  /** A strategy that plays in the baseline's place. */
  rival?: Strategy;
  /** The extra cards and ranks of the first seat or team. */
  brings?: (Card | Rank)[];
}

export interface Simulated {
  first: Seat;
  winners: Seat[];
  /** The moves that the record shows. */
  moves: number;
  rolls: number;
  record(): string;
}

/** A side is a team, or else a seat. Side `n` has seat `n`, since teams sit in rotation. */
export const sideCount = ({ teams, players }: Plan): number => teams || players;
export const sideOf = (plan: Plan, seat: Seat): number => seat % sideCount(plan);
export const playerOf = (plan: Plan, seat: Seat): Plan["opponent"] =>
  sideOf(plan, seat) === 0 ? "computer" : plan.opponent;

export function nameOf(plan: Plan, seat: Seat): string {
  return `${playerOf(plan, seat) === "computer" ? "Computer" : "Baseline"} ${seat + 1}`;
}

/** Game `number` (from 1) of a plan. It depends on nothing else, so a longer run repeats a shorter one's games. */
export function simulateGame(plan: Plan, number: number, ruleset?: Ruleset): Simulated {
  const game = GAMES[plan.game];
  const rules = game.rulesFor(ruleset ?? game.standardRuleset);
  const notation = game.format.notationFor(ruleset ?? game.standardRuleset);
  const seed = sealOf(`${plan.seed} ${number}`);
  const seats = Array.from({ length: plan.players }, (_, seat) => seat);
  const names = seats.map((seat) => nameOf(plan, seat));
  const catalogue = catalogueOf(ruleset ?? STANDARD_RULESET);
  const decks = seats.map((seat) => {
    const brings = sideOf(plan, seat) === 0 ? plan.brings : [];
    return game.ownDecks ? randomDeck(catalogue, `${seed} ${seat}`, plan.specials, plan.ranks, brings) : null;
  });
  const first = (number - 1) % plan.players;
  const kind = plan.specials + plan.ranks > 0 || plan.brings ? "friendly" : "base";
  const setup = rules.setupFor({ kind, teams: plan.teams, first, decks });

  const strategies = seats.map((seat): Strategy => {
    if (playerOf(plan, seat) === "computer") return rules.computerMove;
    const player = plan.rival ?? BASELINES[plan.game]?.computerMove;
    if (!player) throw new RangeError(`${plan.game} has no baseline`);
    return player;
  });
  const { moves, winners } = playOut(rules, setup, strategies, seed);
  const players = names.map((name, seat) => ({ name, deck: decks[seat] ?? null }));
  const transcript = { seal: sealOf(seed), seed, setup, players, moves };
  return {
    first,
    winners,
    moves: moves.filter(({ move, seat }) => notation.writeMove(move, seat, names) !== null).length,
    rolls: moves.reduce((sum, { rolls }) => sum + rolls.length, 0),
    record: () => writeRecord(notation, transcript, "whole"),
  };
}
