import type { Outbox } from "../delivery/outbox.ts";
import { within } from "../rest/send.ts";

/** For deliveries that are under way to end before the files are taken. Whatever outlasts it waits for the database. */
const DRAIN_MS = 1500;

/** While a worker has the database to itself, the main thread must not wait for it: so nothing here writes. */
export class WritePause {
  private current: Promise<unknown> | null = null;

  private lostMs = 0;

  constructor(
    private readonly outbox: Outbox,
    private readonly now: () => number,
  ) {}

  /** How long the bot has stood still since this was last called. */
  takeLostMs(): number {
    const { lostMs } = this;
    this.lostMs = 0;
    return lostMs;
  }

  /** The bot answers nobody. */
  get isOn(): boolean {
    return this.current !== null;
  }

  async end(): Promise<void> {
    while (this.current) await this.current;
  }

  /** Call it only with the pool's writer, so one at a time. The bot still answers while the outbox drains. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    await within(DRAIN_MS, this.outbox.hold());
    const since = this.now();
    const result = work().finally(() => {
      this.lostMs += this.now() - since;
      this.current = null;
      this.outbox.resume();
    });
    this.current = result.catch(() => {});
    return result;
  }
}
