import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Play } from "../play.ts";
import type { Card, Rank, RankEntry } from "../ruleset.ts";
import { leaveKnockedOut, stealSeen, stealSeenBlind } from "./card-bonuses.ts";
import { takeDiscarded } from "./koldus.ts";
import type { RankHolder, Trigger } from "./trigger.ts";
import { interceptSteal } from "./vandor.ts";

export const TRIGGERS: Record<NonNullable<RankEntry["trigger"]>["does"], Trigger> = {
  leaveKnockedOut,
  stealSeen,
  stealSeenBlind,
  interceptSteal,
  takeDiscarded,
};

export function triggerOf(catalogue: Catalogue, rank: Rank): Trigger | undefined {
  const { trigger } = catalogue.rank(rank);
  return trigger && TRIGGERS[trigger.does];
}

/** Of `ranks`, the triggers that belong to `card`, or else those that belong to none. */
export function triggersAmong(
  catalogue: Catalogue,
  ranks: readonly Rank[],
  card?: Card,
): { rank: Rank; trigger: Trigger }[] {
  return ranks.flatMap((rank) => {
    const { trigger } = catalogue.rank(rank);
    return trigger && trigger.card === card ? [{ rank, trigger: TRIGGERS[trigger.does] }] : [];
  });
}

/** A player's triggers that may be offered now. */
export function triggersOf(play: Play, seat: Seat, card?: Card): { trigger: Trigger; holder: RankHolder }[] {
  const { spent, passed } = play.player(seat);
  return triggersAmong(play.catalogue, at(play.state.setup.players, seat).ranks, card)
    .filter(({ rank, trigger }) => !trigger.onceADeal || !(passed || spent.includes(rank)))
    .map(({ rank, trigger }) => ({ trigger, holder: { play, seat, rank } }));
}

/** Lets the other players' triggers act on the cards that a thief holds aside, by victim. */
export function duringSteal(play: Play, thief: Seat, held: Map<Seat, Card[]>): void {
  for (const seat of play.after(thief))
    for (const { trigger, holder } of triggersOf(play, seat)) trigger.duringSteal?.(holder, thief, held);
}
