import type { Feature } from "../feature.ts";
import { challengeHooks } from "./challenges.ts";
import { personalData } from "./personal-data.ts";
import { challengeQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const challenges = {
  texts: { en, hu },
  queries: challengeQueries,
  hooks: challengeHooks,
  personalData,
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
