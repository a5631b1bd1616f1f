import { channelMention } from "discord.js";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { tableLink } from "../../../discord/table/scene.ts";
import { leftOutOf, mostCopies, specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { cardOption } from "../../../games/negyvenes/discord/card-text.ts";
import { type Card, MAX_RANKS, type Rank } from "../../../games/negyvenes/ruleset.ts";
import { copiesIn } from "../../../lib/lists.ts";
import { firstAnswer } from "../../../tables/hooks.ts";
import { findSeat } from "../../../tables/person.ts";
import { catalogueAt, serverCatalogue } from "../catalogues.ts";
import { deckControls } from "../controls.ts";
import { deckLobbiesOf } from "../decks.ts";
import { catalogueFor } from "./catalogues.ts";

/** The lobby that a person builds for. With none they build for a new table, where all cards will do. */
function placeAt(request: Request, tableId: number | null) {
  const { store, userId } = request;
  const catalogue = catalogueFor(request);
  const table = tableId === null ? undefined : store.tables.get(tableId);
  const atTable = table ? catalogueAt(store, table) : catalogue;
  return {
    table,
    seat: table && findSeat(store, table, userId),
    /** The cards that they may use, or null where all will do. */
    owned: table?.policy.usesOwnedCards
      ? (firstAnswer(store, (hooks) => hooks.freeCardsOf?.(table, userId)) ?? [])
      : null,
    isOffered: (name: Card | Rank): boolean => atTable.names.includes(name) && !catalogue.entry(name).retired,
  };
}

/** For a change that reaches none of the lobbies that the person sits in. */
function otherLobbiesNote({ store, t, guildId, userId }: Request): string | false {
  const lobbies = deckLobbiesOf(store, userId).filter((table) => table.guildId === guildId && table.kind !== "base");
  const channels = lobbies.map(({ channelId }) => channelMention(channelId)).join(", ");
  return lobbies.length > 0 && t("deck.builder.notThere", { channels });
}

/** The deck that a person keeps for friendly and official tables. `tableId` is the lobby that they came from. */
export function builderMessage(request: Request, tableId: number | null, page = 0): Message {
  const { store, t, guildId, userId } = request;
  const { table, seat, owned, isOffered } = placeAt(request, tableId);
  const catalogue = catalogueFor(request);
  const usable = (card: Card): number =>
    Math.min(mostCopies(catalogue, card), owned ? catalogue.inBaseDeck(card) + copiesIn(owned, card) : Infinity);
  const { deck } = store.members.get(guildId, userId);
  const id = (name: "useDeck" | "putIn" | "ranks" | "baseDeck"): string => deckControls[name].id(tableId ?? 0);
  const specials = specialCardsOf(catalogue, deck);
  const addable = catalogue.cards.filter((card) => copiesIn(deck, card) < usable(card) && isOffered(card));
  const specialFirst = addable.toSorted(
    (a, b) => Math.sign(catalogue.inBaseDeck(a)) - Math.sign(catalogue.inBaseDeck(b)),
  );
  const { items, buttons } = pageOf(specialFirst, page, (number) => deckControls.build.id(tableId ?? 0, number));
  const absent = [...new Set(specials)].filter((card) => !isOffered(card));
  const use: Button[] = tableId === null ? [] : [{ id: id("useDeck"), label: t("deck.builder.use"), style: "good" }];
  return {
    text: lines(
      t("deck.builder.heading"),
      table && tableLink(t, table),
      specials.length === 0
        ? t("deck.builder.isBase")
        : t("deck.builder.changes", { added: specials.join(", "), removed: leftOutOf(catalogue, deck).join(", ") }),
      absent.length > 0 && t("deck.builder.absent", { cards: absent.join(", ") }),
      owned && small(t("deck.builder.ownedOnly")),
      small(t(table ? `deck.builder.${seat?.deck?.isShuffled ? "countsAtDeal" : "pressUse"}` : "deck.builder.kept")),
      !seat && otherLobbiesNote(request),
    ),
    rows: [
      {
        id: id("putIn"),
        placeholder: t("deck.builder.putIn"),
        options: items.map((card) => cardOption(t, catalogue, card)),
      },
      [
        ...use,
        { id: id("ranks"), label: t("table.button.ranks") },
        { id: id("baseDeck"), label: t("deck.builder.reset"), disabled: specials.length === 0 },
      ],
      buttons,
    ],
  };
}

export function replacementMessage(
  { store, t, guildId, userId }: Request,
  tableId: number | null,
  added: Card,
): Message {
  const { deck } = store.members.get(guildId, userId);
  const catalogue = serverCatalogue(store, guildId);
  const options = [...new Set(deck)].filter((card) => card !== added).map((card) => cardOption(t, catalogue, card));
  return {
    text: t("deck.builder.forWhich", { card: added }),
    rows: [
      {
        id: deckControls.takeOut.id(tableId ?? 0, added, copiesIn(deck, added)),
        placeholder: t("deck.builder.takeOut"),
        options,
      },
      [{ id: deckControls.build.id(tableId ?? 0), label: t("table.button.back") }],
    ],
  };
}

/** One page of the ranks to choose from, and those that the person has now. */
export function ranksPage(request: Request, tableId: number | null, asked: number) {
  const { store, guildId, userId } = request;
  const catalogue = catalogueFor(request);
  const { table, seat, owned, isOffered } = placeAt(request, tableId);
  const { ranks } = seat?.deck ?? store.members.get(guildId, userId);
  const offered = catalogue.ranks.filter(
    (rank) => ranks.includes(rank) || ((!owned || owned.includes(rank)) && isOffered(rank)),
  );
  const page = pageOf(offered, asked, (number) => deckControls.ranks.id(tableId ?? 0, number));
  return { table, seat, ranks, owned, ...page };
}

export function ranksMessage(request: Request, tableId: number | null, asked = 0): Message {
  const { t } = request;
  const catalogue = catalogueFor(request);
  const { table, seat, ranks, owned, items, page, buttons } = ranksPage(request, tableId, asked);
  const options = items.map((rank) => ({ ...cardOption(t, catalogue, rank), default: ranks.includes(rank) }));
  return {
    text: lines(
      table && seat && tableLink(t, table),
      t("deck.receipt.ranks", { ranks: ranks.join(", ") || "–" }),
      owned && small(t("deck.builder.ownedOnly")),
      small(t(seat ? "deck.builder.ranksNote" : "deck.builder.ranksKept")),
      !seat && otherLobbiesNote(request),
    ),
    rows: [
      {
        id: deckControls.chooseRanks.id(tableId ?? 0, page),
        placeholder: t("deck.builder.ranksMenu"),
        options,
        least: 0,
        most: MAX_RANKS,
      },
      [{ id: deckControls.build.id(tableId ?? 0), label: t("table.button.build") }, ...buttons],
    ],
  };
}
