import { type SealedDeck, sealDeck } from "../../engine/seating.ts";
import { specialCardsOf } from "../../games/negyvenes/decks.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { acceptSeating, seatingMark, yetToAccept } from "../../tables/consent.ts";
import { checkEntrant, join, lobbyOf, personasAt, reseat } from "../../tables/lobby.ts";
import { findSeat, type Person, seatOf } from "../../tables/person.ts";
import { gameOf } from "../../tables/rules.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { sayReady } from "../../tables/start.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt, serverCatalogue } from "./catalogues.ts";
import type { Contents, DeckOwner, KeptDeck } from "./kept.ts";
import { chooseDeck, chosenDeck, deckById, decksOf, engagementOf, NOT_KEPT, sameContents } from "./kept.ts";
import type { Names } from "./legality.ts";
import { checkDeck, checkDeckAt } from "./legality.ts";
import { firstWayToSit, shuffledKeptDeck } from "./seating.ts";
import type { Workbench } from "./workbench.ts";
import { ownerAt, workbenchFor, workbenchOf } from "./workbench.ts";

/** The lobbies that a person sits in and can hand a deck in for. */
export function deckLobbiesOf(store: TableStore, userId: string): Table[] {
  return store.tables.liveOf(userId).filter((table) => table.status === "lobby" && gameOf(store, table).ownDecks);
}

/** An order that comes too late must not look as if it had been taken. */
export function checkNotDealt(store: TableStore, table: Table): void {
  if (table.status === "running" && gameOf(store, table).ownDecks)
    throw new Refusal("deck.refuse.afterDeal", { number: table.number });
}

function deckLobby(store: TableStore, tableId: number): Table {
  const table = lobbyOf(store, tableId);
  if (!gameOf(store, table).ownDecks) throw new Refusal("deck.refuse.noDecksHere");
  return table;
}

function replaceDeck(store: TableStore, table: Table, seat: SeatRow, deck: SealedDeck): Table {
  checkEntrant(store, table, { ...seat, deck });
  const seated = store.tables.seats(table.id).with(seat.seat, { ...seat, deck });
  return reseat(store, table, seated);
}

/** A table, and what its sitter must be told besides their receipt. */
export interface Submitted {
  table: Table;
  notes: Phrase[];
  /** What they handed in, if keeping it would replace a deck or ranks that they chose before. */
  toKeep?: DeckToKeep;
}

export interface DeckToKeep extends Contents {
  tableId: number;
  /** The kept deck that it would replace. */
  deckId: number;
}

/** Keeps an order's cards and ranks where that loses nothing. A base order says nothing of the deck that one wants. */
function keepOrder(
  store: TableStore,
  table: Table,
  { owner, deck: kept }: Workbench,
  given: Contents,
  hasTypedRanks: boolean,
): Omit<Submitted, "table"> & { keptId: number | undefined } {
  const same = [kept, ...decksOf(store, owner)].find((deck) => sameContents(deck, given));
  if (same) return { notes: [], keptId: same.id };
  const catalogue = serverCatalogue(store, table.guildId);
  const keptSpecials = specialCardsOf(catalogue, kept.cards);
  const isBase = specialCardsOf(catalogue, given.cards).length === 0;
  const next = {
    cards: isBase ? kept.cards : catalogue.sorted(given.cards),
    ranks: hasTypedRanks ? given.ranks : kept.ranks,
  };
  const losesCards = keptSpecials.length > 0 && !sameData(next.cards, kept.cards);
  const losesRanks = kept.ranks.some((rank) => !next.ranks.includes(rank));
  // A deck that has a name, or is entered somewhere, was meant to be as it is.
  const isSpokenFor = (id: number): boolean =>
    !sameContents(next, kept) && (kept.name !== "" || engagementOf(store, id) !== undefined);
  if (kept.id !== undefined && (losesCards || losesRanks || isSpokenFor(kept.id)))
    return { notes: [], keptId: NOT_KEPT, toKeep: { tableId: table.id, deckId: kept.id, ...next } };
  const { id } = store.keptDecks.save({ ...kept, ...next });
  const isOtherDeckKept = isBase && keptSpecials.length > 0;
  return {
    notes: isOtherDeckKept ? [phrase("deck.receipt.keptStays", { cards: keptSpecials.join(", ") })] : [],
    keptId: sameContents(next, given) ? id : NOT_KEPT,
  };
}

/** Seats the person if they are not yet. Without `rankNames`, their ranks stay as they are. */
export function submitDeck(
  store: TableStore,
  tableId: number,
  person: Person,
  names: Names,
  rankNames?: Names,
): Submitted {
  return store.transaction(() => {
    checkNotDealt(store, store.tables.get(tableId));
    const table = deckLobby(store, tableId);
    const { userId } = person;
    const seat = findSeat(store, table, userId);
    const [isBase, isReserved] = [table.kind === "base", table.policy.seats === "reserved"];
    const orderFor = (owner: DeckOwner): Contents => ({
      cards: [...names],
      ranks: [...(rankNames ?? (isBase ? [] : (seat?.deck ?? chosenDeck(store, owner)).ranks))],
    });
    const way = seat
      ? undefined
      : firstWayToSit(store, table, userId, personasAt(store, table, person), (owner) => [orderFor(owner)]);
    const bench = workbenchFor(store, way?.owner ?? ownerAt(store, table.guildId, userId, table), table);
    const wanted = orderFor(bench.owner).ranks;
    checkDeckAt(store, table, names, wanted);
    const given = { cards: [...names], ranks: catalogueAt(store, table).sorted(wanted) };
    const { keptId, ...told } =
      isBase || isReserved
        ? { keptId: NOT_KEPT, notes: [] }
        : keepOrder(store, table, bench, given, rankNames !== undefined);
    const deck = { ...sealDeck(given.cards, given.ranks), keptId, isProvisional: way?.isProvisional };
    const seated = seat
      ? replaceDeck(store, table, seat, deck)
      : join(store, tableId, asOwner(person, bench.owner), deck);
    return { table: isReserved ? sayReady(store, seated, person.userId) : seated, ...told };
  });
}

const asOwner = (person: Person, { characterId }: DeckOwner): Person => ({
  ...person,
  characterId: characterId ?? undefined,
});

/** The deck that "play with this" means: a kept one, or the base deck. */
export function deckToUse(store: TableStore, table: Table, userId: string, deckId: number | undefined): KeptDeck {
  const { owner, deck } = workbenchOf(store, table.guildId, userId, table);
  return table.kind === "base"
    ? deckById(store, owner, NOT_KEPT)
    : deckId === undefined
      ? deck
      : deckById(store, owner, deckId);
}

/** Has the bot shuffle one of the person's decks for this table, and seats them if they are not yet. */
export function useKeptDeck(store: TableStore, tableId: number, person: Person, deckId?: number): Table {
  return store.transaction(() => {
    const table = deckLobby(store, tableId);
    const seat = findSeat(store, table, person.userId);
    const kept = deckToUse(store, table, person.userId, deckId);
    if (kept.id !== undefined && kept.id !== NOT_KEPT) chooseDeck(store, kept);
    const deck = shuffledKeptDeck(store, table, kept);
    if (seat) return replaceDeck(store, table, seat, deck);
    return join(store, tableId, asOwner(person, ownerAt(store, table.guildId, person.userId, table)), deck);
  });
}

/** A player's word for the character and deck in their seat. It accepts the table, if `termsShown` is still its `seatingMark`. */
export function confirmSeat(store: TableStore, tableId: number, userId: string, termsShown: string): Table {
  return store.transaction(() => {
    const table = deckLobby(store, tableId);
    const seat = seatOf(store, table, userId);
    if (!seat.deck || !table.policy.hasStakes) return table;
    const isInView = termsShown === seatingMark(table, store.tables.seats(tableId), userId);
    const isAwaited = yetToAccept(store, table).some((other) => other.userId === userId);
    const changed = replaceDeck(store, table, seat, {
      ...seat.deck,
      isProvisional: (isAwaited && !isInView) || undefined,
    });
    if (isAwaited) acceptSeating(store, changed, userId);
    return changed;
  });
}

/** Whose ranks a choice changes. One that names no deck is for the seat, and leaves alone a deck that the bot set aside. */
export function ranksReach({ seat, isSeatsDeck }: Workbench, namesDeck: boolean): { seat: boolean; deck: boolean } {
  if (!seat?.deck) return { seat: false, deck: true };
  return { seat: isSeatsDeck || !namesDeck, deck: isSeatsDeck || namesDeck || !seat.deck.isShuffled };
}

export function chooseRanks(store: TableStore, bench: Workbench, names: Names, namesDeck = false): void {
  store.transaction(() => {
    const { deck, seat } = bench;
    const table = bench.table && deckLobby(store, bench.table.id);
    if (table?.kind === "base") throw new Refusal("deck.refuse.ranksAtBase");
    const catalogue = table ? catalogueAt(store, table) : serverCatalogue(store, deck.guildId);
    checkDeck(catalogue, catalogue.baseDeck, names);
    const ranks = catalogue.sorted(names);
    const reach = ranksReach(bench, namesDeck);
    const saved = reach.deck ? store.keptDecks.save({ ...deck, ranks }) : undefined;
    if (!reach.seat || !table || !seat?.deck) return;
    replaceDeck(store, table, seat, { ...seat.deck, ranks, keptId: bench.isSeatsDeck ? saved?.id : seat.deck.keptId });
  });
}
