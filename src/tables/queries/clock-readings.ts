import { type Db, placeholder, prepared } from "../../store/database.ts";
import { clockReadings } from "../schema.ts";

export class ClockQueries {
  constructor(private readonly db: Db) {}

  lastRanAt(): number | undefined {
    return this.db.select().from(clockReadings).get()?.lastRanAt;
  }

  private readonly replace = prepared(() => {
    const lastRanAt = placeholder("lastRanAt");
    return this.db
      .insert(clockReadings)
      .values({ id: 1, lastRanAt })
      .onConflictDoUpdate({ target: clockReadings.id, set: { lastRanAt } });
  });

  noteRunning(lastRanAt: number): void {
    this.replace().run({ lastRanAt });
  }
}
