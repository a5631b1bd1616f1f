import { and, eq, gt, lte } from "drizzle-orm";
import { type Db, placeholder, prepared } from "../../store/database.ts";
import { type Absence, absences } from "../schema.ts";

export class AbsenceQueries {
  constructor(private readonly db: Db) {}

  private readonly ending = prepared(() =>
    this.db
      .select()
      .from(absences)
      .where(and(eq(absences.userId, placeholder("userId")), gt(absences.until, placeholder("time")))),
  );

  endingAfter(userId: string, time: number): Absence[] {
    return this.ending().all({ userId, time });
  }

  /** Undefined for someone who is here. */
  until(userId: string, now: number): number | undefined {
    return this.endingAfter(userId, now).find(({ from }) => from <= now)?.until;
  }

  add(absence: Absence): void {
    this.db.insert(absences).values(absence).run();
  }

  forgetEndedBy(time: number): void {
    this.db.delete(absences).where(lte(absences.until, time)).run();
  }

  cutShort(userId: string, now: number): void {
    const theirs = eq(absences.userId, userId);
    // Only a clock that was ahead leaves one that has not begun.
    this.db
      .delete(absences)
      .where(and(theirs, gt(absences.from, now)))
      .run();
    this.db
      .update(absences)
      .set({ until: now })
      .where(and(theirs, gt(absences.until, now)))
      .run();
  }
}
