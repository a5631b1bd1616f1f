import { GAMES } from "../../games/index.ts";
import { type Card, inCatalogueOrder, isCard, isRank, type Rank } from "../../games/negyvenes/catalogue.ts";
import {
  type DeckProblem,
  deckProblems,
  rankProblems,
  type SubmittedDeck,
  sealDeck,
} from "../../games/negyvenes/decks.ts";
import { describeProblems } from "../../games/negyvenes/notation/setup-lines.ts";
import type { Store } from "../../store/store.ts";
import { join, lobbyOf, reseat, shuffledDeck } from "../../tables/lobby.ts";
import { findSeat, type Person, personaOf, seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { Refusal } from "../../text/phrase.ts";
import { checkEntrant } from "../registry/official.ts";

type Names = readonly (Card | Rank)[];

function refuseAny(key: "deck.refuse.deck" | "deck.refuse.ranks", problems: DeckProblem[]): void {
  if (problems.length > 0) throw new Refusal(key, { problems: describeProblems(problems) });
}

export function checkedDeck(names: Names, baseOnly: boolean): Card[] {
  refuseAny("deck.refuse.deck", deckProblems(names, baseOnly));
  return names.filter(isCard);
}

export function checkedRanks(names: Names): Rank[] {
  refuseAny("deck.refuse.ranks", rankProblems(names));
  return inCatalogueOrder(names.filter(isRank));
}

/** The lobbies that a person sits in and can hand a deck in for. */
export function deckLobbiesOf(store: Store, userId: string): Table[] {
  return store.tables.liveOf(userId).filter(({ status, game }) => status === "lobby" && GAMES[game].ownDecks);
}

function deckLobby(store: Store, tableId: number): Table {
  const table = lobbyOf(store, tableId);
  if (!GAMES[table.game].ownDecks) throw new Refusal("deck.refuse.noDecksHere");
  return table;
}

function replaceDeck(store: Store, table: Table, userId: string, deck: SubmittedDeck | null): Table {
  checkEntrant(store, table, { ...seatOf(store, table, userId), deck });
  const seated = store.tables.seats(table.id);
  return reseat(
    store,
    table,
    seated.map((seat) => (seat.userId === userId ? { ...seat, deck } : seat)),
  );
}

/** Seats the person if they are not yet. Without `rankNames`, their ranks stay as they are. */
export function submitDeck(store: Store, tableId: number, person: Person, names: Names, rankNames?: Names): Table {
  return store.transaction(() => {
    const table = deckLobby(store, tableId);
    const seat = findSeat(store, table, person.userId);
    const order = checkedDeck(names, table.kind === "base");
    let ranks: Rank[] = [];
    if (table.kind !== "base") {
      ranks = rankNames
        ? checkedRanks(rankNames)
        : (seat?.deck ?? store.people.member(table.guildId, person.userId)).ranks;
      // The kept deck is the active character's, who may no longer be the one in this seat.
      if (!seat || seat.characterId === personaOf(store, table.guildId, person).characterId)
        store.people.updateMember(table.guildId, person.userId, { deck: inCatalogueOrder(order), ranks });
    } else if (rankNames?.length) throw new Refusal("deck.refuse.ranksAtBase");
    const deck = sealDeck(order, ranks);
    return seat ? replaceDeck(store, table, person.userId, deck) : join(store, tableId, person, deck);
  });
}

/** Has the bot shuffle the person's kept deck for this table, and seats them if they are not yet. */
export function useKeptDeck(store: Store, tableId: number, person: Person): Table {
  return store.transaction(() => {
    const table = deckLobby(store, tableId);
    if (!findSeat(store, table, person.userId)) return join(store, tableId, person);
    return replaceDeck(store, table, person.userId, shuffledDeck(store, table, person.userId));
  });
}

/** Keeps the ranks for next time, and puts them in if the person sits at `tableId`. The lobby shows no sign of it. */
export function chooseRanks(store: Store, guildId: string, userId: string, names: Names, tableId: number | null): void {
  store.transaction(() => {
    const ranks = checkedRanks(names);
    store.people.updateMember(guildId, userId, { ranks });
    if (tableId === null) return;
    const table = deckLobby(store, tableId);
    if (table.kind === "base") throw new Refusal("deck.refuse.ranksAtBase");
    const seat = findSeat(store, table, userId);
    if (!seat?.deck) return;
    const deck = { ...seat.deck, ranks };
    checkEntrant(store, table, { ...seat, deck });
    store.tables.updateSeat(seat, { deck });
  });
}

/** Puts `added` in the kept deck for `removed`. */
export function exchangeKeptCard(store: Store, guildId: string, userId: string, added: Card, removed: Card): void {
  const { deck } = store.people.member(guildId, userId);
  if (!deck.includes(removed)) throw new Refusal("deck.refuse.notInDeck", { card: removed });
  const changed = checkedDeck(deck.with(deck.indexOf(removed), added), false);
  store.people.updateMember(guildId, userId, { deck: inCatalogueOrder(changed) });
}
