import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Asker } from "../../tables/hooks.ts";
import { readReason } from "../../tables/person.ts";
import type { TableStore } from "../../tables/store.ts";
import { insistOnAvailable } from "./availability.ts";
import { fullName } from "./characters.ts";
import type { Goods, Grant, Item, Makers } from "./goods.ts";
import { issue, makersOf } from "./issuing.ts";
import { moveCopies, moveGold } from "./movements.ts";
import { checkNotPlaying } from "./official.ts";
import { changesFor, sendReceipt } from "./receipts.ts";
import { checkIsReferee, checkMayManage, logRefereeAction } from "./referee-rights.ts";
import type { Character, Receipt } from "./schema.ts";

/** A referee's order about one character's purse or collection. */
export interface GrantRequest {
  referee: Asker;
  character: Character;
  reason: string;
}

/** What the referees' log calls a grant, and the kind of its receipt. */
function labelsOf(grant: Grant): { action: string; kind: Receipt["kind"] } {
  if (grant.action === "gold") return { action: "gold", kind: grant.gold < 0 ? "take" : "grant" };
  if (grant.action !== "give") return { action: grant.action, kind: grant.action };
  return grant.price > 0 ? { action: "sell", kind: "sale" } : { action: "grant", kind: "grant" };
}

/** Moved copies keep their makers and their history. Taken ones go back to the academy, and their serials are free. */
function moveGoods(store: TableStore, receipt: Receipt, character: Character, grant: Grant): void {
  const takeAway = (goods: Goods, toId: number | null = null): void => {
    if (goods.cards.length > 0) checkNotPlaying(store, character.id);
    moveCopies(store, receipt, insistOnAvailable(store, character, goods), toId);
    moveGold(store, receipt, goods.gold, character.id, toId);
  };
  if (grant.action === "move") takeAway(grant, grant.toId);
  else if (grant.action === "take") takeAway({ gold: 0, cards: grant.cards });
  else if (grant.action === "give") {
    if (grant.cards.length === 0) throw new Refusal("registry.refuse.nothingNamed");
    takeAway({ gold: grant.price, cards: [] });
    // Otherwise "Harcos, Harcos #1" would give its first copy the serial that the second asks for.
    for (const wanted of grant.cards.toSorted((a, b) => (b.serial ?? 0) - (a.serial ?? 0)))
      issue(store, receipt, character, wanted, grant.makers);
  } else if (grant.gold < 0) takeAway({ gold: -grant.gold, cards: [] });
  else moveGold(store, receipt, grant.gold, null, character.id);
}

/** Checks the referee's right, then moves the goods, logs the order and sends its receipt. */
export function makeGrant(store: TableStore, { referee, character, reason }: GrantRequest, grant: Grant): Receipt {
  return store.transaction(() => {
    const to = grant.action === "move" ? store.characters.get(grant.toId) : undefined;
    if (to?.id === character.id) throw new Refusal("registry.refuse.moveToSelf");
    checkMayManage(store, referee, character);
    if (to) checkMayManage(store, referee, to);
    const { action, kind } = labelsOf(grant);
    const receipt = store.ledger.open({ guildId: referee.guildId, kind });
    moveGoods(store, receipt, character, grant);
    const changes = changesFor(store, receipt, character.id);
    if (changes.length === 0) throw new Refusal("registry.refuse.nothingNamed");
    const values = { receipt: receipt.number, name: fullName(character), changes, other: to && fullName(to) };
    const facts = [phrase(`registry.logged.${to ? "move" : "grant"}`, values)];
    logRefereeAction(store, referee, action, facts, readReason(reason));
    sendReceipt(store, receipt);
    return receipt;
  });
}

/** Copies that are already out keep their signatures. */
export function setMakers(store: TableStore, referee: Asker, card: Item, given: Partial<Makers>): Makers {
  checkIsReferee(referee);
  return store.transaction(() => {
    const names = makersOf(store, referee.guildId, card, given);
    if (given.artist || given.designer) {
      store.copies.saveMakers(referee.guildId, card, names);
      logRefereeAction(store, referee, "makers", [phrase("registry.logged.makers", { card, ...names })]);
    }
    return names;
  });
}
