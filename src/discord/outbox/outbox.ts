import { DiscordAPIError } from "discord.js";
import type { Log } from "../../log.ts";
import { isChannelLane } from "../../store/outbox-queries.ts";
import type { Store } from "../../store/store.ts";

const MAX_ATTEMPTS = 10;
const KEEP_UNDELIVERED_MS = 7 * 24 * 60 * 60 * 1000;
/** Leaves room under Discord's limit for threads, new DM channels and repeats. */
const SHARE_OF_LIMIT = 0.9;
const BURST_MS = 100;

export interface OutboxOptions {
  requestsPerSecond?: number;
  firstRetryMs?: number;
}

/**
 * Decides when each lane of the stored outbox is delivered. Lanes start no faster than Discord's limit, so that
 * what waits does so here, where a newer hand or board replaces it. A lane that keeps failing is set aside until
 * something new is owed in it or the bot reconnects.
 */
export class Outbox {
  /** Channels come before DMs: a table stands still without its board. */
  private readonly waiting = { channels: new Set<string>(), dms: new Set<string>() };
  private readonly busy = new Set<string>();
  private readonly failing = new Map<string, { attempts: number; timer: NodeJS.Timeout | null }>();
  private readonly onIdle: (() => void)[] = [];
  private readonly msPerRequest: number;
  private readonly firstRetryMs: number;
  private spentUntil = 0;
  private pumpPlanned = false;
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly log: Log,
    private readonly deliver: (lane: string) => Promise<void>,
    { requestsPerSecond = 50, firstRetryMs = 1000 }: OutboxOptions,
  ) {
    this.msPerRequest = 1000 / (requestsPerSecond * SHARE_OF_LIMIT);
    this.firstRetryMs = firstRetryMs;
    store.outbox.onOwed = (lane) => this.wake(lane);
  }

  /** A lane that waits to retry counts as idle. */
  get isIdle(): boolean {
    return this.busy.size === 0 && (this.stopped || this.waiting.channels.size + this.waiting.dms.size === 0);
  }

  async idle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.onIdle.push(resolve));
  }

  retryAll(): void {
    for (const lane of this.store.outbox.lanes()) this.wake(lane);
    this.store.outbox.removeOlderThan(this.store.now() - KEEP_UNDELIVERED_MS);
  }

  /**
   * Lets an interaction deliver a lane through its own responses, which no limit counts. Call it before any await
   * after the transaction. False if the lane is busy; whatever `work` leaves is delivered the ordinary way.
   */
  async takeOver(lane: string, work: () => Promise<void>): Promise<boolean> {
    if (this.busy.has(lane)) return false;
    this.queueOf(lane).delete(lane);
    this.busy.add(lane);
    try {
      await work();
    } catch (error) {
      this.log.warn({ error, lane }, "an interaction could not carry a delivery");
      this.wake(lane);
    }
    this.release(lane);
    return true;
  }

  stop(): void {
    this.stopped = true;
    for (const { timer } of this.failing.values()) clearTimeout(timer ?? undefined);
  }

  private queueOf(lane: string): Set<string> {
    return isChannelLane(lane) ? this.waiting.channels : this.waiting.dms;
  }

  private wake(lane: string): void {
    if (this.failing.get(lane)?.timer) return;
    this.queueOf(lane).add(lane);
    this.planPump(0);
  }

  private release(lane: string): void {
    this.busy.delete(lane);
    this.planPump(0);
  }

  private planPump(delayMs: number): void {
    if (this.pumpPlanned) return;
    this.pumpPlanned = true;
    if (delayMs > 0) setTimeout(() => this.pump(), delayMs);
    else setImmediate(() => this.pump());
  }

  private pump(): void {
    this.pumpPlanned = false;
    for (const queue of this.stopped ? [] : [this.waiting.channels, this.waiting.dms]) {
      for (const lane of queue) {
        if (this.busy.has(lane)) continue;
        const now = performance.now();
        if (this.spentUntil - now > BURST_MS) {
          this.planPump(this.spentUntil - now - BURST_MS);
          return;
        }
        // A table's delivery is usually two requests: its story and its board.
        this.spentUntil = Math.max(this.spentUntil, now) + this.msPerRequest * (isChannelLane(lane) ? 2 : 1);
        queue.delete(lane);
        void this.run(lane);
      }
    }
    if (this.isIdle) for (const resolve of this.onIdle.splice(0)) resolve();
  }

  private async run(lane: string): Promise<void> {
    this.busy.add(lane);
    try {
      await this.deliver(lane);
      this.failing.delete(lane);
    } catch (error) {
      this.backOff(lane, error);
    }
    this.release(lane);
  }

  private backOff(lane: string, error: unknown): void {
    const attempts = (this.failing.get(lane)?.attempts ?? 0) + 1;
    this.log.warn({ error, lane, attempts }, "a delivery failed");
    // Refusals count towards a ban of the host's address, so they are retried less.
    const most = error instanceof DiscordAPIError && error.status === 403 ? 3 : MAX_ATTEMPTS;
    if (attempts >= most || this.stopped) {
      this.failing.delete(lane);
      return;
    }
    const retry = (): void => {
      this.failing.set(lane, { attempts, timer: null });
      this.wake(lane);
    };
    this.queueOf(lane).delete(lane);
    this.failing.set(lane, { attempts, timer: setTimeout(retry, this.firstRetryMs * 2 ** (attempts - 1)) });
  }
}
