import type { Feature } from "../feature.ts";
import { registryHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { registryQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const registry = {
  texts: { en, hu },
  queries: registryQueries,
  hooks: registryHooks,
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
