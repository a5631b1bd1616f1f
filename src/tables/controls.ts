import * as z from "zod";
import { anyText, controls, pageNumber, wholeNumber } from "../lib/control.ts";

const tableId = wholeNumber;
/** The number of the question that was open, so that a stale or repeated press changes nothing. */
const question = wholeNumber;

export const tableControls = controls({
  join: [tableId],
  leave: [tableId],
  /** With how many seats the lobby showed. */
  computer: [tableId, wholeNumber],
  team: [tableId, wholeNumber],
  /** With the mark of the terms that were shown. */
  start: [tableId, anyText.optional()],
  askPause: [tableId],
  /** Agrees to one. */
  pause: [tableId],
  noPause: [tableId],
  say: [tableId],
  more: [tableId],
  /** Opens whatever waits for the presser next. */
  next: [],
  resume: [tableId],
  said: [tableId],
  hand: [tableId],
  hint: [tableId, question],
  /** With the move in the record's notation. */
  move: [tableId, question, anyText],
  /** With the name of a step towards a move. */
  open: [tableId, question, anyText],
  resign: [tableId],
  review: [tableId],
  rematch: [tableId],
  audit: [tableId],
  agree: [tableId],
  checker: [],
  paste: [tableId.optional()],
  record: [tableId.optional()],
  /** With the user whose games are listed. */
  games: [pageNumber, anyText.optional()],
});

export const DECK_PURPOSES = ["deal", "draw", "swap"] as const;
export const HAND_PURPOSES = ["discard", "steal"] as const;
/** Changes with each roll, so that a double press rolls once. */
const rollMark = wholeNumber;

export const byHandControls = controls({
  /** With the winner's seat. */
  end: [tableId, wholeNumber.optional()],
  rollDeck: [tableId, rollMark, z.enum(DECK_PURPOSES)],
  askHandSize: [tableId, z.enum(HAND_PURPOSES)],
  rollHand: [tableId, rollMark, z.enum(HAND_PURPOSES)],
  /** The stored question, and the place of the answer. */
  rollAs: [wholeNumber, wholeNumber],
});
