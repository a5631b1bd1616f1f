import Sqlite from "better-sqlite3";
import { tableLane } from "../store/outbox-queries.ts";
import { mendDeadlines, tick } from "../tables/clock.ts";
import { holdClockIfChannelFails } from "../tables/failing-channel.ts";
import type { App } from "./context.ts";

/** The clock is looked at every second, so after a gap like this the process was frozen, or the clock was set. */
const BREAK_MS = 10_000;

/** Runs the tables' clock, but only over time in which players could move. */
export class Timekeeper {
  private readonly awayShards = new Set<number>();
  private mustMend = true;
  private diskFails = false;
  private lookedAt = Date.now();

  constructor(private readonly app: App) {}

  isAway(shard: number): boolean {
    return this.awayShards.has(shard);
  }

  leave(shard: number): void {
    this.awayShards.add(shard);
    this.mustMend = true;
  }

  comeBack(shard: number): void {
    this.awayShards.delete(shard);
    this.look();
  }

  look(): void {
    if (this.app.standstill.isOn) return;
    if (Math.abs(Date.now() - this.lookedAt) > BREAK_MS) this.mustMend = true;
    this.lookedAt = Date.now();
    if (this.awayShards.size > 0) return;
    try {
      if (this.app.dmPause.endIfDue()) this.app.outbox.retryAll();
      this.attendToTables();
      this.diskFails = false;
    } catch (error) {
      if (!this.diskFails) this.app.log.error({ error }, "the clock stands still, since nothing can be saved");
      this.diskFails = true;
      this.mustMend = true;
    }
  }

  private attendToTables(): void {
    const { store, deliveries, log } = this.app;
    const onError = (error: unknown, id: number): void => {
      // A broken constraint is one table's fault; anything else from SQLite refuses the players' moves too.
      if (error instanceof Sqlite.SqliteError && !error.code.startsWith("SQLITE_CONSTRAINT")) throw error;
      log.error({ error, id }, "a deadline failed");
    };
    deliveries.save();
    if (this.mustMend) mendDeadlines(store, onError);
    this.mustMend = false;
    for (const tableId of store.tables.due(store.now())) {
      try {
        holdClockIfChannelFails(store, tableId, deliveries.owedIn(tableLane(tableId)));
      } catch (error) {
        onError(error, tableId);
      }
    }
    tick(store, onError);
  }
}
