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

/** A full allowance for what the table now waits for, with a reminder when a third of it is left. */
export function freshDeadline(store: TableStore, table: Table): Pick<Table, "deadline" | "wakeAt"> {
  const waitingFor = table.status === "lobby" ? "lobby" : waitingAt(store, table)?.kind;
  if (!waitingFor) return NO_DEADLINE;
  const allowance = ALLOWANCE[table.pace][waitingFor];
  const now = store.now();
  return { deadline: now + allowance, wakeAt: now + (allowance * 2) / 3 };
}
