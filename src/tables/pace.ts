import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

export const ALLOWANCE: Record<Table["pace"], Record<"lobby" | "turn" | "choice", number>> = {
  live: { lobby: 30 * MINUTE, turn: 5 * MINUTE, choice: 45 * SECOND },
  slow: { lobby: 3 * DAY, turn: 3 * DAY, choice: DAY },
};

export const NO_DEADLINE = { deadline: null, wakeAt: null };

/** The whole time for what the table now waits for. */
export function allowanceAt(store: TableStore, table: Table): number | undefined {
  const waitingFor = table.status === "lobby" ? "lobby" : waitingAt(store, table)?.kind;
  return waitingFor && ALLOWANCE[table.pace][waitingFor];
}

/** A full allowance, with a reminder when a third of it is left. */
export function freshDeadline(store: TableStore, table: Table): Pick<Table, "deadline" | "wakeAt"> {
  const allowance = allowanceAt(store, table);
  if (!allowance) return NO_DEADLINE;
  const now = store.now();
  return { deadline: now + allowance, wakeAt: now + (allowance * 2) / 3 };
}
