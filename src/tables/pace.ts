import { awaitedAt } from "./asking.ts";
import type { Table } from "./schema.ts";
import { waitingAt } from "./state.ts";
import type { TableStore } from "./store.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

export const ALLOWANCE: Record<Table["pace"], Record<"lobby" | "turn" | "choice", number>> = {
  live: { lobby: 30 * MINUTE, turn: 5 * MINUTE, choice: 45 * SECOND },
  slow: { lobby: 3 * DAY, turn: 3 * DAY, choice: DAY },
};

export const NO_DEADLINE = { deadline: null, wakeAt: null, awayUntil: null };

/** The whole time for what the table now waits for. */
export function allowanceAt(store: TableStore, table: Table): number | undefined {
  const waitingFor = table.status === "lobby" ? "lobby" : waitingAt(store, table)?.kind;
  return waitingFor && ALLOWANCE[table.pace][waitingFor];
}

/** When the last of those whom a slow table waits for is back, if any is away. */
export function awayUntilAt(store: TableStore, table: Table): number | null {
  if (table.pace !== "slow") return null;
  const ends = awaitedAt(store, table).flatMap(({ userId }) => store.absences.until(userId ?? "", store.now()) ?? []);
  return ends.length > 0 ? Math.max(...ends) : null;
}

/** A full allowance, with a reminder when a third of it is left. */
export function freshDeadline(store: TableStore, table: Table): Pick<Table, keyof typeof NO_DEADLINE> {
  const allowance = allowanceAt(store, table);
  if (!allowance) return NO_DEADLINE;
  const awayUntil = awayUntilAt(store, table);
  const start = awayUntil ?? store.now();
  return { deadline: start + allowance, wakeAt: start + (allowance * 2) / 3, awayUntil };
}
