import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { ratingHooks, recountJob, talliesSinceJob } from "./ratings.ts";
import { ratingQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const ratings = {
  texts: { en, hu },
  queries: ratingQueries,
  hooks: ratingHooks,
  jobs: [recountJob, talliesSinceJob],
  personalData,
} satisfies Feature;
