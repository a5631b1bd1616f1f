import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { planHooks } from "./plans.ts";
import { planQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const plans = {
  texts: { en, hu },
  queries: planQueries,
  hooks: planHooks,
  personalData,
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
