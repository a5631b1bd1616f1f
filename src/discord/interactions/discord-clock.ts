/** The host's ticks may run fast, so what was learned counts for a little less as they pass. */
const TICK = 0.9995;

/**
 * Discord's own time, as far as it has shown it. Deadlines are judged by this, since a host whose clock is a few
 * seconds ahead would find every command late.
 */
export class DiscordClock {
  private lead = Number.NEGATIVE_INFINITY;

  /** A Date header has whole seconds, so the host's clock picks the moment within that second. */
  sawDate(header: string | null): void {
    const date = Date.parse(header ?? "");
    if (date) this.ageOf(Math.min(Math.max(Date.now(), date), date + 1000));
  }

  /** How long ago Discord stamped something, at the least. */
  ageOf(timestamp: number): number {
    const ticks = performance.now() * TICK;
    this.lead = Math.max(this.lead, timestamp - ticks);
    return ticks + this.lead - timestamp;
  }

  /** Discord took an answer that should have been too late, so what was learned is wrong. */
  forget(): void {
    this.lead = Number.NEGATIVE_INFINITY;
  }
}
