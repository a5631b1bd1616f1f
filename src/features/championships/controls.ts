import * as z from "zod";
import { controls, wholeNumber } from "../../lib/control.ts";
import type { Championship } from "./schema.ts";

/** How controls name a championship. The letter keeps it apart from a table with the same id. */
export const tagOf = ({ id }: Championship): string => `c${id}`;
const tag = z.string().regex(/^c\d{1,15}$/);
const matchId = wholeNumber;
/** With none, both lose. */
const winnerId = wholeNumber.optional();

export const championshipControls = controls({
  enter: [tag],
  withdraw: [tag],
  standings: [tag],
  entryDeck: [tag],
  waitingStep: [tag],
  nameWinner: [tag, matchId, winnerId],
  winnerNamed: [tag, matchId, winnerId],
});
