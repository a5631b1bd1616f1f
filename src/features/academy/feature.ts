import type { Feature } from "../feature.ts";
import { academyHooks, trialJob } from "./academy.ts";
import { personalData } from "./personal-data.ts";
import { academyQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const academy = {
  texts: { en, hu },
  queries: academyQueries,
  hooks: academyHooks,
  jobs: [trialJob],
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
