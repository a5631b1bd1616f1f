import type { Seat } from "../../engine/rules.ts";
import { at, copiesIn } from "../../lib/lists.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ShownHand } from "./events.ts";
import type { Card, Rank, RankEntry } from "./ruleset.ts";
import type { State } from "./state.ts";

/** How one player's hand is counted. */
export interface Counting {
  points: ReadonlyMap<Card, number>;
  bonuses: NonNullable<RankEntry["bonus"]>[];
  /** Two cards that are worth `extra` more together. */
  pair: { cards: readonly [Card, Card]; extra: number } | null;
}

export function totalOf(hand: readonly Card[], { points, bonuses, pair }: Counting): number {
  let total = 0;
  for (const card of hand) total += points.get(card) ?? 0;
  for (const bonus of bonuses) total += bonus.points * (bonus.card ? copiesIn(hand, bonus.card) : hand.length);
  return pair ? total + pair.extra * Math.min(...pair.cards.map((card) => copiesIn(hand, card))) : total;
}

/** `players` are all who were dealt in, since a pair may count for everyone. */
export function countingFor(
  catalogue: Catalogue,
  players: readonly { ranks: readonly Rank[] }[],
  seat: Seat,
): Counting {
  const counting: Counting = { points: catalogue.points, bonuses: [], pair: null };
  for (const [owner, { ranks }] of players.entries()) {
    for (const { bonus, pair } of ranks.map(catalogue.rank)) {
      if (bonus && owner === seat) counting.bonuses.push(bonus);
      if (!pair || (pair.for === "owner" && owner !== seat)) continue;
      const apart = pair.cards.reduce((sum, card) => sum + catalogue.card(card).points, 0);
      counting.pair = { cards: pair.cards, extra: pair.points - apart };
    }
  }
  return counting;
}

export function totalAt(catalogue: Catalogue, state: State, seat: Seat): number {
  return totalOf(at(state.players, seat).hand, countingFor(catalogue, state.setup.players, seat));
}

export function shownHand(catalogue: Catalogue, state: State, seat: Seat): ShownHand {
  return { seat, cards: catalogue.sorted(at(state.players, seat).hand), total: totalAt(catalogue, state, seat) };
}
