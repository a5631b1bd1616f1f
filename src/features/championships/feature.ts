import type { Feature } from "../feature.ts";
import { wordingJob } from "./discord/wording-job.ts";
import { championshipHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { championshipQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const championships = {
  texts: { en, hu },
  queries: championshipQueries,
  hooks: championshipHooks,
  jobs: [wordingJob],
  pictures: () => import("./discord/painting.ts"),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
