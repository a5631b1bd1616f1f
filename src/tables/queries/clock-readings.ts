import type { Db } from "../../store/database.ts";
import { clockReadings } from "../schema.ts";

export class ClockQueries {
  constructor(private readonly db: Db) {}

  lastRanAt(): number | undefined {
    return this.db.select().from(clockReadings).get()?.lastRanAt;
  }

  noteRunning(lastRanAt: number): void {
    this.db
      .insert(clockReadings)
      .values({ id: 1, lastRanAt })
      .onConflictDoUpdate({ target: clockReadings.id, set: { lastRanAt } })
      .run();
  }
}
