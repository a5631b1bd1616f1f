import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { readCard, readNames } from "../../../games/negyvenes/notation/card-words.ts";
import { copiesIn } from "../../../lib/lists.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { lobbyOf } from "../../../tables/lobby.ts";
import { findSeat } from "../../../tables/person.ts";
import { catalogueAt } from "../catalogues.ts";
import { deckControls } from "../controls.ts";
import { chooseRanks, exchangeKeptCard, submitDeck, useKeptDeck } from "../decks.ts";
import { builderMessage, ranksMessage, ranksPage, replacementMessage } from "./builder.ts";
import { catalogueFor } from "./catalogues.ts";
import { decodeNames, submitTyped } from "./hand-in.ts";
import { answerPlainDm, awaitedDecks } from "./plain-dm.ts";
import { greetWithDeck, seatedMessage } from "./receipt.ts";
import { keepHandedIn, rebuild, resetToBaseDeck, shuffleOwnOrder } from "./replacing.ts";

const lobbyId = (request: Request, id: number): number | null => (id === 0 ? null : tableById(request, id).id);

const own = routes(deckControls, {
  async order(request, id) {
    const { t } = request;
    const table = lobbyOf(request.store, tableById(request, id).id);
    const order = { label: t("deck.form.order"), placeholder: t("deck.form.example") };
    const ranks = { label: t("deck.form.ranks"), optional: true, short: true };
    await request.showForm({
      id: deckControls.ordered.id(table.id),
      title: t("deck.form.title"),
      fields: table.kind === "base" ? [order] : [order, ranks],
    });
  },

  ordered(request, id) {
    const [order = "", ranks] = request.values;
    const typed = { order, ranks: ranks || undefined };
    return greetWithDeck(request, submitTyped(request.store, tableById(request, id), request.person, typed));
  },

  /** The answer to "which table is this deck for?". */
  deckAt(request) {
    const { store, person } = request;
    const [id, order = "", ranks] = request.value.split(":");
    const table = tableById(request, Number(id));
    const decode = (code: string): string[] => decodeNames(catalogueAt(store, table), code);
    const chosen = ranks === undefined ? undefined : decode(ranks);
    return greetWithDeck(request, submitDeck(store, table.id, person, decode(order), chosen));
  },

  build: (request, id, page) => request.show(builderMessage(request, lobbyId(request, id), page)),

  putIn: (request, id) =>
    request.show(replacementMessage(request, lobbyId(request, id), readCard(catalogueFor(request), request.value))),

  takeOut: (request, id, added, copiesSeen) =>
    rebuild(request, lobbyId(request, id), () => {
      const { store, guildId, userId } = request;
      const catalogue = catalogueFor(request);
      if (copiesIn(store.members.get(guildId, userId).deck, added) !== copiesSeen)
        throw new Refusal("table.refuse.stale");
      exchangeKeptCard(store, guildId, userId, readCard(catalogue, added), readCard(catalogue, request.value));
    }),

  baseDeck: (request, id) => resetToBaseDeck.ask(request, { tableId: lobbyId(request, id) }),

  useDeck(request, id) {
    const { store, person } = request;
    const table = lobbyOf(store, tableById(request, id).id);
    const deck = findSeat(store, table, person.userId)?.deck;
    if (deck && !deck.isShuffled) return shuffleOwnOrder.ask(request, table.id);
    return greetAtTable(request, useKeptDeck(store, table.id, person));
  },

  ranks: (request, id, page) => request.show(ranksMessage(request, lobbyId(request, id), page)),

  async chooseRanks(request, id, page = 0) {
    const tableId = lobbyId(request, id);
    const { ranks, items } = ranksPage(request, tableId, page);
    // A menu speaks only for its own page.
    const named = readNames(catalogueFor(request), request.values.join());
    const chosen = [...ranks.filter((rank) => !items.includes(rank)), ...named];
    chooseRanks(request.store, request.guildId, request.person, [...new Set(chosen)], tableId);
    await request.show(ranksMessage(request, tableId, page));
  },
});

export const side: DiscordSide = {
  routes: [...own, ...keepHandedIn.routes, ...resetToBaseDeck.routes, ...shuffleOwnOrder.routes],
  hooks: ({ store }) => ({
    seatedMessage: (t, userId, table, notes) => seatedMessage({ store, t, userId }, table, { notes }),
    answerDm: (t, dm) => answerPlainDm(store, t, dm),
    awaitedDms: () => awaitedDecks(store),
  }),
};
