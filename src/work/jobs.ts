import { measureStrength } from "../simulation/strength.ts";
import { auditRecord } from "./record-audit.ts";

/** What takes too long for the main thread. Arguments and results cross to a worker, so they are plain data. */
export const JOBS = { auditRecord, measureStrength };

export type Jobs = typeof JOBS;
