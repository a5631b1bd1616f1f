import type { Feature } from "../feature.ts";
import { academyHooks } from "./academy.ts";
import { academyQueries } from "./store.ts";

export const academy = {
  queries: academyQueries,
  hooks: academyHooks,
} satisfies Feature;
