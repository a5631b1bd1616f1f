import type { OutboxRow } from "../../store/schema/outbox.ts";
import type { Store } from "../../store/store.ts";

/** Strikes delivered rows off, together with where a table's board now is. */
export function settle(
  store: Store,
  rows: readonly OutboxRow[],
  board?: { tableId: number; messageId: string | null },
): void {
  store.unflushed(() => {
    store.outbox.remove(rows);
    if (board) store.tables.setBoard(board.tableId, board.messageId);
  });
}
