import { DiscordAPIError, RateLimitError } from "discord.js";
import type { Log } from "../../lib/log.ts";
import { isChannelLane, isComputerLane } from "../../store/outbox-queries.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Api } from "../rest/api.ts";
import { Pace } from "../rest/pace.ts";
import type { Deliveries } from "./deliveries.ts";
import { DmsArePaused } from "./dm-pause.ts";

const QUICK_ATTEMPTS = 10;
/** Refusals count towards a ban of the host's address, so they are retried less. */
const QUICK_ATTEMPTS_IF_REFUSED = 3;
const SET_ASIDE_MS = 15 * 60 * 1000;
const KEEP_UNDELIVERED_MS = 14 * 24 * 60 * 60 * 1000;
const STRAIN_CHECK_MS = 100;
/** A board that someone is waiting for gets so long before the DMs start, which would take the processor from it. */
const HEAD_START_MS = 20;

interface Failing {
  attempts: number;
  isSetAside: boolean;
  /** Null while the lane is being tried again. */
  timer: NodeJS.Timeout | null;
}

/**
 * Decides when each lane of the stored outbox is delivered. A lane starts only while no request waits for Discord's
 * limit, so that what waits does so here, where a newer hand or board replaces it. A lane that keeps failing is set
 * aside: it gets one try a quarter of an hour, and one when something new is owed in it.
 */
export class Outbox {
  /** Computers move before their board is made, and channels come before DMs: a table stands still without its board. */
  private readonly waiting = { computers: new Set<string>(), channels: new Set<string>(), dms: new Set<string>() };
  private readonly busy = new Set<string>();
  private readonly failing = new Map<string, Failing>();
  private readonly onIdle: (() => void)[] = [];
  /** A lane makes its first request a little after it starts, so starts are paced too. */
  private readonly starts: Pace;
  private dmsFrom = 0;
  private pumpPlanned = false;
  private stopped = false;
  private isHeld = false;

  constructor(
    private readonly store: TableStore,
    private readonly deliveries: Deliveries,
    private readonly log: Log,
    private readonly api: Pick<Api, "pace" | "strain">,
    private readonly deliver: (lane: string) => Promise<void>,
    private readonly firstRetryMs: number,
  ) {
    this.starts = new Pace(api.pace.perSecond);
    store.outbox.onOwed = (lane) => this.wake(lane);
  }

  /** A lane that waits to retry counts as idle. */
  get isIdle(): boolean {
    return (
      this.busy.size === 0 &&
      (this.stopped || this.isHeld || Object.values(this.waiting).every(({ size }) => size === 0))
    );
  }

  async idle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.onIdle.push(resolve));
  }

  isFailing(lane: string): boolean {
    return this.failing.has(lane);
  }

  retryAll(): void {
    for (const lane of this.failing.keys()) this.forgetFailures(lane);
    for (const lane of this.store.outbox.lanes()) this.wake(lane);
  }

  /** An obstacle may be gone. A burst of such news makes one try, after the last of it. */
  retrySoon(isAffected: (lane: string) => boolean): void {
    for (const lane of [...this.failing.keys()].filter(isAffected))
      this.retryIn(this.firstRetryMs, lane, { attempts: 0, isSetAside: false });
  }

  /**
   * Lets an interaction deliver a lane through its own responses, which no limit counts. Call it before any await
   * after the transaction. False if the lane is busy; whatever `work` leaves is delivered the ordinary way.
   */
  async takeOver(lane: string, work: () => Promise<void>): Promise<boolean> {
    if (this.busy.has(lane)) return false;
    this.queueOf(lane).delete(lane);
    this.busy.add(lane);
    // Not while DMs are held already, or a steady run of presses would keep them back for good.
    if (performance.now() > this.dmsFrom + HEAD_START_MS) this.dmsFrom = performance.now() + HEAD_START_MS;
    try {
      await work();
      // A lane that had been failing is not woken by what was owed in the meantime.
      if (this.forgetFailures(lane)) this.wake(lane);
    } catch (error) {
      this.log.warn({ error, lane }, "an interaction could not carry a delivery");
      this.wake(lane);
    }
    this.release(lane);
    return true;
  }

  /** Starts no lane until `resume`, and resolves when those under way are done. */
  hold(): Promise<void> {
    this.isHeld = true;
    return this.idle();
  }

  /** Also finds what another connection has made it owe. */
  resume(): void {
    this.isHeld = false;
    for (const lane of this.store.outbox.lanes()) this.wake(lane);
  }

  stop(): void {
    this.stopped = true;
    for (const lane of this.failing.keys()) this.forgetFailures(lane);
  }

  private queueOf(lane: string): Set<string> {
    if (isComputerLane(lane)) return this.waiting.computers;
    return isChannelLane(lane) ? this.waiting.channels : this.waiting.dms;
  }

  private wake(lane: string): void {
    const failing = this.failing.get(lane);
    if (failing?.timer && !failing.isSetAside) return;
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
    for (const queue of this.stopped || this.isHeld ? [] : Object.values(this.waiting)) {
      const heldMs = this.api.strain.isHigh ? STRAIN_CHECK_MS : this.dmsFrom - performance.now();
      if (queue === this.waiting.dms && queue.size > 0 && heldMs > 0) {
        this.planPump(heldMs);
        return;
      }
      for (const lane of queue) {
        if (this.busy.has(lane)) continue;
        const isLimited = queue !== this.waiting.computers;
        const waitMs = isLimited ? Math.max(this.api.pace.waitMs, this.starts.waitMs) : 0;
        if (waitMs > 0) {
          this.planPump(waitMs);
          return;
        }
        if (isLimited) this.starts.count();
        queue.delete(lane);
        void this.run(lane);
        // Thinking takes the main thread, so Discord gets a turn in between.
        if (!isLimited) {
          this.planPump(0);
          return;
        }
      }
    }
    if (this.isIdle) for (const resolve of this.onIdle.splice(0)) resolve();
  }

  private async run(lane: string): Promise<void> {
    this.busy.add(lane);
    try {
      await this.deliver(lane);
      if (this.forgetFailures(lane)) this.wake(lane);
    } catch (error) {
      if (error instanceof DmsArePaused) this.dropTooOld(lane);
      else this.backOff(lane, error);
    }
    this.release(lane);
  }

  private backOff(lane: string, error: unknown): void {
    if (this.stopped) return;
    const attempts = (this.failing.get(lane)?.attempts ?? 0) + 1;
    this.log.warn({ error, lane, attempts }, "a delivery failed");
    const isRefused = error instanceof DiscordAPIError && error.status === 403;
    const isSetAside = attempts >= (isRefused ? QUICK_ATTEMPTS_IF_REFUSED : QUICK_ATTEMPTS);
    if (isSetAside) this.dropTooOld(lane);
    const waitMs = isSetAside ? SET_ASIDE_MS : this.firstRetryMs * 2 ** (attempts - 1);
    this.queueOf(lane).delete(lane);
    this.retryIn(Math.max(waitMs, error instanceof RateLimitError ? error.retryAfter : 0), lane, {
      attempts,
      isSetAside,
    });
  }

  private dropTooOld(lane: string): void {
    const tooOld = this.store.now() - KEEP_UNDELIVERED_MS;
    this.deliveries.settle(this.deliveries.owedIn(lane).filter(({ at }) => at < tooOld));
  }

  private retryIn(waitMs: number, lane: string, state: Omit<Failing, "timer">): void {
    this.forgetFailures(lane);
    const retry = (): void => {
      this.failing.set(lane, { ...state, timer: null });
      this.wake(lane);
    };
    this.failing.set(lane, { ...state, timer: setTimeout(retry, waitMs) });
  }

  /** True if the lane had any. */
  private forgetFailures(lane: string): boolean {
    clearTimeout(this.failing.get(lane)?.timer ?? undefined);
    return this.failing.delete(lane);
  }
}
