import type { Feature } from "./features/feature.ts";
import { FEATURES } from "./features.ts";
import { Refusal, settled } from "./lib/text/phrase.ts";
import { openStore } from "./open-store.ts";
import type { Job, JobResult } from "./work/job.ts";
import { JOBS } from "./work/jobs.ts";

const ALL_JOBS: Job[] = [...Object.values(JOBS), ...FEATURES.flatMap(({ jobs = [] }: Feature) => jobs)];

/** Runs in a worker thread. A `Refusal` is returned, since an error would lose its phrase on the way out. */
export function runJob(order: { name: string; input: never; databasePath: string }): JobResult<unknown> {
  const job = ALL_JOBS.find(({ name }) => name === order.name);
  if (!job) throw new RangeError(`no feature lists the job ${order.name}`);
  try {
    return { result: job.run(order.input, (now) => openStore(order.databasePath, now ? { now: () => now } : {})) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: settled(error.phrase) };
    throw error;
  }
}
