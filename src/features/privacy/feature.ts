import type { Feature } from "../feature.ts";
import { privacyJobs } from "./jobs.ts";
import { personalData } from "./personal-data.ts";
import { privacyQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const privacy = {
  texts: { en, hu },
  queries: privacyQueries,
  hooks: (store) => ({ erasuresSoFar: () => store.erasures.count }),
  jobs: Object.values(privacyJobs),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
