import type { Feature } from "../feature.ts";
import { claimHooks } from "./hooks.ts";
import { importJobs } from "./jobs.ts";
import { personalData } from "./personal-data.ts";
import { importQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const imports = {
  texts: { en, hu },
  queries: importQueries,
  hooks: claimHooks,
  jobs: Object.values(importJobs),
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
