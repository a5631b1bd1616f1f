import type { Outcome } from "../engine/rules.ts";
import { type Phrase, phrase } from "../lib/text/phrase.ts";
import { playersAt } from "./asking.ts";
import { auditTable } from "./audit.ts";
import type { EndCause, Undoing } from "./hooks.ts";
import { oweDm, oweDms, oweRematchDms, postAfter, tell } from "./notices.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

/** Inside the last move's transaction: the game is audited, its result stored and the features told. */
export function finish(store: TableStore, table: Table, outcome: Outcome): Table {
  store.tables.setOutcome(table.id, outcome);
  if (store.log.wasLeftToTheClock(table.id))
    return abandon(store, table, "void", phrase("table.notice.nobodyMoved"), "absence");
  const finished = store.tables.finish(table.id, auditTable(store, table).verdict, store.now());
  for (const hooks of store.hooks) hooks.onFinish?.(finished, outcome);
  return finished;
}

function endWithoutResult(
  store: TableStore,
  table: Table,
  status: "void" | "closed",
  cause: EndCause,
): Undoing & { table: Table } {
  // One who resigned has been told the result, and must hear that it is gone.
  const told = table.status === "finished" ? store.tables.seats(table.id) : playersAt(store, table);
  for (const { seat, userId } of table.moveCount > 0 ? told : [])
    if (userId !== null) oweDm(store, table.id, seat, "urgent");
  if (table.inquirySince !== null) store.tables.update(table.id, { inquirySince: null });
  const ended = store.tables.abandon(table.id, status, table.endedAt ?? store.now());
  oweRematchDms(store, ended);
  const undoings = store.hooks.flatMap((hooks) => hooks.onVoid?.(ended, cause, table.inquirySince) ?? []);
  return {
    table: ended,
    forTable: undoings.flatMap(({ forTable }) => forTable),
    forReferee: undoings.flatMap(({ forReferee }) => forReferee),
    buttons: undoings.flatMap(({ buttons = [] }) => buttons),
  };
}

/** Ends a live table with no result, and says why in its story. */
export function abandon(
  store: TableStore,
  table: Table,
  status: "void" | "closed",
  why: Phrase,
  cause: EndCause = "other",
): Table {
  tell(store, table, [why]);
  return endWithoutResult(store, table, status, cause).table;
}

/** The board may be far up the channel by now, so it is changed where it is, and one new message tells it all. */
export function declareVoid(store: TableStore, table: Table, why: Phrase): Undoing & { table: Table } {
  const { id: tableId } = table;
  store.outbox.owe({ type: "board", tableId, quiet: true });
  oweDms(store, table);
  const undone = endWithoutResult(store, table, "void", "other");
  postAfter(store, table, { text: [why, ...undone.forTable], buttons: undone.buttons });
  return undone;
}
