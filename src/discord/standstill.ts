import type { Outbox } from "./outbox/outbox.ts";
import { within } from "./send.ts";

/** For deliveries that are under way to end before the files are taken. Whatever outlasts it waits for the database. */
const DRAIN_MS = 1500;

/** While a worker has the database to itself, the main thread must not wait for it: so nothing here writes. */
export class Standstill {
  private current: Promise<unknown> | null = null;

  constructor(private readonly outbox: Outbox) {}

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
    const result = work().finally(() => {
      this.current = null;
      this.outbox.resume();
    });
    this.current = result.catch(() => {});
    return result;
  }
}
