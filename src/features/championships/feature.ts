import type { Feature } from "../feature.ts";
import { championshipHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { championshipQueries } from "./store.ts";

export const championships = {
  queries: championshipQueries,
  hooks: championshipHooks,
  pictures: () => import("./discord/painting.ts"),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
