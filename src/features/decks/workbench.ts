import { deckProblems } from "../../games/negyvenes/decks.ts";
import type { Card } from "../../games/negyvenes/ruleset.ts";
import { at } from "../../lib/lists.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { personasAt } from "../../tables/lobby.ts";
import { findSeat } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "./catalogues.ts";
import { activeOwner, chosenDeck, type DeckOwner, type KeptDeck, keptDeckBehind } from "./kept.ts";
import { checkInPlay, refuseAny } from "./legality.ts";

/** The kept deck that someone works on, and the table that they came from. */
export interface Workbench {
  owner: DeckOwner;
  deck: KeptDeck;
  table?: Table;
  seat?: SeatRow;
  /** Whether the seat was taken with this deck, and so follows its changes. */
  isSeatsDeck: boolean;
}

/** The decks are those of the character in the seat, or in the game before a rematch, or else of the active one. */
export function ownerAt(store: TableStore, guildId: string, userId: string, table?: Table): DeckOwner {
  if (!table) return activeOwner(store, guildId, userId);
  const seatedAs = findSeat(store, table, userId)?.characterId;
  return {
    guildId,
    userId,
    characterId: seatedAs ?? at(personasAt(store, table, { userId, name: "" }), 0).characterId,
  };
}

/** With no `deckId` it is the seat's deck, or else the one that was chosen last. */
export function workbenchOf(
  store: TableStore,
  guildId: string,
  userId: string,
  table?: Table,
  deckId?: number,
): Workbench {
  return workbenchFor(store, ownerAt(store, guildId, userId, table), table, deckId);
}

export function workbenchFor(store: TableStore, owner: DeckOwner, table?: Table, deckId?: number): Workbench {
  const seat = table && findSeat(store, table, owner.userId);
  const seatsDeck = seat?.deck ? keptDeckBehind(store, owner, seat.deck.keptId) : undefined;
  const deck = deckId === undefined ? (seatsDeck ?? chosenDeck(store, owner)) : keptDeckBehind(store, owner, deckId);
  if (!deck) throw new Refusal("deck.refuse.gone");
  return { owner, deck, table, seat, isSeatsDeck: seatsDeck !== undefined && seatsDeck.id === deck.id };
}

/** The cards of a deck once `added` is put in for `removed`. */
export function exchanged(store: TableStore, { guildId, cards }: KeptDeck, added: Card, removed: Card): Card[] {
  const catalogue = serverCatalogue(store, guildId);
  if (!cards.includes(removed)) throw new Refusal("deck.refuse.notInDeck", { card: removed });
  // Only the new card must be in play, or a deck with two retired cards could never be mended.
  checkInPlay(catalogue, [added]);
  const changed = cards.with(cards.indexOf(removed), added);
  refuseAny("deck.refuse.deck", deckProblems(catalogue, changed, false));
  return catalogue.sorted(changed);
}
