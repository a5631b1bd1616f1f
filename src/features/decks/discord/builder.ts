import { channelMention } from "discord.js";
import type { Request } from "../../../discord/interactions/request.ts";
import type { Button, Row } from "../../../discord/messages/components.ts";
import { bold, lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { tableById } from "../../../discord/table/find.ts";
import { tableLink } from "../../../discord/table/scene.ts";
import { leftOutOf, mostCopies, specialCardsOf } from "../../../games/negyvenes/decks.ts";
import { cardOption } from "../../../games/negyvenes/discord/card-text.ts";
import { type Card, MAX_RANKS, type Rank } from "../../../games/negyvenes/ruleset.ts";
import { at, copiesIn } from "../../../lib/lists.ts";
import { clip } from "../../../lib/text/typing.ts";
import { firstAnswer } from "../../../tables/hooks.ts";
import { personasFor } from "../../../tables/person.ts";
import type { TableStore } from "../../../tables/store.ts";
import { catalogueAt, serverCatalogue } from "../catalogues.ts";
import { deckControls, keptDeckControls } from "../controls.ts";
import { deckLobbiesOf, ranksReach } from "../decks.ts";
import type { DeckOwner } from "../kept.ts";
import { deckName, decksOf, decksWaitingForRoom } from "../kept.ts";
import type { KeptDeckRow } from "../schema.ts";
import type { Workbench } from "../workbench.ts";
import { workbenchOf } from "../workbench.ts";
import { deckOption } from "./deck-menu.ts";

/** What a builder's control is about. `lobbyId` is 0 away from any table. */
export function benchAt(request: Request, lobbyId: number, deckId?: number): Workbench {
  const table = lobbyId === 0 ? undefined : tableById(request, lobbyId);
  return workbenchOf(request.store, table?.guildId ?? request.guildId, request.userId, table, deckId);
}

/** What may go into a deck. Away from a table it is built for a new one, where all cards will do. */
function cardsFor(store: TableStore, { table, owner }: Workbench) {
  const catalogue = serverCatalogue(store, owner.guildId);
  const atTable = table ? catalogueAt(store, table) : catalogue;
  return {
    catalogue,
    /** The cards that they may use, or null where all will do. */
    owned: table?.policy.usesOwnedCards
      ? (firstAnswer(store, (hooks) => hooks.freeCardsOf?.(table, owner.userId)) ?? [])
      : null,
    isOffered: (name: Card | Rank): boolean => atTable.names.includes(name) && !catalogue.entry(name).retired,
  };
}

/** For a change that reaches none of the lobbies that the person sits in. */
function otherLobbiesNote({ store, t }: Request, { guildId, userId }: DeckOwner): string | false {
  const lobbies = deckLobbiesOf(store, userId).filter((table) => table.guildId === guildId && table.kind !== "base");
  const channels = lobbies.map(({ channelId }) => channelMention(channelId)).join(", ");
  return lobbies.length > 0 && t("deck.builder.notThere", { channels });
}

const MOST_WAITING_TEXT = 200;

function waitingDecksNote(request: Request, owner: DeckOwner): string | false {
  const names = decksWaitingForRoom(request.store, owner).map(({ name }) => name);
  return names.length > 0 && request.say("deck.kept.waiting", { names: clip(names.join(", "), MOST_WAITING_TEXT) });
}

/** The deck's name, and its character's for someone who has several. */
function titleOf({ store, t, person }: Request, { owner, deck }: Workbench): string {
  const personas = personasFor(store, owner.guildId, person, owner.characterId);
  return [...(personas.length > 1 ? [at(personas, 0).name] : []), deckName(t, deck)].map(bold).join(" · ");
}

function keptDeckRows({ store, t }: Request, { owner, deck, table }: Workbench): Row[] {
  const lobbyId = table?.id ?? 0;
  const decks = decksOf(store, owner);
  const options = decks.map((each) => deckOption(store, t, each, each.id === deck.id));
  const buttons = [
    { id: keptDeckControls.newDeck.id(lobbyId), label: t("deck.kept.new") },
    { id: keptDeckControls.renameDeck.id(lobbyId, deck.id), label: t("deck.kept.rename") },
    ...(deck.id === undefined
      ? []
      : [{ id: keptDeckControls.deleteDeck.id(lobbyId, deck.id), label: t("deck.kept.delete") }]),
  ];
  const menu = { id: keptDeckControls.openDeck.id(lobbyId), placeholder: t("deck.seat.whichDeck"), options };
  return decks.length > 1 ? [menu, buttons] : [buttons];
}

/** One of the decks that a person keeps for friendly and official tables. */
export function builderMessage(request: Request, bench: Workbench, page = 0): Message {
  const { store, t } = request;
  const { table, seat, deck, owner } = bench;
  const { catalogue, owned, isOffered } = cardsFor(store, bench);
  const lobbyId = table?.id ?? 0;
  const usable = (card: Card): number =>
    Math.min(mostCopies(catalogue, card), owned ? catalogue.inBaseDeck(card) + copiesIn(owned, card) : Infinity);
  const id = (name: "useDeck" | "putIn" | "baseDeck"): string => deckControls[name].id(lobbyId, deck.id);
  const specials = specialCardsOf(catalogue, deck.cards);
  const addable = catalogue.cards.filter((card) => copiesIn(deck.cards, card) < usable(card) && isOffered(card));
  const specialFirst = addable.toSorted(
    (a, b) => Math.sign(catalogue.inBaseDeck(a)) - Math.sign(catalogue.inBaseDeck(b)),
  );
  const { items, buttons } = pageOf(specialFirst, page, (number) => deckControls.build.id(lobbyId, number, deck.id));
  const absent = [...new Set(specials)].filter((card) => !isOffered(card));
  const use: Button[] = table ? [{ id: id("useDeck"), label: t("deck.builder.use"), style: "good" }] : [];
  const countsAtDeal = bench.isSeatsDeck && seat?.deck?.isShuffled;
  return {
    text: lines(
      `${t("deck.builder.heading")} · ${titleOf(request, bench)}`,
      table && tableLink(t, table),
      specials.length === 0
        ? t("deck.builder.isBase")
        : t("deck.builder.changes", {
            added: specials.join(", "),
            removed: leftOutOf(catalogue, deck.cards).join(", "),
          }),
      deck.ranks.length > 0 && t("deck.receipt.ranks", { ranks: deck.ranks.join(", ") }),
      absent.length > 0 && t("deck.builder.absent", { cards: absent.join(", ") }),
      waitingDecksNote(request, owner),
      owned && small(t("deck.builder.ownedOnly")),
      small(t(table ? `deck.builder.${countsAtDeal ? "countsAtDeal" : "pressUse"}` : "deck.builder.kept")),
      !seat && otherLobbiesNote(request, owner),
    ),
    rows: [
      {
        id: id("putIn"),
        placeholder: t("deck.builder.putIn"),
        options: items.map((card) => cardOption(t, catalogue, card)),
      },
      [
        ...use,
        { id: deckControls.ranks.id(lobbyId, 0, deck.id), label: t("table.button.ranks") },
        { id: id("baseDeck"), label: t("deck.builder.reset"), disabled: specials.length === 0 },
      ],
      buttons,
      ...keptDeckRows(request, bench),
    ],
  };
}

/** The builder, on a deck that has just been saved. */
export const showSaved = (request: Request, { table }: Workbench, saved: KeptDeckRow): Promise<void> =>
  request.show(builderMessage(request, benchAt(request, table?.id ?? 0, saved.id)));

export function replacementMessage({ store, t }: Request, { table, deck }: Workbench, added: Card): Message {
  const catalogue = serverCatalogue(store, deck.guildId);
  const options = [...new Set(deck.cards)]
    .filter((card) => card !== added)
    .map((card) => cardOption(t, catalogue, card));
  return {
    text: t("deck.builder.forWhich", { card: added }),
    rows: [
      {
        id: deckControls.takeOut.id(table?.id ?? 0, added, copiesIn(deck.cards, added), deck.id),
        placeholder: t("deck.builder.takeOut"),
        options,
      },
      [{ id: deckControls.build.id(table?.id ?? 0, 0, deck.id), label: t("table.button.back") }],
    ],
  };
}

/** One page of the ranks to choose from, and those that the person has now. `deckId` is that of the pressed control. */
export function ranksPage({ store }: Request, bench: Workbench, asked: number, deckId?: number) {
  const { catalogue, owned, isOffered } = cardsFor(store, bench);
  const reach = ranksReach(bench, deckId !== undefined);
  const { ranks } = (reach.seat && bench.seat?.deck) || bench.deck;
  const offered = catalogue.ranks.filter(
    (rank) => ranks.includes(rank) || ((!owned || owned.includes(rank)) && isOffered(rank)),
  );
  const page = pageOf(offered, asked, (number) => deckControls.ranks.id(bench.table?.id ?? 0, number, deckId));
  return { catalogue, reach, ranks, owned, ...page };
}

export function ranksMessage(request: Request, bench: Workbench, asked = 0, deckId?: number): Message {
  const { store, t } = request;
  const { table, seat, owner } = bench;
  // Away from a seat the menu names its deck, so that it cannot reach one that is chosen later.
  const namedId = seat ? deckId : bench.deck.id;
  const { catalogue, reach, ranks, owned, items, page, buttons } = ranksPage(request, bench, asked, namedId);
  const options = items.map((rank) => ({ ...cardOption(t, catalogue, rank), default: ranks.includes(rank) }));
  return {
    text: lines(
      table && reach.seat && tableLink(t, table),
      reach.deck && decksOf(store, owner).length > 1 && titleOf(request, bench),
      t("deck.receipt.ranks", { ranks: ranks.join(", ") || "–" }),
      owned && small(t("deck.builder.ownedOnly")),
      small(t(`deck.builder.${reach.seat ? (reach.deck ? "ranksNote" : "ranksHere") : "ranksKept"}`)),
      !seat && otherLobbiesNote(request, owner),
    ),
    rows: [
      {
        id: deckControls.chooseRanks.id(table?.id ?? 0, page, namedId),
        placeholder: t("deck.builder.ranksMenu"),
        options,
        least: 0,
        most: MAX_RANKS,
      },
      [{ id: deckControls.build.id(table?.id ?? 0, 0, namedId), label: t("table.button.build") }, ...buttons],
    ],
  };
}
