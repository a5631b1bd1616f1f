import type { Feature } from "../feature.ts";
import { deckHooks } from "./hooks.ts";
import { deckQueries } from "./store.ts";

export const decks = {
  queries: deckQueries,
  hooks: deckHooks,
  discord: () => import("./discord/side.ts"),
} satisfies Feature;
