import { controlId } from "../../../discord/components.ts";
import type { Routes } from "../../../discord/interactions/command.ts";
import type { Request } from "../../../discord/interactions/request.ts";
import { tableById } from "../../../discord/table/find.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { readCard, readNames } from "../../../games/negyvenes/notation/card-words.ts";
import { copiesIn } from "../../../lib/lists.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { lobbyOf } from "../../../tables/lobby.ts";
import { findSeat } from "../../../tables/person.ts";
import { catalogueAt } from "../catalogues.ts";
import { chooseRanks, exchangeKeptCard, submitDeck, useKeptDeck } from "../decks.ts";
import { builderMessage, ranksMessage, ranksPage, replacementMessage } from "./builder.ts";
import { decodeNames, ORDER_RADIX, submitTyped } from "./hand-in.ts";
import { keepHandedIn, rebuild, resetToBaseDeck, shuffleOwnOrder } from "./replacing.ts";

/** The builder also works away from any table, where its ids carry 0. */
const lobbyId = (request: Request, id: string | undefined): number | null =>
  id === "0" ? null : tableById(request, id).id;

async function handInEncoded(request: Request, [id, order = "", ranks]: string[], radix: number): Promise<void> {
  const { store, person } = request;
  const table = tableById(request, id);
  const decode = (code: string): string[] => decodeNames(catalogueAt(store, table), code, radix);
  const { table: seated, ...told } = submitDeck(
    store,
    table.id,
    person,
    decode(order),
    ranks === undefined ? undefined : decode(ranks),
  );
  await greetAtTable(request, seated, told);
}

export const deckRoutes: Routes = {
  ...keepHandedIn.routes,
  ...resetToBaseDeck.routes,
  ...shuffleOwnOrder.routes,

  async order(request, [id]) {
    const { t } = request;
    const table = lobbyOf(request.store, tableById(request, id).id);
    const order = { label: t("deck.form.order"), placeholder: t("deck.form.example") };
    const ranks = { label: t("deck.form.ranks"), optional: true, short: true };
    await request.showForm({
      id: controlId("ordered", table.id),
      title: t("deck.form.title"),
      fields: table.kind === "base" ? [order] : [order, ranks],
    });
  },

  async ordered(request, [id], [order = "", ranks]) {
    const typed = { order, ranks: ranks || undefined };
    const { table, ...told } = submitTyped(request.store, tableById(request, id), request.person, typed);
    await greetAtTable(request, table, told);
  },

  /** The answer to "which table is this deck for?". `deckFor` has the order in its id, in decimal. */
  deckAt: (request, _, [value = ""]) => handInEncoded(request, value.split(":"), ORDER_RADIX),
  deckFor: (request, codes, [id = ""]) => handInEncoded(request, [id, ...codes], 10),

  build: (request, [id, page]) => request.show(builderMessage(request, lobbyId(request, id), Number(page))),

  putIn: (request, [id], [added = ""]) =>
    request.show(replacementMessage(request, lobbyId(request, id), readCard(request.catalogue, added))),

  takeOut: (request, [id, added = "", copiesSeen], [removed = ""]) =>
    rebuild(request, lobbyId(request, id), () => {
      const { store, guildId, userId, catalogue } = request;
      if (copiesIn(store.members.get(guildId, userId).deck, added) !== Number(copiesSeen))
        throw new Refusal("table.refuse.stale");
      exchangeKeptCard(store, guildId, userId, readCard(catalogue, added), readCard(catalogue, removed));
    }),

  baseDeck: (request, [id]) => resetToBaseDeck.ask(request, { tableId: lobbyId(request, id) }),

  useDeck(request, [id]) {
    const { store, person } = request;
    const table = lobbyOf(store, tableById(request, id).id);
    const deck = findSeat(store, table, person.userId)?.deck;
    if (deck && !deck.isShuffled) return shuffleOwnOrder.ask(request, table.id);
    return greetAtTable(request, useKeptDeck(store, table.id, person));
  },

  ranks: (request, [id, page]) => request.show(ranksMessage(request, lobbyId(request, id), Number(page))),

  async chooseRanks(request, [id, page], names) {
    const tableId = lobbyId(request, id);
    const { ranks, items } = ranksPage(request, tableId, Number(page));
    // A menu speaks only for its own page.
    const chosen = [...ranks.filter((rank) => !items.includes(rank)), ...readNames(request.catalogue, names.join())];
    chooseRanks(request.store, request.guildId, request.person, [...new Set(chosen)], tableId);
    await request.show(ranksMessage(request, tableId, Number(page)));
  },
};
