import type { TableHooks } from "../../tables/hooks.ts";
import { gameOf } from "../../tables/rules.ts";
import { shuffledDeck } from "./decks.ts";
import { deckAtDeal } from "./rebuilding.ts";
import type { DeckStore } from "./store.ts";

export function deckHooks(store: DeckStore): TableHooks {
  return {
    deckFor: (table, userId) => (gameOf(store, table).ownDecks ? shuffledDeck(store, table, userId) : undefined),
    deckAtDeal: (table, seat) => deckAtDeal(store, table, seat),
    standingOf: ({ guildId }, userId) => store.members.get(guildId, userId),
  };
}
