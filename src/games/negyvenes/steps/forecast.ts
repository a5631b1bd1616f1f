import type { Catalogue } from "../catalogue.ts";
import type { Card } from "../ruleset.ts";

/** What a step is likely to do to one player that it acts on, in the terms that the computer player weighs. */
export interface Forecast {
  resets?: boolean;
  draws?: number;
  losesBlind?: number;
  loses?(catalogue: Catalogue, card: Card): boolean;
  actions?: number;
  missesTurns?: number;
  mustPass?: boolean;
  exchanges?: boolean;
  /** How many of the lost cards its user may come away with, out of so many victims. */
  loot?(victims: number): number[];
}

/** The turns that `mustPass` costs: a poisoned player stays passed until a card leaves their hand. */
export const TURNS_LOST_TO_POISON = 6;
