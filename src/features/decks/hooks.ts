import type { TableHooks } from "../../tables/hooks.ts";
import { gameOf } from "../../tables/rules.ts";
import type { TableStore } from "../../tables/store.ts";
import { shuffledDeck } from "./decks.ts";
import { deckAtDeal } from "./rebuilding.ts";

export function deckHooks(store: TableStore): TableHooks {
  return {
    deckFor: (table, userId) => (gameOf(store, table).ownDecks ? shuffledDeck(store, table, userId) : undefined),
    deckAtDeal: (table, seat) => deckAtDeal(store, table, seat),
    standingOf: ({ guildId }, userId) => store.members.get(guildId, userId),
  };
}
