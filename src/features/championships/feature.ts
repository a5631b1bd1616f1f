import type { Feature } from "../feature.ts";
import { championshipHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { championshipQueries } from "./store.ts";

export const championships = {
  queries: championshipQueries,
  hooks: championshipHooks,
  personalData,
} satisfies Feature;
