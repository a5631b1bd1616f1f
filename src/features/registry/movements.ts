import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { leftOutOf, specialCardsOf } from "../../games/negyvenes/decks.ts";
import { at, copiesIn } from "../../lib/lists.ts";
import { isErased } from "../../store/people-queries.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import type { Contents } from "../decks/kept.ts";
import { storedDecksOf } from "../decks/kept.ts";
import { asDeckOwner } from "./characters.ts";
import type { Item } from "./goods.ts";
import type { Character, Copy, Receipt } from "./schema.ts";

// Gold and cards change hands only here, inside a transaction whose checks have passed. Null is the academy.

export function moveGold(
  store: TableStore,
  receipt: Receipt,
  gold: number,
  fromId: number | null,
  toId: number | null,
): void {
  if (gold > 0) store.ledger.addEntry({ receiptId: receipt.id, gold, fromId, toId });
}

export function moveCopies(store: TableStore, receipt: Receipt, moved: readonly Copy[], toId: number | null): void {
  for (const { id: copyId, card, ownerId: fromId } of moved) {
    store.ledger.addTransfer({ receiptId: receipt.id, copyId, fromId, toId });
    if (fromId !== null) mendKeptDecks(store, fromId, [card]);
  }
}

/** For a character whose owner is erased. */
export function returnAllToAcademy(store: TableStore, { id, guildId, gold }: Character): void {
  const copies = store.copies.ownedBy(id);
  if (gold === 0 && copies.length === 0) return;
  const receipt = store.ledger.open({ guildId, kind: "take" });
  moveGold(store, receipt, gold, id, null);
  moveCopies(store, receipt, copies, null);
}

/** What has just gone to someone who was erased goes on to the academy. */
export function passOverErased(store: TableStore, parties: readonly Character[]): void {
  for (const party of parties) if (isErased(party.userId)) returnAllToAcademy(store, party);
}

export function returnGold(store: TableStore, receipt: Receipt, reversal: Receipt): void {
  store.bulk.reverseEntries(receipt, reversal, store.merges.heirsSince(receipt));
}

export function returnCopies(store: TableStore, receipt: Receipt, reversal: Receipt): void {
  store.bulk.reverseTransfers(receipt, reversal, store.merges.heirsSince(receipt));
  for (const { fromId, cards } of store.ledger.handovers(reversal))
    if (fromId !== null) mendKeptDecks(store, fromId, cards);
}

/** A kept deck that counted on a copy which has gone gets a base card back, or gives up the rank. */
function mendKeptDecks(store: TableStore, characterId: number, lost: readonly Item[]): void {
  const owner = asDeckOwner(store.characters.get(characterId));
  for (const kept of storedDecksOf(store, owner)) {
    const catalogue = serverCatalogue(store, owner.guildId);
    const countedOn = ({ cards, ranks }: Contents): Item[] => [...specialCardsOf(catalogue, cards), ...ranks];
    const before = countedOn(kept);
    const affected = lost.filter((item) => before.includes(item));
    if (affected.length === 0) continue;
    const owned = store.copies.ownedBy(characterId).map(({ card }) => card);
    let mended: Contents = kept;
    for (const item of affected)
      if (copiesIn(owned, item) < copiesIn(countedOn(mended), item)) mended = givingUp(catalogue, mended, item);
    store.keptDecks.save({ ...kept, ...mended });
  }
}

function givingUp(catalogue: Catalogue, { cards, ranks }: Contents, lost: Item): Contents {
  const place = cards.findLastIndex((card: Item) => card === lost);
  if (place < 0) return { cards, ranks: ranks.filter((rank) => rank !== lost) };
  return { cards: catalogue.sorted(cards.with(place, at(leftOutOf(catalogue, cards), 0))), ranks };
}
