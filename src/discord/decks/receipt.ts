import { catalogueAt } from "../../features/decks/catalogues.ts";
import type { DeckStore } from "../../features/decks/store.ts";
import { specialCardsOf } from "../../games/negyvenes/decks.ts";
import { rankLines } from "../../tables/consent.ts";
import { seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { Phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/phrase.ts";
import type { Translate } from "../../text/translate.ts";
import { lines, markdownOf, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { tableLink } from "../table/scene.ts";

/** For its owner alone: that they are seated, and the deck that they sit with. */
export function seatedMessage(
  store: DeckStore,
  t: Translate,
  table: Table,
  userId: string,
  notes: Phrase[] = [],
): Message {
  const { deck } = seatOf(store, table, userId);
  if (!deck) return { text: lines(tableLink(t, table), t("deck.receipt.seated")) };
  const specials = specialCardsOf(catalogueAt(store, table), deck.order);
  const othersRanks = rankLines(store.tables.seats(table.id).filter((seat) => seat.userId !== userId));
  return {
    text: lines(
      tableLink(t, table),
      t(deck.isShuffled ? "deck.receipt.shuffled" : "deck.receipt.accepted"),
      specials.length > 0 && t("deck.receipt.specials", { cards: specials.join(", ") }),
      deck.ranks.length > 0 && t("deck.receipt.ranks", { ranks: deck.ranks.join(", ") }),
      ...[...othersRanks, ...notes].map((note) => markdownOf(t, note)),
      !deck.isShuffled && small(t("table.lobby.fingerprint", { hex: deck.fingerprint })),
      small(t(deck.isShuffled ? "deck.receipt.ownOrder" : "deck.receipt.replace")),
    ),
  };
}

/** For its owner alone: the order itself, and what is needed to check its fingerprint. */
export function deckMessage(store: DeckStore, t: Translate, table: Table, userId: string): Message {
  const { deck } = seatOf(store, table, userId);
  if (!deck) throw new Refusal("deck.refuse.noDecksHere");
  return {
    text: lines(
      tableLink(t, table),
      t("deck.receipt.order", { cards: deck.order.join(", ") }),
      deck.ranks.length > 0 && t("deck.receipt.ranks", { ranks: deck.ranks.join(", ") }),
      small(t("table.lobby.fingerprint", { hex: deck.fingerprint })),
      small(t("deck.receipt.salt", { hex: deck.salt })),
    ),
  };
}
