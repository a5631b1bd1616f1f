import { phrase } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import type { TableHooks } from "../../tables/hooks.ts";
import { gameOf } from "../../tables/rules.ts";
import type { TableStore } from "../../tables/store.ts";
import { deckControls } from "./controls.ts";
import { deckAtDeal } from "./rebuilding.ts";
import { seatingFor, shuffledBaseDeck } from "./seating.ts";

export function deckHooks(store: TableStore): TableHooks {
  return {
    seatingFor: (table, ...who) => (gameOf(store, table).ownDecks ? seatingFor(store, table, ...who) : undefined),
    computerDeck: (table) => (gameOf(store, table).ownDecks ? shuffledBaseDeck(store, table) : undefined),
    deckAtDeal: (table, seat) => deckAtDeal(store, table, seat),
    // A base game asks no question that could be answered ahead.
    answersAutomatically: ({ kind, guildId }, userId) =>
      kind !== "base" && store.members.get(guildId, userId).answers !== "ask",
    lobbyExtras(table) {
      const button = (name: "order" | "build" | "ranks"): OwedButton => ({
        id: deckControls[name].id(table.id),
        label: phrase(`table.button.${name}`),
      });
      return {
        besideJoin: gameOf(store, table).ownDecks ? [button("order")] : [],
        below: table.kind === "base" ? [] : [button("build"), button("ranks")],
      };
    },
    standingOf: ({ guildId }, userId) => store.members.get(guildId, userId),
  };
}
