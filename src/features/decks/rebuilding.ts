import type { SealedDeck } from "../../engine/seating.ts";
import type { Card } from "../../games/negyvenes/ruleset.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { orRefusal, phrase, Refusal, settled } from "../../lib/text/phrase.ts";
import { dmLane } from "../../store/outbox-queries.ts";
import { checkEntrant } from "../../tables/lobby.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import { checkDeckAt } from "./legality.ts";
import type { KeptDeckRow } from "./schema.ts";
import { shuffledKeptDeck } from "./seating.ts";
import type { Workbench } from "./workbench.ts";

// The builder's work waits until the deal. A new fingerprint for each step would count a deck's special cards aloud.

/** Changes a kept deck's cards from the builder. A seat that plays that deck follows it. */
export function rebuildDeck(
  store: TableStore,
  { deck, table, seat, isSeatsDeck }: Workbench,
  cards: Card[],
): KeptDeckRow {
  return store.transaction(() => {
    const saved = store.keptDecks.save({ ...deck, cards });
    // Someone with an order of their own is told that it comes first, whichever deck they change.
    if (table?.status !== "lobby" || !seat?.deck || (seat.deck.isShuffled && !isSeatsDeck)) return saved;
    const isSame = sameData(cards.toSorted(), seat.deck.order.toSorted());
    const keptId = isSeatsDeck ? saved.id : seat.deck.keptId;
    store.tables.updateSeat(seat, { deck: { ...seat.deck, keptId, rebuilt: isSame ? undefined : cards } });
    return saved;
  });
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
  if (!why) return shuffledKeptDeck(store, table, { id: deck.keptId, cards: deck.rebuilt, ranks: deck.ranks });
  const text = [phrase("deck.builder.notUsed", { number: table.number, why: settled(why) })];
  store.outbox.owe(
    { type: "post", guildId: table.guildId, to: { userId }, text, isUrgent: true },
    dmLane(table.id, seat.seat),
  );
  return undefined;
}
