import { gzipSync } from "node:zlib";
import { connectedJob, readingJob } from "../../work/job.ts";
import { erasePerson } from "./erase-person.ts";
import { exportPerson } from "./export.ts";
import { type ErasurePreview, previewErasure } from "./preview.ts";

import { wipeFiles } from "./wipe.ts";

interface ErasureOrder {
  userId: string;
  alsoCalled: string[];
  shown: ErasurePreview;
  now: number;
}

export const privacyJobs = {
  exportPerson: readingJob(
    "exportPerson",
    (store, { userId, mostBytes }: { userId: string; mostBytes: number }): { bytes: Uint8Array; isPacked: boolean } => {
      const json = Buffer.from(exportPerson(store, userId));
      return json.length > mostBytes ? { bytes: gzipSync(json), isPacked: true } : { bytes: json, isPacked: false };
    },
  ),
  previewErasure: readingJob("previewErasure", previewErasure),
  erasePerson: connectedJob(
    "erasePerson",
    (store, { userId, alsoCalled, shown }: ErasureOrder) => erasePerson(store, { userId }, { alsoCalled, shown }),
    ({ now }) => now,
  ),
  wipeFiles: connectedJob("wipeFiles", wipeFiles),
};
