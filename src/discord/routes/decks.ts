import { copiesIn } from "../../engine/rules.ts";
import { catalogueAt } from "../../features/decks/catalogues.ts";
import { chooseRanks, exchangeKeptCard, submitDeck, useKeptDeck } from "../../features/decks/decks.ts";
import { unbuiltDeck } from "../../features/decks/store.ts";
import { readCard, readNames } from "../../games/negyvenes/notation/card-words.ts";
import { lobbyOf } from "../../tables/lobby.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Routes } from "../command.ts";
import { controlId } from "../controls.ts";
import { builderMessage, ranksMessage, ranksPage, replacementMessage } from "../decks/builder.ts";
import { decodeNames, ORDER_RADIX, submitTyped } from "../decks/hand-in.ts";
import type { Request } from "../request.ts";
import { tableById } from "../table/find.ts";
import { greetAtTable } from "../table/open-table.ts";

/** The builder also works away from any table, where its ids carry 0. */
const lobbyId = (request: Request, id: string | undefined): number | null =>
  id === "0" ? null : tableById(request, id).id;

async function handInEncoded(request: Request, [id, order = "", ranks]: string[], radix: number): Promise<void> {
  const { store, person } = request;
  const table = tableById(request, id);
  const decode = (code: string): string[] => decodeNames(catalogueAt(store, table), code, radix);
  await greetAtTable(
    request,
    submitDeck(store, table.id, person, decode(order), ranks === undefined ? undefined : decode(ranks)),
  );
}

export const deckRoutes: Routes = {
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
    const table = tableById(request, id);
    await greetAtTable(
      request,
      submitTyped(request.store, table, request.person, { order, ranks: ranks || undefined }),
    );
  },

  /** The answer to "which table is this deck for?". `deckFor` has the order in its id, in decimal. */
  deckAt: (request, _, [value = ""]) => handInEncoded(request, value.split(":"), ORDER_RADIX),
  deckFor: (request, codes, [id = ""]) => handInEncoded(request, [id, ...codes], 10),

  build: (request, [id, page]) => request.show(builderMessage(request, lobbyId(request, id), Number(page))),

  putIn: (request, [id], [added = ""]) =>
    request.show(replacementMessage(request, lobbyId(request, id), readCard(request.catalogue, added))),

  async takeOut(request, [id, added = "", copiesSeen], [removed = ""]) {
    const tableId = lobbyId(request, id);
    const { deck } = request.store.members.get(request.guildId, request.userId);
    if (copiesIn(deck, added) !== Number(copiesSeen)) throw new Refusal("table.refuse.stale");
    exchangeKeptCard(
      request.store,
      request.guildId,
      request.userId,
      readCard(request.catalogue, added),
      readCard(request.catalogue, removed),
    );
    await request.show(builderMessage(request, tableId));
  },

  async baseDeck(request, [id]) {
    const tableId = lobbyId(request, id);
    request.store.members.update(request.guildId, request.userId, { deck: unbuiltDeck().deck });
    await request.show(builderMessage(request, tableId));
  },

  useDeck: (request, [id]) =>
    greetAtTable(request, useKeptDeck(request.store, tableById(request, id).id, request.person)),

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
