import type { Feature } from "../feature.ts";
import { registryHooks } from "./hooks.ts";
import { registryQueries } from "./store.ts";

export const registry = {
  queries: registryQueries,
  hooks: registryHooks,
} satisfies Feature;
