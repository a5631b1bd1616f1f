import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { serverCatalogue } from "../catalogues.ts";
import { keptDeckControls } from "../controls.ts";
import { checkRoomForDeck, chooseDeck, MAX_DECK_NAME, makeDeck, renameDeck } from "../kept.ts";
import { benchAt, showSaved } from "./builder.ts";
import { describeContents } from "./deck-menu.ts";
import { deletingDeck } from "./replacing.ts";

function askForName(request: Request, id: string, title: "new" | "rename", value?: string): Promise<void> {
  const field = { label: request.t("deck.kept.nameField"), short: true, most: MAX_DECK_NAME, value };
  return request.showForm({ id, title: request.t(`deck.kept.${title}`), fields: [field] });
}

function askForNewName(request: Request, lobbyId: number, form: "newDeckNamed" | "seatDeckNamed"): Promise<void> {
  checkRoomForDeck(request.store, benchAt(request, lobbyId).owner);
  return askForName(request, keptDeckControls[form].id(lobbyId), "new");
}

/** Making, choosing, renaming and deleting kept decks. */
export const keptDeckRoutes = routes(keptDeckControls, {
  openDeck(request, lobbyId) {
    const bench = benchAt(request, lobbyId, Number(request.value));
    return showSaved(request, bench, chooseDeck(request.store, bench.deck));
  },

  newDeck: (request, lobbyId) => askForNewName(request, lobbyId, "newDeckNamed"),

  newDeckNamed(request, lobbyId) {
    const bench = benchAt(request, lobbyId);
    return showSaved(request, bench, makeDeck(request.store, bench.owner, request.value));
  },

  copySeatDeck: (request, tableId) => askForNewName(request, tableId, "seatDeckNamed"),

  seatDeckNamed(request, tableId) {
    const { store } = request;
    const { owner, seat } = benchAt(request, tableId);
    const sealed = seat?.deck;
    if (!sealed) throw new Refusal("table.refuse.notSeated");
    const contents = { cards: serverCatalogue(store, owner.guildId).sorted(sealed.order), ranks: sealed.ranks };
    const { name } = store.transaction(() => {
      const made = makeDeck(store, owner, request.value, contents);
      store.tables.updateSeat(seat, { deck: { ...sealed, keptId: made.id } });
      return made;
    });
    return request.reply({
      text: request.say("deck.keep.done", { name, kept: describeContents(store, owner.guildId, contents) }),
    });
  },

  renameDeck(request, lobbyId, deckId) {
    const { name } = benchAt(request, lobbyId, deckId).deck;
    return askForName(request, keptDeckControls.deckRenamed.id(lobbyId, deckId), "rename", name || undefined);
  },

  deckRenamed(request, lobbyId, deckId) {
    const bench = benchAt(request, lobbyId, deckId);
    return showSaved(request, bench, renameDeck(request.store, bench.owner, bench.deck, request.value));
  },

  deleteDeck: (request, lobbyId, deckId) => deletingDeck.ask(request, { lobbyId, deckId }),
});
