import type { Feature } from "../feature.ts";
import { registryHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { registryQueries } from "./store.ts";

export const registry = {
  queries: registryQueries,
  hooks: registryHooks,
  personalData,
} satisfies Feature;
