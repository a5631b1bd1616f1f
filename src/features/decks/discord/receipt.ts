import type { Request } from "../../../discord/interactions/request.ts";
import { lines, markdownOf, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { greetAtTable } from "../../../discord/table/open-table.ts";
import { tableLink } from "../../../discord/table/scene.ts";
import { specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { rankLines, warningsAt } from "../../../tables/consent.ts";
import { seatOf } from "../../../tables/person.ts";
import type { Table } from "../../../tables/schema.ts";
import type { TableStore } from "../../../tables/store.ts";
import { catalogueAt } from "../catalogues.ts";
import type { Submitted } from "../decks.ts";
import { obstacleToRebuilt } from "../rebuilding.ts";
import { keepHandedIn, keepingPreview } from "./replacing.ts";
import { seatChoices } from "./seat-choices.ts";

/** For its owner alone: that they are seated, and the deck that they sit with. */
export function seatedMessage(
  sitter: Pick<Request, "store" | "t" | "userId">,
  table: Table,
  { notes, toKeep }: Omit<Submitted, "table"> = { notes: [] },
): Message {
  const { store, t, userId } = sitter;
  const { deck } = seatOf(store, table, userId);
  const choices = seatChoices(sitter, table);
  if (!deck) return { text: lines(tableLink(t, table), t("table.done.seated"), ...choices.now), rows: choices.rows };
  const specials = specialCardsOf(catalogueAt(store, table), deck.order);
  const seated = store.tables.seats(table.id);
  const othersRanks = rankLines(seated.filter((seat) => seat.userId !== userId));
  const offer = toKeep && keepHandedIn.question(sitter, toKeep, keepingPreview(sitter, toKeep));
  return {
    rows: [...choices.rows, ...(offer?.rows ?? [])],
    text: lines(
      tableLink(t, table),
      t(deck.isShuffled ? "deck.receipt.shuffled" : "deck.receipt.accepted"),
      ...choices.now,
      specials.length > 0 && t("deck.receipt.specials", { cards: specials.join(", ") }),
      deck.ranks.length > 0 && t("deck.receipt.ranks", { ranks: deck.ranks.join(", ") }),
      ...choices.unfit,
      ...[...othersRanks, ...warningsAt(store, table, seated), ...notes].map((note) => markdownOf(t, note)),
      !deck.isShuffled && small(t("table.lobby.fingerprint", { hex: deck.fingerprint })),
      small(t(deck.isShuffled ? "deck.receipt.ownOrder" : "deck.receipt.replace")),
      ...choices.question,
      offer?.text,
    ),
  };
}

/** For its owner alone: what is or will be dealt to them, and what is needed to check its fingerprint. */
export function deckMessage(store: TableStore, t: Translate, table: Table, userId: string): Message {
  const seat = seatOf(store, table, userId);
  const { deck } = seat;
  if (!deck) throw new Refusal("deck.refuse.noDecksHere");
  const rebuilt = table.status === "lobby" ? deck.rebuilt : undefined;
  const why = rebuilt && obstacleToRebuilt(store, table, seat);
  const ranks = deck.ranks.length > 0 && t("deck.receipt.ranks", { ranks: deck.ranks.join(", ") });
  if (rebuilt && !why)
    return { text: lines(tableLink(t, table), t("deck.receipt.rebuilt", { cards: rebuilt.join(", ") }), ranks) };
  return {
    text: lines(
      tableLink(t, table),
      t(deck.isShuffled ? "deck.receipt.shuffledOrder" : "deck.receipt.order", { cards: deck.order.join(", ") }),
      ranks,
      why && markdownOf(t, phrase("deck.receipt.notRebuilt", { why })),
      small(t("table.lobby.fingerprint", { hex: deck.fingerprint })),
      small(t("deck.receipt.salt", { hex: deck.salt })),
    ),
  };
}

export const greetWithDeck = (request: Request, { table, ...told }: Submitted): Promise<void> =>
  greetAtTable(request, table, () => seatedMessage(request, table, told));
