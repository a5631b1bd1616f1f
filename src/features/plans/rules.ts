import type { Event } from "../../games/negyvenes/events.ts";
import { legalRankUses } from "../../games/negyvenes/legal-moves.ts";
import type { Move } from "../../games/negyvenes/moves.ts";
import { FORTY } from "../../games/negyvenes/ruleset.ts";
import { totalOf } from "../../games/negyvenes/total.ts";
import type { SeatView } from "../../games/negyvenes/view.ts";
import { at } from "../../lib/lists.ts";
import { sameData } from "../../tables/state.ts";

// A plan is judged from its owner's view alone, so it can do nothing that they could not.

export const STOP_REASONS = ["reached", "deckEmpty", "handChanged", "passed", "resigned", "played", "talked"] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export interface Plan {
  /** It draws while the total is below this. Null if it does not draw, or no longer. */
  drawTo: number | null;
  forty: boolean;
  /** Why the drawing stopped, until its owner has acted on that. */
  stopped: StopReason | null;
}

/** The highest figure below which no card of one's own deck can take the total over forty. */
export function safeFigure({ own: { submitted, counting } }: SeatView): number {
  const gainOf = (card: string): number =>
    totalOf([card], counting) + (counting.pair?.cards.includes(card) ? Math.max(0, counting.pair.extra) : 0);
  return Math.min(FORTY, Math.max(1, FORTY + 1 - Math.max(...submitted.map(gainOf))));
}

export const offeredFigures = (view: SeatView): number[] => [
  ...new Set([safeFigure(view), 35, FORTY].filter((figure) => figure >= safeFigure(view))),
];

/** In a team match a call scores by how it is made, so that is left to the player unless they say otherwise. */
export const callsByDefault = ({ teams }: SeatView): boolean => teams.length === 0;

/** On its owner's turn. It waits while a Kémszem's target can still be named. */
export function plannedMove({ drawTo, forty }: Plan, view: SeatView): Move | undefined {
  if (legalRankUses(view).some(({ type }) => type === "spy")) return undefined;
  if (forty && view.own.total === FORTY) return { type: "forty", with: [] };
  return drawTo !== null && view.own.total < drawTo ? { type: "draw", count: 1 } : undefined;
}

const stop = (plan: Plan, why: StopReason | undefined): Plan =>
  why && plan.drawTo !== null ? { ...plan, drawTo: null, stopped: why } : plan;

/** Stops a plan that has nothing left to draw. */
export function judged(plan: Plan, { own }: SeatView): Plan {
  return stop(plan, own.total >= (plan.drawTo ?? 0) ? "reached" : own.deck.length === 0 ? "deckEmpty" : undefined);
}

/** With two players, whatever the other does to me shows in my hand. With more, I may have to act on what I see. */
const isCrowded = ({ players }: SeatView): boolean => players.length > 2;

function reasonIn(event: Event, view: SeatView): StopReason | undefined {
  if (!("seat" in event) || event.seat === view.own.seat) return undefined;
  if (event.type === "passed" || event.type === "forcedToPass") return "passed";
  if (event.type === "resigned" || event.type === "leaving") return "resigned";
  const isByRank = event.type === "tookFromPile" && (event.by === "takeBack" || view.catalogue.isRank(event.by));
  const isPlay = isByRank || ["played", "used", "answered", "intercepted"].includes(event.type);
  return isPlay && isCrowded(view) ? "played" : undefined;
}

export interface Happening {
  before: SeatView;
  after: SeatView;
  events: readonly Event[];
  /** How the plan's owner made it, if it was their move. */
  own?: "planned" | "byHand";
}

/** A plan after any move at its table. Undefined once it has ended with the deal. */
export function planAfter(plan: Plan, { before, after, events, own }: Happening): Plan | undefined {
  if (after.phase !== "play" || at(after.players, after.own.seat).resigned) return undefined;
  const hasActed = own === "byHand" && before.asked === null;
  const known = hasActed ? { ...plan, stopped: null } : plan;
  const isSameHand = sameData(before.own.hand.toSorted(), after.own.hand.toSorted());
  if (own !== "planned" && !isSameHand) return stop(known, "handChanged");
  return judged(stop(known, events.map((event) => reasonIn(event, after)).find(Boolean)), after);
}

export const planAfterTalk = (plan: Plan, view: SeatView): Plan => stop(plan, isCrowded(view) ? "talked" : undefined);
