import type { Feature } from "../feature.ts";
import { deckHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { deckQueries } from "./store.ts";
import en from "./texts/en.json" with { type: "json" };
import hu from "./texts/hu.json" with { type: "json" };

declare module "../../lib/text/translate.ts" {
  interface Texts extends Readonly<typeof hu> {}
}

export const decks = {
  texts: { en, hu },
  queries: deckQueries,
  hooks: deckHooks,
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
