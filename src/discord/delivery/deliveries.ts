import type { Log } from "../../lib/log.ts";
import type { OutboxRow } from "../../store/schema/outbox.ts";
import { Sqlite } from "../../store/sqlite.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";

/**
 * The notes of what has been delivered. While the disk takes none they are kept in memory, so that nothing is sent
 * twice and no table is left between its story and its board.
 */
export class Deliveries {
  private readonly rows = new Map<number, OutboxRow>();
  private readonly boards = new Map<number, string | null>();
  private isBehind = false;

  constructor(
    private readonly store: TableStore,
    private readonly log: Log,
  ) {}

  owedIn(lane: string): OutboxRow[] {
    return this.store.outbox.inLane(lane).filter(({ id }) => !this.rows.has(id));
  }

  boardOf({ id, boardMessageId }: Pick<Table, "id" | "boardMessageId">): string | null {
    const unsaved = this.boards.get(id);
    return unsaved === undefined ? boardMessageId : unsaved;
  }

  /** Strikes rows off, together with where a table's board now is. */
  settle(rows: readonly OutboxRow[], board?: { tableId: number; messageId: string | null }): void {
    for (const row of rows) this.rows.set(row.id, row);
    if (board) this.boards.set(board.tableId, board.messageId);
    this.save();
  }

  save(): void {
    if (this.rows.size + this.boards.size === 0) return;
    const saved = this.note(() => {
      this.store.outbox.remove([...this.rows.values()]);
      for (const [tableId, messageId] of this.boards) this.store.tables.setBoard(tableId, messageId);
    });
    if (!saved) return;
    this.rows.clear();
    this.boards.clear();
  }

  /** Stores something that a delivery can do without. False if the disk refused it. */
  note(write: () => void): boolean {
    try {
      this.store.unflushed(write);
      this.isBehind = false;
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      if (!this.isBehind) this.log.error({ error }, "the notes of deliveries cannot be saved");
      this.isBehind = true;
    }
    return !this.isBehind;
  }
}
