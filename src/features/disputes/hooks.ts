import type { OrderKind, TableHooks } from "../../tables/hooks.ts";
import { closeInquiry } from "../../tables/inquiry.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { boardNotes, gamesWaitingFor, offerOnBoard, refereeTasksOn, seatNotes, statusOf } from "./notes.ts";
import { disputeTimer, endHold, recordOutcome, reopenDisputes, timeToComeBack } from "./outcomes.ts";
import type { Outcome } from "./schema.ts";
import { openWindow, windowTimer } from "./window.ts";

/** Of the referees' orders that end an inquiry. Any other leaves a dispute open. */
function outcomeOf(kind: OrderKind, { mode, confirmed }: Table): Outcome | undefined {
  const confirm = mode === "hand" && !confirmed ? "decided" : "stands";
  const rulings: Partial<Record<OrderKind, Outcome>> = { resume: "stands", confirm, void: "void", reverse: "returned" };
  return rulings[kind];
}

/** A dispute outlasts its game, and then holds the payment. One that only waited for the players to be back is over. */
function gameEnded(store: TableStore, table: Table): void {
  openWindow(store, table);
  if (table.inquirySince !== null && store.disputes.openAt(table.id)?.outcome) closeInquiry(store, table.id);
}

export function disputeHooks(store: TableStore): TableHooks {
  return {
    boardNotes: (table) => boardNotes(store, table),
    resultButtons: (table) => offerOnBoard(store, table),
    notesFor: (table, seat) => seatNotes(store, table, seat),
    statusOf: (table) => statusOf(store, table),
    waitingFor: (userId) => gamesWaitingFor(store, userId),
    refereeTasks: (guildId) => refereeTasksOn(store, guildId),
    onAwaitingReferee: (table) => gameEnded(store, table),
    onFinish: (table) => gameEnded(store, table),
    onOrder(table, order) {
      const [dispute, outcome] = [store.disputes.openAt(table.id), outcomeOf(order.kind, table)];
      if (outcome && dispute?.outcome === null) recordOutcome(store, dispute, outcome, order);
    },
    leastAllowanceAt: (table) => timeToComeBack(store, table),
    onInquiryClosed: (table) => endHold(store, table),
    onVoid(table) {
      endHold(store, table);
      store.disputeWindows.remove(table.id);
      return undefined;
    },
    onRestore: () => reopenDisputes(store),
    timers: [disputeTimer(store), windowTimer(store)],
  };
}
