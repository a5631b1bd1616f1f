import type { Store } from "../../store/store.ts";
import { Refusal } from "../../text/phrase.ts";
import { insistOnAvailable } from "./availability.ts";
import { ITEMS, type Item, priceOf } from "./goods.ts";
import { inStock, issue } from "./issuing.ts";
import { moveGold } from "./movements.ts";
import type { Character, Copy, Receipt } from "./schema.ts";

export const ON_SALE: readonly { card: Item; price: number }[] = ITEMS.flatMap((card) => {
  const price = priceOf(card);
  return price === undefined ? [] : [{ card, price }];
});

/** The price, if the character can buy the card now. */
export function quote(store: Store, buyer: Character, card: Item): number {
  const price = priceOf(card);
  if (price === undefined) throw new Refusal("registry.refuse.notInShop", { card });
  if (!inStock(store, buyer.guildId, card)) throw new Refusal("registry.refuse.soldOut", { card });
  insistOnAvailable(store, buyer, { gold: price, cards: [] });
  return price;
}

/** One `token` buys once. */
export function buy(store: Store, buyer: Character, card: Item, token: string): { receipt: Receipt; copy: Copy } {
  return store.transaction(() => {
    if (store.ledger.isUsed(token)) throw new Refusal("registry.refuse.alreadyBought");
    const price = quote(store, buyer, card);
    const receipt = store.ledger.open({ guildId: buyer.guildId, kind: "purchase", token });
    moveGold(store, receipt, price, buyer.id, null);
    return { receipt, copy: issue(store, receipt, buyer, { card, serial: null }) };
  });
}
