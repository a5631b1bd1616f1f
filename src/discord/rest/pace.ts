import { setTimeout as sleep } from "node:timers/promises";

/** So far ahead of the pace things may run. */
const BURST_MS = 100;

/** Spreads out something that may happen only so many times a second. */
export class Pace {
  private spentUntil = 0;

  constructor(readonly perSecond: number) {}

  /** How long until there is room for one more. */
  get waitMs(): number {
    return Math.max(0, this.spentUntil - performance.now() - BURST_MS);
  }

  count(): void {
    this.spentUntil = Math.max(this.spentUntil, performance.now()) + 1000 / this.perSecond;
  }

  /** One more will happen in `ms`, and there is no room before it. */
  countLater(ms: number): void {
    this.spentUntil = Math.max(this.spentUntil, performance.now() + ms + BURST_MS);
    this.count();
  }

  /** Counts one, and resolves when there is room for it. First come, first served. */
  async turn(): Promise<void> {
    const { waitMs } = this;
    this.count();
    if (waitMs > 0) await sleep(waitMs);
  }
}
