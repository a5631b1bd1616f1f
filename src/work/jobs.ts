import { measureStrength } from "../simulation/strength.ts";

/** What takes too long for the main thread. Arguments and results cross to a worker, so they are plain data. */
export const JOBS = { measureStrength };

export type Jobs = typeof JOBS;
