import { unixSeconds } from "../lib/text/amounts.ts";
import { phrase } from "../lib/text/phrase.ts";
import type { OwedButton } from "../store/schema/outbox.ts";
import { readyButton } from "./arranged.ts";
import { awaitedAt, tablesOfPlayer } from "./asking.ts";
import { yetToAccept } from "./consent.ts";
import { tableControls } from "./controls.ts";
import type { Waiting } from "./hooks.ts";
import { pauseRequestAt } from "./pause-request.ts";
import { seatOf } from "./person.ts";
import type { SeatRow, Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

type Task = "turn" | "choice" | "pause" | "ready" | "accept";

function tasksAt(store: TableStore, table: Table, userId: string): Waiting[] {
  const { id: tableId, guildId, number, channelId } = table;
  const isTheirs = (seat: SeatRow): boolean => seat.userId === userId;
  const task = (what: Task, deadline: number | null | undefined, button?: OwedButton): Waiting[] => {
    if (!deadline) return [];
    const text = phrase(`table.inbox.${what}`, { number, channelId, at: unixSeconds(deadline) });
    return [{ guildId, tableId, deadline, text, button }];
  };
  if (table.status === "lobby") {
    if (table.policy.seats === "reserved")
      return seatOf(store, table, userId).ready ? [] : task("ready", table.deadline, readyButton(table));
    // Accepting needs the terms in view, so this one has only its link.
    return yetToAccept(store, table).some((seat) => isTheirs(seat) && seat.askedTerms)
      ? task("accept", table.deadline)
      : [];
  }
  if (table.moveCount === 0) return [];
  const open = { id: tableControls.hand.id(tableId), label: phrase("table.inbox.open", { number }) };
  const request = pauseRequestAt(store, table);
  if (awaitedAt(store, table).some(isTheirs))
    return task(waitingAt(store, table)?.kind ?? "turn", table.deadline, open);
  return request?.holdouts.some(isTheirs) ? task("pause", request.lapsesAt, open) : [];
}

/** All that waits for a person, on every server, the soonest deadline first. */
export function inboxOf(store: TableStore, userId: string): Waiting[] {
  return [
    ...tablesOfPlayer(store, userId).flatMap((table) => tasksAt(store, table, userId)),
    ...store.hooks.flatMap((hooks) => hooks.waitingFor?.(userId) ?? []),
  ].sort((a, b) => a.deadline - b.deadline);
}
