import type { Feature } from "../feature.ts";
import { privacyJobs } from "./jobs.ts";
import { personalData } from "./personal-data.ts";
import { privacyQueries } from "./store.ts";

export const privacy = {
  queries: privacyQueries,
  hooks: (store) => ({ erasuresSoFar: () => store.erasures.count }),
  jobs: Object.values(privacyJobs),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
