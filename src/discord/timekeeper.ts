import { tableLane } from "../store/outbox-queries.ts";
import { Sqlite } from "../store/sqlite.ts";
import { postponeDeadlines, restoreDeadlines, tick } from "../tables/clock.ts";
import { holdClockIfChannelFails } from "../tables/failing-channel.ts";
import type { App } from "./context.ts";

/** The clock is looked at every second, so after a gap like this the process was frozen, or the clock was set. */
const BREAK_MS = 10_000;
/** After a gap like this, presses may have been turned away as too late. */
const STALL_MS = 2500;
/** For someone whose press was turned away to make it again. */
const RETRY_MS = 5000;
/** How often the database is told that the clock runs. After a crash, up to so much more time is given back. */
const NOTE_EVERY_MS = 10_000;

/** Runs the tables' clock, but only over time in which players could move. */
export class Timekeeper {
  private readonly awayShards = new Set<number>();
  private mustMend = true;
  private diskFails = false;
  private isOverloaded = false;
  /** By the process's clock. */
  private lookedAt = Date.now();
  /** By the store's clock: when the deadlines last ran, and when that was last stored. */
  private ranAt: number;
  private notedAt = 0;
  /** Of stalls, overload and write pauses, not given back yet. */
  private stalledMs = 0;

  constructor(
    private readonly app: App,
    private readonly router: { longestWaitMs: number },
  ) {
    this.ranAt = app.store.clock.lastRanAt() ?? app.store.now();
  }

  get isConnected(): boolean {
    return this.awayShards.size === 0;
  }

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

  /** Someone was asked to try again, so the time since the last look was not theirs to use. */
  noteOverload(): void {
    this.isOverloaded = true;
  }

  look(): void {
    const { isOverloaded } = this;
    this.isOverloaded = false;
    const gap = Date.now() - this.lookedAt;
    this.lookedAt = Date.now();
    if (Math.abs(gap) > BREAK_MS) this.mustMend = true;
    else if (gap > STALL_MS || isOverloaded) this.stalledMs += gap;
    this.stalledMs += this.app.writePause.takeLostMs();
    if (isOverloaded || this.app.writePause.isOn || this.awayShards.size > 0) return;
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

  /** The next start then gives back no time in which the clock still ran. */
  stop(): void {
    const { store, deliveries, writePause } = this.app;
    if (!this.mustMend && !writePause.isOn)
      deliveries.note(() => store.clock.noteRunning(store.now() - this.stalledMs));
  }

  private attendToTables(): void {
    const { store, deliveries, log } = this.app;
    const onError = (error: unknown, id: number): void => {
      // A broken constraint is one table's fault; anything else from SQLite refuses the players' moves too.
      if (error instanceof Sqlite.SqliteError && !error.code.startsWith("SQLITE_CONSTRAINT")) throw error;
      log.error({ error, id }, "a deadline failed");
    };
    deliveries.save();
    const awayMs = store.now() - this.ranAt;
    // What is sent during a short break in the connection is replayed in time.
    if (this.mustMend) restoreDeadlines(store, awayMs > STALL_MS ? awayMs : 0, onError);
    else if (this.stalledMs > 0) postponeDeadlines(store, this.stalledMs + RETRY_MS);
    [this.mustMend, this.stalledMs, this.ranAt] = [false, 0, store.now()];
    if (Math.abs(this.ranAt - this.notedAt) >= NOTE_EVERY_MS) {
      store.unflushed(() => store.clock.noteRunning(this.ranAt));
      this.notedAt = this.ranAt;
    }
    for (const tableId of store.tables.due(store.now())) {
      try {
        holdClockIfChannelFails(store, tableId, deliveries.owedIn(tableLane(tableId)));
      } catch (error) {
        onError(error, tableId);
      }
    }
    tick(store, onError, this.router.longestWaitMs);
  }
}
