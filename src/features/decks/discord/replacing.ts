import * as z from "zod";
import { confirmedStep, type Preview } from "../../../discord/interactions/confirmation.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import { lobbyOf } from "../../../tables/lobby.ts";
import { findSeat, seatOf } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import { serverCatalogue } from "../catalogues.ts";
import { deckControls, keptDeckControls } from "../controls.ts";
import { confirmSeat, type DeckToKeep, deckToUse, useKeptDeck } from "../decks.ts";
import { baseContents, deckName, deleteDeck } from "../kept.ts";
import { rebuildDeck } from "../rebuilding.ts";
import type { KeptDeckRow } from "../schema.ts";
import { benchAt, builderMessage, showSaved } from "./builder.ts";
import { describeContents } from "./deck-menu.ts";

// The steps that replace a deck or an order which its owner made.

type Asked = Pick<Request, "store" | "t" | "userId">;

function deckToReplace({ store, userId }: Asked, { tableId, deckId }: DeckToKeep): KeptDeckRow {
  const kept = store.keptDecks.of(store.tables.get(tableId).guildId, userId).find(({ id }) => id === deckId);
  if (!kept) throw new Refusal("deck.refuse.gone");
  return kept;
}

export function keepingPreview(asked: Asked, offered: DeckToKeep): Preview {
  const { store, t } = asked;
  const kept = deckToReplace(asked, offered);
  return {
    lines: [
      phrase("deck.keep.offer", {
        name: deckName(t, kept),
        kept: describeContents(store, kept.guildId, kept),
        offered: describeContents(store, kept.guildId, offered),
      }),
    ],
    button: phrase("deck.keep.button"),
    facts: kept.cards,
    otherwise: [{ id: keptDeckControls.copySeatDeck.id(offered.tableId), label: t("deck.keep.asNew") }],
  };
}

export const keepHandedIn = confirmedStep({
  name: "keepDeck",
  args: z.object({ tableId: z.number(), deckId: z.number(), cards: z.string().array(), ranks: z.string().array() }),
  preview: keepingPreview,
  carryOut(request, offered) {
    const { store, t } = request;
    const saved = store.keptDecks.save({
      ...deckToReplace(request, offered),
      cards: offered.cards,
      ranks: offered.ranks,
    });
    const kept = describeContents(store, saved.guildId, saved);
    return request.show({ text: request.say("deck.keep.done", { name: deckName(t, saved), kept }) });
  },
});

export const resetToBaseDeck = confirmedStep({
  name: "resetDeck",
  args: z.object({ tableId: z.number().nullable(), deckId: z.number().optional() }),
  preview(request, { tableId, deckId }) {
    const { deck } = benchAt(request, tableId ?? 0, deckId);
    const specials = specialCardsOf(serverCatalogue(request.store, deck.guildId), deck.cards);
    return {
      lines: [
        phrase("deck.builder.reallyReset", { name: deckName(request.t, deck), cards: specials.join(", ") || "–" }),
      ],
      button: phrase("deck.builder.reset"),
      facts: [deck.id, deck.cards],
      otherwise: [{ id: deckControls.build.id(tableId ?? 0, 0, deckId), label: request.t("table.confirm.cancel") }],
    };
  },
  carryOut(request, { tableId, deckId }) {
    const bench = benchAt(request, tableId ?? 0, deckId);
    return showSaved(request, bench, rebuildDeck(request.store, bench, baseContents().cards));
  },
});

export const deletingDeck = confirmedStep({
  name: "reallyDeleteDeck",
  args: z.object({ lobbyId: z.number(), deckId: z.number() }),
  preview(request, { lobbyId, deckId }) {
    const { store, t } = request;
    const { deck } = benchAt(request, lobbyId, deckId);
    store.rehearse(() => deleteDeck(store, deckId));
    return {
      lines: [
        phrase("deck.kept.reallyDelete", {
          name: deckName(t, deck),
          contents: describeContents(store, deck.guildId, deck),
        }),
      ],
      button: phrase("deck.kept.delete"),
      facts: deck.cards,
      otherwise: [{ id: deckControls.build.id(lobbyId, 0, deckId), label: t("table.confirm.cancel") }],
    };
  },
  carryOut(request, { lobbyId, deckId }) {
    deleteDeck(request.store, deckId);
    const builder = builderMessage(request, benchAt(request, lobbyId));
    return request.show({ ...builder, text: lines(request.t("deck.kept.deleted"), builder.text) });
  },
});

export const shuffleOwnOrder = confirmedStep({
  name: "shuffleDeck",
  args: z.object({ tableId: z.number(), deckId: z.number().optional() }),
  preview({ store, t, userId }, { tableId, deckId }) {
    const table = lobbyOf(store, tableId);
    const { cards, ranks } = deckToUse(store, table, userId, deckId);
    return {
      lines: [phrase("deck.builder.losesOrder")],
      button: phrase("deck.builder.shuffleAnyway"),
      facts: [seatOf(store, table, userId).deck?.fingerprint, cards, ranks],
      otherwise: [
        { id: deckControls.order.id(tableId), label: t("table.button.order") },
        { id: deckControls.build.id(tableId), label: t("table.button.back") },
      ],
    };
  },
  carryOut: (request, { tableId, deckId }) =>
    greetAtTable(request, useKeptDeck(request.store, tableId, request.person, deckId)),
});

/** Seats the asker with one of their decks, but asks before an order of their own is lost. */
export function playWith(
  request: Request,
  { id: tableId }: Table,
  deckId?: number,
  termsShown?: string,
): Promise<void> {
  const { store, person, userId } = request;
  const deck = findSeat(store, lobbyOf(store, tableId), userId)?.deck;
  if (deck && !deck.isShuffled) return shuffleOwnOrder.ask(request, { tableId, deckId });
  const table = store.transaction(() => {
    const seated = useKeptDeck(store, tableId, person, deckId);
    return termsShown === undefined ? seated : confirmSeat(store, tableId, userId, termsShown);
  });
  return greetAtTable(request, table);
}
