import type { Feature } from "../feature.ts";
import { academyHooks } from "./academy.ts";
import { personalData } from "./personal-data.ts";
import { academyQueries } from "./store.ts";

export const academy = {
  queries: academyQueries,
  hooks: academyHooks,
  personalData,
} satisfies Feature;
