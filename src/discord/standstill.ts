import type { Outbox } from "./outbox/outbox.ts";
import { within } from "./send.ts";

/** For what is under way to end before the files are taken. Whatever outlasts it is refused by the database. */
const DRAIN_MS = 1500;

/** While a worker has the database to itself, the main thread must not wait for it: so nothing here writes. */
export class Standstill {
  private current: Promise<unknown> | null = null;

  constructor(private readonly outbox: Outbox) {}

  get isOn(): boolean {
    return this.current !== null;
  }

  async end(): Promise<void> {
    while (this.current) await this.current;
  }

  /** One at a time. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    while (this.current) await this.current;
    const result = within(DRAIN_MS, this.outbox.hold())
      .then(work)
      .finally(() => {
        this.current = null;
        this.outbox.resume();
      });
    this.current = result.catch(() => {});
    return result;
  }
}
