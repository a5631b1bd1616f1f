import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { readReason } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { insistOnAvailable } from "./availability.ts";
import { fullName } from "./characters.ts";
import type { Goods, Grant, Item, Makers, Wanted } from "./goods.ts";
import { issue, makersOf } from "./issuing.ts";
import { moveCopies, moveGold } from "./movements.ts";
import { checkNotPlaying } from "./official.ts";
import { changesFor, sendReceipt } from "./receipts.ts";
import { checkMayManage, logRefereeAction } from "./referee-rights.ts";
import type { Character, Receipt } from "./schema.ts";

/** A referee's order about one character's purse or collection. */
export interface GrantRequest {
  referee: Asker;
  character: Character;
  reason: string;
}

/** Checks the referee's right, then logs the order and sends its receipt. */
function enact(
  store: TableStore,
  { referee, character, reason }: GrantRequest,
  action: "gold" | "grant" | "sell" | "take" | "move",
  kind: Receipt["kind"],
  move: (receipt: Receipt) => void,
  to?: Character,
): Receipt {
  return store.transaction(() => {
    checkMayManage(store, referee, character);
    const receipt = store.ledger.open({ guildId: referee.guildId, kind });
    move(receipt);
    const changes = changesFor(store, receipt, character.id);
    if (changes.length === 0) throw new Refusal("registry.refuse.nothingNamed");
    const values = { receipt: receipt.number, name: fullName(character), changes, other: to && fullName(to) };
    const facts = [phrase(`registry.logged.${to ? "move" : "grant"}`, values)];
    logRefereeAction(store, referee, action, facts, readReason(reason));
    sendReceipt(store, receipt);
    return receipt;
  });
}

function takeAway(
  store: TableStore,
  receipt: Receipt,
  character: Character,
  goods: Goods,
  toId: number | null = null,
): void {
  if (goods.cards.length > 0) checkNotPlaying(store, character.id);
  moveCopies(store, receipt, insistOnAvailable(store, character, goods), toId);
  moveGold(store, receipt, goods.gold, character.id, toId);
}

export function grantGold(store: TableStore, asked: GrantRequest, gold: number): Receipt {
  return enact(store, asked, "gold", gold < 0 ? "take" : "grant", (receipt) => {
    if (gold < 0) takeAway(store, receipt, asked.character, { gold: -gold, cards: [] });
    else moveGold(store, receipt, gold, null, asked.character.id);
  });
}

export function grantCards(
  store: TableStore,
  asked: GrantRequest,
  cards: Wanted[],
  given: Partial<Makers>,
  price = 0,
): Receipt {
  if (cards.length === 0) throw new Refusal("registry.refuse.nothingNamed");
  return enact(store, asked, price > 0 ? "sell" : "grant", price > 0 ? "sale" : "grant", (receipt) => {
    takeAway(store, receipt, asked.character, { gold: price, cards: [] });
    // Otherwise "Harcos, Harcos #1" would give its first copy the serial that the second asks for.
    for (const wanted of cards.toSorted((a, b) => (b.serial ?? 0) - (a.serial ?? 0)))
      issue(store, receipt, asked.character, wanted, given);
  });
}

/** The copies go back to the academy, and their serials are free again. */
export function takeCards(store: TableStore, asked: GrantRequest, cards: Wanted[]): Receipt {
  return enact(store, asked, "take", "take", (receipt) =>
    takeAway(store, receipt, asked.character, { gold: 0, cards }),
  );
}

/** The copies keep their makers and their history. */
function moveGoods(store: TableStore, asked: GrantRequest, goods: Goods, to: Character): Receipt {
  const { referee, character: from } = asked;
  if (from.id === to.id) throw new Refusal("registry.refuse.moveToSelf");
  const move = (receipt: Receipt): void => {
    checkMayManage(store, referee, to);
    takeAway(store, receipt, from, goods, to.id);
  };
  return enact(store, asked, "move", "move", move, to);
}

export function carryOut(store: TableStore, asked: GrantRequest, grant: Grant): Receipt {
  if (grant.action === "gold") return grantGold(store, asked, grant.gold);
  if (grant.action === "move") return moveGoods(store, asked, grant, store.characters.get(grant.toId));
  if (grant.action === "take") return takeCards(store, asked, grant.cards);
  return grantCards(store, asked, grant.cards, grant.makers, grant.price);
}

/** Copies that are already out keep their signatures. */
export function setMakers(store: TableStore, referee: Asker, card: Item, given: Partial<Makers>): Makers {
  if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
  return store.transaction(() => {
    const names = makersOf(store, referee.guildId, card, given);
    if (given.artist || given.designer) {
      store.copies.saveMakers(referee.guildId, card, names);
      logRefereeAction(store, referee, "makers", [phrase("registry.logged.makers", { card, ...names })]);
    }
    return names;
  });
}
