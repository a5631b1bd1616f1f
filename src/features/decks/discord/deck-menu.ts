import type { MenuOption } from "../../../discord/messages/components.ts";
import { specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { type Phrase, phrase, translate } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import type { TableStore } from "../../../tables/store.ts";
import { serverCatalogue } from "../catalogues.ts";
import { type Contents, deckName, type KeptDeck, NOT_KEPT } from "../kept.ts";

export function describeContents(store: TableStore, guildId: string, { cards, ranks }: Contents): Phrase {
  const specials = specialCardsOf(serverCatalogue(store, guildId), cards);
  return phrase("deck.keep.contents", { cards: specials.join(", ") || "–", ranks: ranks.join(", ") || "–" });
}

/** The description of an option that cannot play. */
export const whyNot = (t: Translate, reasons: Phrase[]): string =>
  translate(t, phrase("deck.seat.whyNot", { reasons }));

/** A deck in a menu: what it holds, or else the `reasons` why it cannot be played. */
export function deckOption(
  store: TableStore,
  t: Translate,
  deck: KeptDeck,
  isChosen: boolean,
  reasons: Phrase[] = [],
): MenuOption {
  const held = [...specialCardsOf(serverCatalogue(store, deck.guildId), deck.cards), ...deck.ranks];
  return {
    label: deckName(t, deck),
    value: String(deck.id ?? NOT_KEPT),
    description: reasons.length > 0 ? whyNot(t, reasons) : held.join(", ") || t("deck.seat.onlyBaseCards"),
    default: isChosen,
  };
}
