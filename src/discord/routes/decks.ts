import { chooseRanks, exchangeKeptCard, submitDeck, useKeptDeck } from "../../features/decks/decks.ts";
import { BASE_DECK } from "../../games/negyvenes/catalogue.ts";
import { copiesIn } from "../../games/negyvenes/decks.ts";
import { readCard, readName, readNames } from "../../games/negyvenes/notation/card-words.ts";
import { lobbyOf } from "../../tables/lobby.ts";
import { Refusal } from "../../text/phrase.ts";
import { controlId } from "../controls.ts";
import { builderMessage, ranksMessage, replacementMessage } from "../decks/builder.ts";
import { decodeNames } from "../decks/hand-in.ts";
import type { Request } from "../request.ts";
import { tableById } from "../table/find.ts";
import { greetAtTable } from "../table/open-table.ts";
import type { Routes } from "./route.ts";

/** The builder also works away from any table, where its ids carry 0. */
const lobbyId = (request: Request, id: string | undefined): number | null =>
  id === "0" ? null : tableById(request, id).id;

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
      submitDeck(request.store, table.id, request.person, readNames(order), ranks ? readNames(ranks) : undefined),
    );
  },

  /** The answer to "which table is this deck for?". */
  async deckFor(request, [order = "", ranks], [id]) {
    const table = tableById(request, id);
    const rankNames = ranks === undefined ? undefined : decodeNames(ranks);
    await greetAtTable(request, submitDeck(request.store, table.id, request.person, decodeNames(order), rankNames));
  },

  build: (request, [id]) => request.show(builderMessage(request, lobbyId(request, id))),

  putIn: (request, [id], [added = ""]) =>
    request.show(replacementMessage(request, lobbyId(request, id), readCard(added))),

  async takeOut(request, [id, added = "", copiesSeen], [removed = ""]) {
    const { deck } = request.store.people.member(request.guildId, request.userId);
    if (copiesIn(deck, added) !== Number(copiesSeen)) throw new Refusal("table.refuse.stale");
    exchangeKeptCard(request.store, request.guildId, request.userId, readCard(added), readCard(removed));
    await request.show(builderMessage(request, lobbyId(request, id)));
  },

  async baseDeck(request, [id]) {
    request.store.people.updateMember(request.guildId, request.userId, { deck: [...BASE_DECK] });
    await request.show(builderMessage(request, lobbyId(request, id)));
  },

  useDeck: (request, [id]) =>
    greetAtTable(request, useKeptDeck(request.store, tableById(request, id).id, request.person)),

  ranks: (request, [id]) => request.show(ranksMessage(request, lobbyId(request, id))),

  async chooseRanks(request, [id], names) {
    const tableId = lobbyId(request, id);
    chooseRanks(request.store, request.guildId, request.userId, names.map(readName), tableId);
    await request.show(ranksMessage(request, tableId));
  },
};
