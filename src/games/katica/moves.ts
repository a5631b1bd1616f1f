import type { Seat } from "../../engine/rules.ts";
import { type Card, largestFirst, type Size, without } from "./pieces.ts";

/** How far into the row a bug card reaches. */
export const REACH = { "egy bogár": 1, "három bogár": 3 } as const;
/** How many steps of growth a tuft card gives. */
export const STEPS = { "egy fűcsomó": 1, "két fűcsomó": 2 } as const;

/** One tuft traded for another. Size 0 is no tuft at all. */
export interface Trade {
  from: Size | 0;
  to: Size | 0;
}

export type CardMove =
  /** `place` counts from 1. */
  | { type: "take"; card: keyof typeof REACH; place: number }
  | { type: "grow"; card: keyof typeof STEPS; trades: Trade[] }
  | { type: "cut"; card: "olló"; target: Seat; tuft: Size }
  /** Played for no effect. */
  | { type: "discard"; card: Card };

export type Return = { type: "return"; bug: Size };
export type Move = CardMove | Return | { type: "resign" } | { type: "deal" };

export const stepsOf = (trades: readonly Trade[]): number => trades.reduce((sum, { from, to }) => sum + to - from, 0);

const SMALLER = { 1: 0, 2: 1, 3: 2 } as const;
export const cutOf = (tuft: Size): Trade => ({ from: tuft, to: SMALLER[tuft] });

/** The owner's tufts after the trades. */
export function traded(tufts: readonly Size[], trades: readonly Trade[]): Size[] {
  return largestFirst(trades.reduce<readonly number[]>((held, { from, to }) => [...without(held, from), to], tufts));
}
