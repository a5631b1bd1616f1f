export interface FloodLimit {
  burst: number;
  perSecond: number;
}

export const FLOOD_LIMIT: FloodLimit = { burst: 20, perSecond: 2 };

const SWEEP_ABOVE = 5000;

/** Slows down one person who floods the bot, and nobody else. */
export class FloodGuard {
  /** When each person's allowance is whole again. */
  private readonly restedAt = new Map<string, number>();

  constructor(private readonly limit: FloodLimit) {}

  allows(userId: string, cost = 1, now: number = performance.now()): boolean {
    const step = 1000 / this.limit.perSecond;
    const restedAt = Math.max(this.restedAt.get(userId) ?? now, now) + cost * step;
    if (restedAt - now > this.limit.burst * step) return false;
    this.restedAt.set(userId, restedAt);
    if (this.restedAt.size > SWEEP_ABOVE)
      for (const [id, time] of this.restedAt) if (time < now) this.restedAt.delete(id);
    return true;
  }
}
