import type { Feature } from "../feature.ts";
import { ratingHooks, recountJob } from "./ratings.ts";
import { ratingQueries } from "./store.ts";

export const ratings = {
  queries: ratingQueries,
  hooks: ratingHooks,
  jobs: [recountJob],
} satisfies Feature;
