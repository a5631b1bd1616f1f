import { checkerPage } from "./checker-page.ts";
import { type Job, readingJob } from "./job.ts";
import { auditRecord } from "./record-audit.ts";
import { reviewGame } from "./review.ts";
import { auditGivenMoves, auditStored } from "./stored-audit.ts";

export const JOBS = {
  auditRecord: readingJob("auditRecord", auditRecord),
  auditGivenMoves: readingJob("auditGivenMoves", auditGivenMoves),
  auditStored: readingJob("auditStored", auditStored),
  checkerPage: { name: "checkerPage", run: checkerPage } satisfies Job<undefined>,
  reviewGame: readingJob("reviewGame", reviewGame),
  /** Has a thread started and loaded. */
  wake: { name: "wake", run: () => {} } satisfies Job<undefined>,
};
