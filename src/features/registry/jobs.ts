import { readingJob } from "../../work/job.ts";
import { exportCsv } from "./csv-export.ts";
import { planImport } from "./import-plan.ts";

export const registryJobs = {
  exportCsv: readingJob("exportCsv", exportCsv),
  planImport: readingJob("planImport", (store, { guildId, bytes }: { guildId: string; bytes: Uint8Array }) =>
    planImport(store, guildId, bytes),
  ),
};
