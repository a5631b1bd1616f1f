import { readingJob } from "../../work/job.ts";
import { exportCsv } from "./export.ts";
import { planImport } from "./plan.ts";

export const importJobs = {
  exportCsv: readingJob("exportCsv", exportCsv),
  planImport: readingJob("planImport", (store, { guildId, bytes }: { guildId: string; bytes: Uint8Array }) =>
    planImport(store, guildId, bytes),
  ),
};
