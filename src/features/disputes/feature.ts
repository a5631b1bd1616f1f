import type { Feature } from "../feature.ts";
import { disputeHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { disputeQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const disputes = {
  texts: { en, hu },
  queries: disputeQueries,
  hooks: disputeHooks,
  personalData,
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
