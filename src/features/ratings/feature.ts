import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { ratingHooks, recountJob } from "./ratings.ts";
import { ratingQueries } from "./store.ts";

export const ratings = {
  queries: ratingQueries,
  hooks: ratingHooks,
  jobs: [recountJob],
  personalData,
} satisfies Feature;
