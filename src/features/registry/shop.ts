import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { insistOnAvailable } from "./availability.ts";
import { checkNotRetired } from "./characters.ts";
import { type Item, isRetired, itemsOf, priceOf } from "./goods.ts";
import { inStock, issue } from "./issuing.ts";
import { moveGold } from "./movements.ts";
import type { Character, Copy, Receipt } from "./schema.ts";

export const onSale = (catalogue: Catalogue): { card: Item; price: number }[] =>
  itemsOf(catalogue).flatMap((card) => {
    const price = priceOf(catalogue, card);
    return price === undefined || isRetired(catalogue, card) ? [] : [{ card, price }];
  });

/** The price, if the character can buy the card now. */
export function quote(store: TableStore, buyer: Character, card: Item): number {
  checkNotRetired(buyer);
  const catalogue = serverCatalogue(store, buyer.guildId);
  const price = priceOf(catalogue, card);
  if (isRetired(catalogue, card)) throw new Refusal("registry.refuse.retiredCard", { name: card });
  if (price === undefined) throw new Refusal("registry.refuse.notInShop", { card });
  if (!inStock(store, buyer.guildId, card)) throw new Refusal("registry.refuse.soldOut", { card });
  insistOnAvailable(store, buyer, { gold: price, cards: [] });
  return price;
}

/** One `token` buys once. A card that nothing has used can be corrected, and its price with it. */
export function buy(
  store: TableStore,
  buyer: Character,
  card: Item,
  token: string,
  priceShown: number,
): { receipt: Receipt; copy: Copy } {
  return store.transaction(() => {
    if (store.ledger.isUsed(token)) throw new Refusal("registry.refuse.alreadyBought");
    const price = quote(store, buyer, card);
    if (price !== priceShown) throw new Refusal("table.refuse.unknownControl");
    const receipt = store.ledger.open({ guildId: buyer.guildId, kind: "purchase", token });
    moveGold(store, receipt, price, buyer.id, null);
    return { receipt, copy: issue(store, receipt, buyer, { card, serial: null }) };
  });
}
