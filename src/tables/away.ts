import { unixSeconds } from "../lib/text/amounts.ts";
import { phrase, Refusal } from "../lib/text/phrase.ts";
import { awaitedAt } from "./asking.ts";
import { oweDms, tell } from "./notices.ts";
import { awayUntilAt, DAY } from "./pace.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

export const MAX_DAYS_AWAY = 21;
export const MAX_DAYS_AWAY_A_YEAR = 45;
const YEAR = 365 * DAY;

/** Of the last 365 days' allowance, in whole days. What is planned and has not passed yet counts as used. */
export function daysAwayLeft(store: TableStore, userId: string): number {
  const yearAgo = store.now() - YEAR;
  const used = store.absences
    .endingAfter(userId, yearAgo)
    .reduce((sum, { from, until }) => sum + until - Math.max(from, yearAgo), 0);
  return Math.max(0, MAX_DAYS_AWAY_A_YEAR - Math.round(used / DAY));
}

/** Moves a deadline by as much as the absence that it waits out has changed, so no time is gained or lost. */
export function followAbsences(store: TableStore, table: Table): Table {
  const { deadline, wakeAt } = table;
  if (deadline === null || wakeAt === null) return table;
  const now = store.now();
  const awayUntil = awayUntilAt(store, table);
  const shift = (awayUntil ?? now) - Math.max(table.awayUntil ?? now, now);
  if (shift === 0) return table;
  store.outbox.owe({ type: "board", tableId: table.id, quiet: true });
  oweDms(store, table);
  return store.tables.update(table.id, { awayUntil, deadline: deadline + shift, wakeAt: wakeAt + shift });
}

/** From now on, in place of any absence that is going on. 0 days is coming back. Gives when it ends. */
export function goAway(store: TableStore, userId: string, days: number): number {
  return store.transaction(() => {
    const now = store.now();
    const until = now + days * DAY;
    if (days > MAX_DAYS_AWAY) throw new Refusal("table.away.tooLong", { most: MAX_DAYS_AWAY });
    store.absences.forgetEndedBy(now - YEAR);
    store.absences.cutShort(userId, now);
    const left = daysAwayLeft(store, userId);
    if (days > left) throw new Refusal("table.away.usedUp", { count: left, most: MAX_DAYS_AWAY_A_YEAR });
    if (days > 0) store.absences.add({ userId, from: now, until });
    for (const table of store.tables.liveOf(userId)) {
      const name = awaitedAt(store, table).find((seat) => seat.userId === userId)?.name;
      if (name === undefined || followAbsences(store, table) === table) continue;
      const news = phrase(days > 0 ? "table.notice.away" : "table.notice.back", { name, at: unixSeconds(until) });
      tell(store, table, [news], { quiet: true });
    }
    for (const hooks of store.hooks) hooks.onAbsence?.();
    return until;
  });
}
