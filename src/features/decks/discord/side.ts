import { routes } from "../../../discord/interactions/routes.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { readCard, readNames } from "../../../games/negyvenes/notation/card-words.ts";
import { copiesIn } from "../../../lib/lists.ts";
import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import { changeCharacter, lobbyOf } from "../../../tables/lobby.ts";
import { seatOf } from "../../../tables/person.ts";
import { catalogueAt, serverCatalogue } from "../catalogues.ts";
import { deckControls, seatControls } from "../controls.ts";
import { chooseRanks, confirmSeat, submitDeck } from "../decks.ts";
import { rebuildDeck } from "../rebuilding.ts";
import { exchanged } from "../workbench.ts";
import { benchAt, builderMessage, ranksMessage, ranksPage, replacementMessage, showSaved } from "./builder.ts";
import { decodeNames, submitTyped } from "./hand-in.ts";
import { keptDeckRoutes } from "./kept-routes.ts";
import { answerPlainDm, awaitedDecks } from "./plain-dm.ts";
import { greetWithDeck, seatedMessage } from "./receipt.ts";
import { deletingDeck, keepHandedIn, playWith, resetToBaseDeck, shuffleOwnOrder } from "./replacing.ts";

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

  build: (request, id, page, deckId) => request.show(builderMessage(request, benchAt(request, id, deckId), page)),

  putIn(request, id, deckId) {
    const bench = benchAt(request, id, deckId);
    const added = readCard(serverCatalogue(request.store, bench.owner.guildId), request.value);
    return request.show(replacementMessage(request, bench, added));
  },

  takeOut(request, id, added, copiesSeen, deckId) {
    const { store } = request;
    const bench = benchAt(request, id, deckId);
    const catalogue = serverCatalogue(store, bench.owner.guildId);
    if (copiesIn(bench.deck.cards, added) !== copiesSeen) throw new Refusal("table.refuse.stale");
    const cards = exchanged(store, bench.deck, readCard(catalogue, added), readCard(catalogue, request.value));
    return showSaved(request, bench, rebuildDeck(store, bench, cards));
  },

  baseDeck: (request, id, deckId) => resetToBaseDeck.ask(request, { tableId: id || null, deckId }),

  useDeck: (request, id, deckId) => playWith(request, tableById(request, id), deckId),

  ranks: (request, id, page, deckId) => request.show(ranksMessage(request, benchAt(request, id, deckId), page, deckId)),

  async chooseRanks(request, id, page = 0, deckId = undefined) {
    const bench = benchAt(request, id, deckId);
    const { catalogue, ranks, items } = ranksPage(request, bench, page, deckId);
    // A menu speaks only for its own page.
    const named = readNames(catalogue, request.values.join());
    const chosen = [...ranks.filter((rank) => !items.includes(rank)), ...named];
    chooseRanks(request.store, bench, [...new Set(chosen)], deckId !== undefined);
    await request.show(ranksMessage(request, benchAt(request, id, deckId), page, deckId));
  },
});

const atSeat = routes(seatControls, {
  sitAs(request, id, termsShown) {
    const person = { ...request.person, characterId: Number(request.value) };
    return greetAtTable(request, changeCharacter(request.store, tableById(request, id).id, person, termsShown));
  },

  sitWith(request, id, termsShown) {
    const table = tableById(request, id);
    seatOf(request.store, table, request.userId);
    return playWith(request, table, Number(request.value), termsShown);
  },

  confirmSeat(request, id, termsShown) {
    const { store, userId } = request;
    const table = confirmSeat(store, tableById(request, id).id, userId, termsShown);
    const outcome = seatOf(store, table, userId).deck?.isProvisional ? "changed" : "confirmed";
    return greetWithDeck(request, { table, notes: [phrase(`deck.seat.${outcome}`)] });
  },
});

const STEPS = [keepHandedIn, resetToBaseDeck, deletingDeck, shuffleOwnOrder];

export const side: DiscordSide = {
  routes: [...own, ...atSeat, ...keptDeckRoutes, ...STEPS.flatMap((step) => step.routes)],
  hooks: ({ store }) => ({
    seatedMessage: (t, userId, table, notes) => seatedMessage({ store, t, userId }, table, { notes }),
    answerDm: (t, dm) => answerPlainDm(store, t, dm),
    awaitedDms: () => awaitedDecks(store),
  }),
};
