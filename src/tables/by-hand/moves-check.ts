import type { Seat } from "../../engine/rules.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import type { Verdict } from "../../record/verdict.ts";
import type { MovesCheck, SeatRow } from "../schema.ts";
import type { TableStore } from "../store.ts";

// A referee's check of the moves, as it is kept. All that is worded here is public, so none of it names a card.

/** In place of a winner's seat. */
export const NO_WINNER = -1;

type Seated = readonly Pick<SeatRow, "seat" | "name" | "won" | "tied">[];

/** The winner that the table shows. Undefined if nobody has said how it went. */
export const winnerShown = (seated: Seated): Seat | undefined =>
  seated.some(({ tied }) => tied) ? NO_WINNER : seated.find(({ won }) => won)?.seat;

export const bearsOut = (check: MovesCheck, winner: Seat): boolean =>
  check.verdict === "clean" && check.winner === winner;

export function isDisputed(check: MovesCheck, seated: Seated): boolean {
  const shown = winnerShown(seated);
  return check.verdict === "clean" && shown !== undefined && check.winner !== shown;
}

export function findingOf(check: MovesCheck, seated: Seated): Phrase {
  if (check.verdict === "clean")
    return phrase(check.winner === NO_WINNER ? "hand.check.drawn" : "hand.check.won", {
      name: seated[check.winner]?.name,
    });
  if (check.verdict === "unfinished") return phrase("hand.check.unfinished");
  return phrase("hand.check.illegal", { fault: phrase(`hand.check.fault.${check.code}`) });
}

/** One verdict for the deck rolls and the moves together. */
export function verdictByHand(ofRolls: Verdict | null, check: MovesCheck | null): Phrase {
  if (ofRolls === "illegal") return phrase("record.verdict.illegal");
  return phrase(check ? `record.verdict.${check.verdict}` : "hand.audit.rollsHold");
}

export function checkLines(check: MovesCheck | null, seated: Seated): Phrase[] {
  if (!check) return [];
  return [findingOf(check, seated), ...(isDisputed(check, seated) ? [phrase("hand.audit.otherWinner")] : [])];
}

/** It replaces any earlier check, which may have been of mistyped moves. */
export function keepCheck(store: TableStore, tableId: number, movesCheck: MovesCheck): void {
  store.transaction(() => {
    const { status } = store.tables.update(tableId, { movesCheck });
    if (status === "finished") store.outbox.owe({ type: "board", tableId, quiet: true });
  });
}
