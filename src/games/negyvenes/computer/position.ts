import type { SeatView } from "../view.ts";
import type { Outlook } from "./outlook.ts";
import type { Rivals } from "./rivals.ts";

/** All that one decision is made from. */
export interface Position {
  view: SeatView;
  outlook: Outlook;
  rivals: Rivals;
}

/** The score of a move that must not be made. */
export const NEVER = Number.NEGATIVE_INFINITY;
