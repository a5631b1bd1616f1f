import { shuffled } from "../../engine/dice.ts";
import { type SealedDeck, sealDeck } from "../../engine/seating.ts";
import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import type { DeckProblem } from "../../games/negyvenes/decks.ts";
import { deckProblems, describeProblems, rankProblems, specialCardsOf } from "../../games/negyvenes/decks.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkEntrant, join, lobbyOf, reseat } from "../../tables/lobby.ts";
import { findSeat, type Person, personaOf } from "../../tables/person.ts";
import { gameOf } from "../../tables/rules.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { sayReady } from "../../tables/start.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt, serverCatalogue } from "./catalogues.ts";
import type { Member } from "./schema.ts";

type Names = readonly (Card | Rank)[];

function refuseAny(key: "deck.refuse.deck" | "deck.refuse.ranks", problems: DeckProblem[]): void {
  if (problems.length > 0) throw new Refusal(key, { problems: describeProblems(problems) });
}

/** Refuses what a table's ruleset lacks or has retired. A kept deck may hold either. */
function checkInPlay(catalogue: Catalogue, names: Names): void {
  const absent = [...new Set(names)].filter((name) => !catalogue.names.includes(name) || catalogue.entry(name).retired);
  if (absent.length > 0) throw new Refusal("deck.refuse.notInPlay", { cards: absent.join(", ") });
}

/** Refuses a deck or ranks that cannot be played with this catalogue. */
export function checkDeck(catalogue: Catalogue, cards: Names, ranks: Names): void {
  checkInPlay(catalogue, [...cards, ...ranks]);
  refuseAny("deck.refuse.deck", deckProblems(catalogue, cards, false));
  refuseAny("deck.refuse.ranks", rankProblems(catalogue, ranks));
}

/** A base table is checked by the server's cards, so that a special card can be named as such. */
export function checkDeckAt(store: TableStore, table: Table, cards: Names, ranks: Names): void {
  if (table.kind === "base") {
    refuseAny("deck.refuse.deck", deckProblems(serverCatalogue(store, table.guildId), cards, true));
    if (ranks.length > 0) throw new Refusal("deck.refuse.ranksAtBase");
  } else checkDeck(catalogueAt(store, table), cards, ranks);
}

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

/** The person's kept deck and ranks (or the base deck, where only that plays), shuffled by the bot. */
export function shuffledDeck(store: TableStore, table: Table, userId: string | null): SealedDeck {
  const kept = userId === null || table.kind === "base" ? null : store.members.get(table.guildId, userId);
  const { deck, ranks } = kept ?? { deck: catalogueAt(store, table).baseDeck, ranks: [] };
  return shuffleOf(store, table, deck, ranks);
}

export function shuffleOf(
  store: TableStore,
  table: Pick<Table, "game" | "rulesetHash">,
  deck: readonly Card[],
  ranks: Rank[],
): SealedDeck {
  checkDeck(catalogueAt(store, table), deck, ranks);
  return { ...sealDeck(shuffled(deck, store.newSeed()), ranks), isShuffled: true };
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

export interface DeckToKeep extends Pick<Member, "guildId" | "deck" | "ranks"> {
  characterId: number | null;
}

/** Keeps an order's cards and ranks where that loses nothing. A base order says nothing of the deck that one wants. */
function keepOrder(
  store: TableStore,
  table: Table,
  person: Person,
  order: Card[],
  typedRanks: Rank[] | undefined,
): Omit<Submitted, "table"> {
  const { guildId } = table;
  const { characterId } = personaOf(store, guildId, person);
  const seat = findSeat(store, table, person.userId);
  if (seat && seat.characterId !== characterId) return { notes: [] };
  const catalogue = serverCatalogue(store, guildId);
  const kept = store.members.get(guildId, person.userId);
  const keptSpecials = specialCardsOf(catalogue, kept.deck);
  const isBase = specialCardsOf(catalogue, order).length === 0;
  const next = { deck: isBase ? kept.deck : catalogue.sorted(order), ranks: typedRanks ?? kept.ranks };
  const losesDeck = keptSpecials.length > 0 && !sameData(next.deck, kept.deck);
  const losesRanks = kept.ranks.some((rank) => !next.ranks.includes(rank));
  if (losesDeck || losesRanks) return { notes: [], toKeep: { guildId, characterId, ...next } };
  store.members.update(guildId, person.userId, next);
  const isOtherDeckKept = isBase && keptSpecials.length > 0;
  return { notes: isOtherDeckKept ? [phrase("deck.receipt.keptStays", { cards: keptSpecials.join(", ") })] : [] };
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
    const seat = findSeat(store, table, person.userId);
    const isBase = table.kind === "base";
    const wanted = rankNames ?? (isBase ? [] : (seat?.deck ?? store.members.get(table.guildId, person.userId)).ranks);
    checkDeckAt(store, table, names, wanted);
    const [order, ranks] = [[...names], catalogueAt(store, table).sorted(wanted)];
    const mayKeep = !isBase && table.policy.seats === "open";
    const keeping = mayKeep ? keepOrder(store, table, person, order, rankNames && ranks) : { notes: [] };
    const deck = sealDeck(order, ranks);
    const seated = seat ? replaceDeck(store, table, seat, deck) : join(store, tableId, person, deck);
    return { table: table.policy.seats === "open" ? seated : sayReady(store, seated, person.userId), ...keeping };
  });
}

/** Has the bot shuffle the person's kept deck for this table, and seats them if they are not yet. */
export function useKeptDeck(store: TableStore, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = deckLobby(store, tableId);
    const seat = findSeat(store, table, person.userId);
    return seat
      ? replaceDeck(store, table, seat, shuffledDeck(store, table, person.userId))
      : join(store, tableId, person);
  });
}

/** Keeps the ranks for next time, and puts them in if the person sits at `tableId`. */
export function chooseRanks(
  store: TableStore,
  guildId: string,
  person: Person,
  names: Names,
  tableId: number | null,
): void {
  store.transaction(() => {
    const table = tableId === null ? null : deckLobby(store, tableId);
    if (table?.kind === "base") throw new Refusal("deck.refuse.ranksAtBase");
    const catalogue = table ? catalogueAt(store, table) : serverCatalogue(store, guildId);
    checkDeck(catalogue, catalogue.baseDeck, names);
    const ranks = catalogue.sorted(names);
    const seat = table ? findSeat(store, table, person.userId) : undefined;
    // The kept ranks are the active character's, who may no longer be the one in the seat.
    if (!seat || seat.characterId === personaOf(store, guildId, person).characterId)
      store.members.update(guildId, person.userId, { ranks });
    if (!table || !seat?.deck) return;
    replaceDeck(store, table, seat, { ...seat.deck, ranks });
  });
}

/** Puts `added` in the kept deck for `removed`. */
export function exchangeKeptCard(store: TableStore, guildId: string, userId: string, added: Card, removed: Card): void {
  const catalogue = serverCatalogue(store, guildId);
  const { deck } = store.members.get(guildId, userId);
  if (!deck.includes(removed)) throw new Refusal("deck.refuse.notInDeck", { card: removed });
  // Only the new card must be in play, or a deck with two retired cards could never be mended.
  checkInPlay(catalogue, [added]);
  const changed = deck.with(deck.indexOf(removed), added);
  refuseAny("deck.refuse.deck", deckProblems(catalogue, changed, false));
  store.members.update(guildId, userId, { deck: catalogue.sorted(changed) });
}
