import type { Outcome } from "../engine/rules.ts";
import { freeStakes, settleStakes } from "../features/registry/stakes.ts";
import type { Store } from "../store/store.ts";
import type { Phrase } from "../text/phrase.ts";
import { auditTable } from "./audit.ts";
import { tell } from "./notices.ts";
import { NO_DEADLINE } from "./pace.ts";
import type { Table } from "./schema.ts";

/** Inside the last move's transaction: the game is audited, its result stored and its stakes settled. */
export function finish(store: Store, table: Table, { winners }: Outcome): Table {
  store.tables.setWinners(table.id, winners);
  const finished = store.tables.finish(table.id, auditTable(store, table).verdict, store.now());
  settleStakes(store, finished);
  return finished;
}

/** Ends a table with no result, and frees what it holds. */
export function abandon(store: Store, table: Table, status: "void" | "closed", why: Phrase): Table {
  freeStakes(store, table);
  tell(store, table, [why]);
  return store.tables.update(table.id, { status, paused: false, endedAt: store.now(), ...NO_DEADLINE });
}
