import { at } from "../lib/lists.ts";
import { type Phrase, phrase, Refusal } from "../lib/text/phrase.ts";
import {
  applyMove,
  canOnlyBeVoided,
  checkBotPlays,
  checkCanGoOn,
  checkPlayable,
  checkRunning,
  resignSeat,
} from "./apply-move.ts";
import { conflictAt, isOver, refereesGame } from "./disclosure.ts";
import { declareVoid } from "./ending.ts";
import type { Asker, OrderKind } from "./hooks.ts";
import { closeInquiry, isUnderInquiry } from "./inquiry.ts";
import { unseat } from "./lobby.ts";
import { tell } from "./notices.ts";
import { resumeTable } from "./pause.ts";
import { pauseTable } from "./pause-request.ts";
import { findSeat, readReason } from "./person.ts";
import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

/** A referee's order for one table. */
export interface Order {
  referee: Asker;
  tableId: number;
  reason: string;
}

export function checkReferees(store: TableStore, table: Table, asker: Asker): void {
  if (refereesGame(store, table, asker)) return;
  if (!asker.isReferee && table.judgeId !== asker.userId) throw new Refusal("table.refuse.notReferee");
  if (findSeat(store, table, asker.userId)) throw new Refusal("table.refuse.refereePlays");
  throw Refusal.of(conflictAt(store, table, asker) ?? phrase("table.refuse.notReferee"));
}

/** Checks the referee's right. `logged` logs the order, and gives what to tell the table. */
export function intervene<Result>(
  store: TableStore,
  { referee, tableId, reason: typed }: Order,
  action: OrderKind,
  carryOut: (table: Table, logged: (name?: string) => Phrase) => Result,
): Result {
  return store.transaction(() => {
    const table = store.tables.get(tableId);
    // There is nothing to decide about such a game, and its players may be the only referees.
    const isFormality = action === "void" && canOnlyBeVoided(table) && referee.isReferee;
    if (!isFormality) checkReferees(store, table, referee);
    const reason = readReason(typed);
    return carryOut(table, (name = "") => {
      const { guildId, userId: refereeId } = referee;
      const winner = action === "confirm" && name ? [phrase("table.logged.winner", { name })] : [];
      const facts = [phrase(`table.logged.${action}`, { name }), ...winner];
      store.log.addIntervention({ guildId, refereeId, action, tableId, facts, reason, at: store.now() });
      for (const hooks of store.hooks) hooks.onOrder?.(table, { kind: action, refereeId, reason });
      return phrase(`table.desk.told.${action}`, { refereeId, name, reason, number: table.number });
    });
  });
}

export function pause(store: TableStore, order: Order): Table {
  return intervene(store, order, "pause", (table, logged) => {
    if (table.paused && (table.pausedBy === "players" || table.pausedBy === "inquiry")) checkRunning(table);
    else checkPlayable(table);
    return pauseTable(store, table, "referee", logged());
  });
}

/** It ends an inquiry too, and any pause beneath that. */
export function resume(store: TableStore, order: Order): Table {
  return intervene(store, order, "resume", (table, logged) => {
    checkCanGoOn(table);
    if (!table.paused) throw new Refusal("table.refuse.notPaused");
    if (!isUnderInquiry(table)) return resumeTable(store, table, logged());
    tell(store, table, [logged()]);
    const closed = closeInquiry(store, table.id);
    return closed.paused ? resumeTable(store, closed, phrase("table.inquiry.goesOn")) : closed;
  });
}

export function forceDefault(store: TableStore, order: Order): Table {
  return intervene(store, order, "force", (table, logged) => {
    checkBotPlays(table);
    const wait = waitingAt(store, table);
    if (!wait) return table;
    tell(store, table, [logged(at(store.tables.seats(table.id), wait.seat).name)]);
    return applyMove(store, table.id, { seat: wait.seat, move: wait.fallback, madeBy: "referee", evenIfPaused: true });
  });
}

/** From a running game this is a resignation. */
export function removePlayer(store: TableStore, order: Order, userId: string): Table {
  return intervene(store, order, "remove", (table, logged) => {
    const seat = findSeat(store, table, userId);
    if (!seat) throw new Refusal("table.refuse.notTheirTable");
    tell(store, table, [logged(seat.name)]);
    return table.status === "lobby" ? unseat(store, table, seat) : resignSeat(store, table, seat.seat, "referee");
  });
}

/** The table is told before the referee is shown anything. */
export function openLiveTable(store: TableStore, order: Order): Table {
  return intervene(store, order, "open", (table, logged) => {
    if (isOver(table)) throw new Refusal("table.refuse.ended");
    const barred = table.status === "lobby" ? [phrase("table.desk.told.cannotSit")] : [];
    tell(store, table, [logged(), ...barred], { quiet: true });
    for (const hooks of store.hooks) hooks.onLook?.(table, order.referee);
    return table;
  });
}

/** It always works: what a feature cannot undo is left to the referee. */
export function voidGame(store: TableStore, order: Order): ReturnType<typeof declareVoid> {
  return intervene(store, order, "void", (table, logged) => {
    if (isOver(table) && table.status !== "finished") throw new Refusal("table.refuse.ended");
    const voided = declareVoid(store, table, logged());
    if (voided.forReferee.length > 0) for (const hooks of store.hooks) hooks.onLook?.(table, order.referee);
    return voided;
  });
}
