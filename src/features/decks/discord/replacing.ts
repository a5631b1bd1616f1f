import * as z from "zod";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { type Phrase, phrase, Refusal } from "../../../lib/text/phrase.ts";
import { lobbyOf } from "../../../tables/lobby.ts";
import { personaOf, seatOf } from "../../../tables/person.ts";
import type { TableStore } from "../../../tables/store.ts";
import { serverCatalogue } from "../catalogues.ts";
import { deckControls } from "../controls.ts";
import { type DeckToKeep, useKeptDeck } from "../decks.ts";
import { noteRebuilt } from "../rebuilding.ts";
import type { Member } from "../schema.ts";
import { unbuiltDeck } from "../store.ts";
import { builderMessage } from "./builder.ts";

// The steps that replace a deck or an order which its owner made.

function contentsOf(store: TableStore, guildId: string, { deck, ranks }: Pick<Member, "deck" | "ranks">): Phrase {
  const cards = specialCardsOf(serverCatalogue(store, guildId), deck).join(", ") || "–";
  return phrase("deck.keep.contents", { cards, ranks: ranks.join(", ") || "–" });
}

export function keepingPreview({ store, userId }: Pick<Request, "store" | "userId">, offered: DeckToKeep): Preview {
  const { guildId, characterId } = offered;
  if (personaOf(store, guildId, { userId, name: "" }).characterId !== characterId)
    throw new Refusal("deck.keep.otherCharacter");
  const kept = store.members.get(guildId, userId);
  return {
    lines: [
      phrase("deck.keep.offer", {
        kept: contentsOf(store, guildId, kept),
        offered: contentsOf(store, guildId, offered),
      }),
    ],
    button: phrase("deck.keep.button"),
    facts: kept.deck,
    otherwise: [],
  };
}

export const keepHandedIn = confirmedStep({
  name: "keepDeck",
  args: z.object({
    guildId: z.string(),
    characterId: z.number().nullable(),
    deck: z.string().array(),
    ranks: z.string().array(),
  }),
  preview: keepingPreview,
  carryOut(request, { guildId, deck, ranks }) {
    request.store.members.update(guildId, request.userId, { deck, ranks });
    const kept = contentsOf(request.store, guildId, { deck, ranks });
    return request.show({ text: request.say("deck.keep.done", { kept }) });
  },
});

/** Changes the kept deck from the builder, and shows it. */
export function rebuild(request: Request, tableId: number | null, change: () => void): Promise<void> {
  const { store } = request;
  store.transaction(() => {
    change();
    if (tableId !== null) noteRebuilt(store, store.tables.get(tableId), request.person);
  });
  return request.show(builderMessage(request, tableId));
}

export const resetToBaseDeck = confirmedStep({
  name: "resetDeck",
  args: z.object({ tableId: z.number().nullable() }),
  preview({ store, t, guildId, userId, person }, { tableId }) {
    const catalogue = serverCatalogue(store, guildId);
    const { deck } = store.members.get(guildId, userId);
    return {
      lines: [phrase("deck.builder.reallyReset", { cards: specialCardsOf(catalogue, deck).join(", ") || "–" })],
      button: phrase("deck.builder.reset"),
      facts: [deck, personaOf(store, guildId, person).characterId],
      otherwise: [{ id: deckControls.build.id(tableId ?? 0), label: t("table.confirm.cancel") }],
    };
  },
  carryOut: (request, { tableId }) =>
    rebuild(request, tableId, () =>
      request.store.members.update(request.guildId, request.userId, { deck: unbuiltDeck().deck }),
    ),
});

export const shuffleOwnOrder = confirmedStep({
  name: "shuffleDeck",
  args: z.number(),
  preview({ store, t, userId }, tableId) {
    const table = lobbyOf(store, tableId);
    const { deck, ranks } = store.members.get(table.guildId, userId);
    return {
      lines: [phrase("deck.builder.losesOrder")],
      button: phrase("deck.builder.shuffleAnyway"),
      facts: [seatOf(store, table, userId).deck?.fingerprint, deck, ranks],
      otherwise: [
        { id: deckControls.order.id(tableId), label: t("table.button.order") },
        { id: deckControls.build.id(tableId), label: t("table.button.back") },
      ],
    };
  },
  carryOut: (request, tableId) => greetAtTable(request, useKeptDeck(request.store, tableId, request.person)),
});
