import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { ratingHooks } from "./ratings.ts";
import { ratingQueries } from "./store.ts";

export const ratings = {
  queries: ratingQueries,
  hooks: ratingHooks,
  personalData,
} satisfies Feature;
