import type { Outcome } from "../engine/rules.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { playersAt } from "./asking.ts";
import { auditTable } from "./audit.ts";
import { oweHand, tell } from "./notices.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Inside the last move's transaction: the game is audited, its result stored and the features told. */
export function finish(store: TableStore, table: Table, outcome: Outcome): Table {
  store.tables.setOutcome(table.id, outcome);
  if (store.log.wasLeftToTheClock(table.id)) return abandon(store, table, "void", phrase("table.notice.nobodyMoved"));
  const finished = store.tables.finish(table.id, auditTable(store, table).verdict, store.now());
  for (const hooks of store.hooks) hooks.onFinish?.(finished, outcome);
  return finished;
}

/** Ends a table with no result. */
export function abandon(store: TableStore, table: Table, status: "void" | "closed", why: Phrase): Table {
  tell(store, table, [why]);
  if (table.moveCount > 0) for (const { seat } of playersAt(store, table)) oweHand(store, table.id, seat, "urgent");
  const ended = store.tables.abandon(table.id, status, store.now());
  for (const hooks of store.hooks) hooks.onVoid?.(ended);
  return ended;
}
