import type { Feature } from "../feature.ts";
import { personalData } from "./personal-data.ts";
import { homeQueries } from "./store.ts";
import { homeHooks } from "./tasks.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const home = {
  texts: { en, hu },
  queries: homeQueries,
  hooks: homeHooks,
  personalData,
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
