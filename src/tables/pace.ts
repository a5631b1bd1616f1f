import { awaitedAt } from "./asking.ts";
import type { SeatRow, Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

export const ALLOWANCE: Record<Table["pace"], Record<"lobby" | "ready" | "turn" | "choice", number>> = {
  live: { lobby: 30 * MINUTE, ready: 10 * MINUTE, turn: 5 * MINUTE, choice: 45 * SECOND },
  slow: { lobby: 3 * DAY, ready: 3 * DAY, turn: 3 * DAY, choice: DAY },
};

export const NO_DEADLINE = { deadline: null, wakeAt: null, awayUntil: null };

/** The whole time for what the table now waits for. */
export function allowanceAt(store: TableStore, table: Table): number | undefined {
  if (table.status === "lobby") return ALLOWANCE[table.pace][table.policy.seats === "reserved" ? "ready" : "lobby"];
  const usual = table.status === "running" ? store.lifecycles[table.mode].allowance(store, table) : undefined;
  return usual && Math.max(usual, ...store.hooks.map((hooks) => hooks.leastAllowanceAt?.(table) ?? 0));
}

export const isOutOfTime = (store: TableStore, { deadline }: Table): boolean =>
  deadline !== null && deadline <= store.now();

/** When the last of those whom a slow table waits for is back, if any is away. */
export function awayUntilAt(store: TableStore, table: Table, seated?: SeatRow[]): number | null {
  if (table.pace !== "slow" || !table.policy.waitsForAbsences) return null;
  const ends = awaitedAt(store, table, seated).flatMap(
    ({ userId }) => store.absences.until(userId ?? "", store.now()) ?? [],
  );
  return ends.length > 0 ? Math.max(...ends) : null;
}

/** What a clock had left at a moment. The absence that it waited out is no part of that. */
export function timeLeftAt(
  { deadline, awayUntil }: Pick<Table, "deadline" | "awayUntil">,
  moment: number,
): number | null {
  return deadline === null ? null : deadline - Math.max(moment, awayUntil ?? moment);
}

/**
 * A full allowance, or what was `left` of it but no less than `least`, which by default is a third. The reminder comes
 * when a third of that time remains.
 */
export function freshDeadline(
  store: TableStore,
  table: Table,
  { left, least, seated }: { left?: number | null; least?: number; seated?: SeatRow[] } = {},
): Pick<Table, keyof typeof NO_DEADLINE> {
  const allowance = allowanceAt(store, table);
  if (!allowance) return NO_DEADLINE;
  const awayUntil = awayUntilAt(store, table, seated);
  const start = awayUntil ?? store.now();
  const time = Math.min(allowance, Math.max(left ?? allowance, least ?? allowance / 3));
  return { deadline: start + time, wakeAt: start + Math.round((time * 2) / 3), awayUntil };
}
