import type { Feature } from "../feature.ts";
import { deckHooks } from "./hooks.ts";
import { personalData } from "./personal-data.ts";
import { deckQueries } from "./store.ts";

export const decks = {
  queries: deckQueries,
  hooks: deckHooks,
  discord: () => import("./discord/side.ts"),
  personalData,
} satisfies Feature;
