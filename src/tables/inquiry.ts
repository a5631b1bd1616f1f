import { phrase } from "../lib/text/phrase.ts";
import { callReferees } from "./hooks.ts";
import { oweDms } from "./notices.ts";
import { NO_DEADLINE, timeLeftAt } from "./pace.ts";
import { resumeTable } from "./pause.ts";
import { clearPauseRequest } from "./pause-request.ts";
import type { Table } from "./schema.ts";
import type { TableStore } from "./store.ts";

// A table under inquiry waits for a referee. Its clocks stand at `inquirySince`, and nothing that depends on its result
// is paid. Whoever opens an inquiry must see that it is closed; a void closes it too.

/** Too little time to notice that the clock runs again. Whoever had less gets this much. */
export const LEAST_AFTER_INQUIRY: Record<Table["pace"], number> = { live: 60_000, slow: 6 * 60 * 60_000 };

export const isUnderInquiry = ({ inquirySince }: Pick<Table, "inquirySince">): boolean => inquirySince !== null;

/** Of a running or a finished game. A pause that it is in goes on beneath the inquiry. */
export function openInquiry(store: TableStore, table: Table): Table {
  if (table.status === "running" && !table.paused) {
    clearPauseRequest(store, table);
    const timeLeft = timeLeftAt(table, store.now());
    store.tables.update(table.id, { paused: true, pausedBy: "inquiry", timeLeft, ...NO_DEADLINE });
  }
  const opened = store.tables.update(table.id, { inquirySince: store.now() });
  for (const hooks of store.hooks) hooks.onInquiryOpened?.(opened);
  return opened;
}

/** The game, or its payment, goes on as it stood. A table under no inquiry is left alone. */
export function closeInquiry(store: TableStore, tableId: number): Table {
  const table = store.tables.get(tableId);
  if (table.inquirySince === null) return table;
  const closed = store.tables.update(tableId, { inquirySince: null });
  store.outbox.owe({ type: "board", tableId, quiet: true });
  oweDms(store, closed);
  for (const hooks of store.hooks) hooks.onInquiryClosed?.(closed, table.inquirySince);
  // The desk has left out whatever else waits for a referee at this table.
  callReferees(store, closed.guildId);
  if (!closed.paused || closed.pausedBy !== "inquiry") return closed;
  return resumeTable(store, closed, phrase("table.inquiry.goesOn"), LEAST_AFTER_INQUIRY[closed.pace]);
}
