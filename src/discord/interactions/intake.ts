import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 20;
/** Fewer than this are served in a moment, however long they have waited. */
const CROWD = 50;

/**
 * The line of interactions that wait for their handlers. The gateway can hand over hundreds at once, and an answer
 * leaves only as the event loop turns, so they go in by slices of time.
 */
export class Intake {
  private waiting = 0;
  private sliceEndsAt: number | undefined;
  private lastInLine = Promise.resolve();

  get isCrowded(): boolean {
    return this.waiting >= CROWD;
  }

  /** First come, first served. At the head of the line, `obstacle` may give something that the whole line waits for. */
  turn(obstacle?: () => Promise<void> | undefined): Promise<void> {
    this.waiting += 1;
    this.lastInLine = this.lastInLine.then(async () => {
      if (performance.now() > (this.sliceEndsAt ?? Infinity)) await nextTurn();
      const cleared = obstacle?.();
      if (cleared) await cleared;
      if (this.sliceEndsAt === undefined) this.startSlice();
      this.waiting -= 1;
    });
    return this.lastInLine;
  }

  private startSlice(): void {
    this.sliceEndsAt = performance.now() + SLICE_MS;
    setImmediate(() => {
      this.sliceEndsAt = undefined;
    });
  }
}
