import type { SealedDeck } from "../../engine/seating.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { orRefusal, phrase, Refusal, settled } from "../../lib/text/phrase.ts";
import { dmLane } from "../../store/outbox-queries.ts";
import { checkEntrant } from "../../tables/lobby.ts";
import { findSeat, type Person, personaOf } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { checkDeckAt, shuffleOf } from "./decks.ts";

// The builder's work waits until the deal. A new fingerprint for each step would count a deck's special cards aloud.

/** After a change to the kept deck that was made from this table's builder. */
export function noteRebuilt(store: TableStore, table: Table, person: Person): void {
  const seat = findSeat(store, table, person.userId);
  if (table.status !== "lobby" || !seat?.deck) return;
  if (seat.characterId !== personaOf(store, table.guildId, person).characterId) return;
  const kept = store.members.get(table.guildId, person.userId).deck;
  const isSame = sameData(kept.toSorted(), seat.deck.order.toSorted());
  store.tables.updateSeat(seat, { deck: { ...seat.deck, rebuilt: isSame ? undefined : kept } });
}

/** Why the builder's changes would not be dealt to a seat. They never replace a player's own order. */
export function obstacleToRebuilt(store: TableStore, table: Table, seat: SeatRow): Phrase | undefined {
  const { deck } = seat;
  if (!deck?.rebuilt) return undefined;
  if (!deck.isShuffled) return phrase("deck.builder.ownOrderStays");
  const order = deck.rebuilt;
  const refusal = orRefusal(() => {
    checkDeckAt(store, table, order, deck.ranks);
    checkEntrant(store, table, { ...seat, deck: { ...deck, order } });
  });
  return refusal instanceof Refusal ? refusal.phrase : undefined;
}

/** A rebuilt deck is shuffled in, or its owner is told why it is left out. */
export function deckAtDeal(store: TableStore, table: Table, seat: SeatRow): SealedDeck | undefined {
  const { deck, userId } = seat;
  if (!deck?.rebuilt || userId === null) return undefined;
  const why = obstacleToRebuilt(store, table, seat);
  if (!why) return shuffleOf(store, table, deck.rebuilt, deck.ranks);
  const text = [phrase("deck.builder.notUsed", { number: table.number, why: settled(why) })];
  store.outbox.owe(
    { type: "post", guildId: table.guildId, to: { userId }, text, isUrgent: true },
    dmLane(table.id, seat.seat),
  );
  return undefined;
}
