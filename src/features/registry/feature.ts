import type { Feature } from "../feature.ts";
import { registryHooks } from "./hooks.ts";
import { registryJobs } from "./jobs.ts";
import { personalData } from "./personal-data.ts";
import { registryQueries } from "./store.ts";

export const registry = {
  queries: registryQueries,
  hooks: registryHooks,
  jobs: Object.values(registryJobs),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
