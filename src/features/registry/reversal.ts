import type { Order } from "../../tables/desk.ts";
import { intervene } from "../../tables/desk.ts";
import type { Asker } from "../../tables/disclosure.ts";
import { postAfter } from "../../tables/notices.ts";
import { readReason } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { type Phrase, phrase, Refusal } from "../../text/phrase.ts";
import { availabilityOf, heldBy } from "./availability.ts";
import { fullName } from "./characters.ts";
import { copyName } from "./goods.ts";
import { moveGold, returnCopies } from "./movements.ts";
import { whilePlaying } from "./official.ts";
import { partiesTo, sendReceipt } from "./receipts.ts";
import { checkMayManage, logRefereeAction } from "./referee-rights.ts";
import type { Receipt } from "./schema.ts";
import { freeStakes } from "./stakes.ts";
import type { RegistryStore } from "./store.ts";

const MAX_OBSTACLES_NAMED = 8;
const BY_REFEREES: readonly Receipt["kind"][] = ["grant", "sale", "take", "import"];

function obstaclesToReturn(store: RegistryStore, receipt: Receipt): Phrase[] {
  const inPlay = (id: number | null): Phrase | null => (id === null ? null : whilePlaying(store, id));
  const stuck = store.ledger.unreturnable(receipt, MAX_OBSTACLES_NAMED).map(({ copyId, toId }) => {
    const copy = store.copies.get(copyId);
    const card = copyName(copy);
    if (copy.ownerId !== toId) return phrase("registry.obstacle.gone", { card });
    if (copy.heldAt === null) return phrase("registry.obstacle.reissued", { card });
    return heldBy(store, card, copy.heldAt);
  });
  return [...stuck, ...store.ledger.handovers(receipt).flatMap(({ toId }) => inPlay(toId) ?? [])];
}

function obstaclesTo(store: RegistryStore, receipts: readonly Receipt[]): Phrase[] {
  const gained = new Map<number, number>();
  for (const { toId, gold } of receipts.flatMap((receipt) => store.ledger.entries(receipt)))
    if (toId !== null) gained.set(toId, (gained.get(toId) ?? 0) + gold);
  const spent = [...gained].flatMap(([id, gold]) =>
    availabilityOf(store, id, { gold, cards: [] }).lacks.map((lack) =>
      phrase("registry.obstacle.spent", { name: fullName(store.characters.get(id)), lack }),
    ),
  );
  return [...spent, ...receipts.flatMap((receipt) => obstaclesToReturn(store, receipt))];
}

/** Everything goes back by new entries, or nothing does. */
function undo(store: RegistryStore, receipts: readonly Receipt[]): void {
  const distinct = new Map(obstaclesTo(store, receipts).map((obstacle) => [JSON.stringify(obstacle), obstacle]));
  const obstacles = [...distinct.values()].slice(0, MAX_OBSTACLES_NAMED);
  if (obstacles.length > 0) throw new Refusal("registry.refuse.irreversible", { obstacles });
  for (const receipt of receipts) {
    const { guildId, tableId, id: reverses } = receipt;
    const reversal = store.ledger.open({ guildId, kind: "reversal", tableId, reverses });
    for (const { gold, fromId, toId } of store.ledger.entries(receipt)) moveGold(store, reversal, gold, toId, fromId);
    returnCopies(store, receipt, reversal);
    // Nobody was told of an import, and the ids in a file need not even be members.
    if (receipt.kind !== "import") sendReceipt(store, reversal);
  }
}

/** Returns what was paid at a table, and frees what it still holds. False if no payment stood. */
export function unsettle(store: RegistryStore, table: Table): boolean {
  const paid = store.ledger.ofTable(table.id).filter(({ kind }) => kind === "stake");
  const standing = paid.filter((receipt) => !store.ledger.isReversed(receipt));
  undo(store, standing);
  freeStakes(store, table);
  return standing.length > 0;
}

/** Undoes a referee's grant, sale, taking or import. */
export function reverseReceipt(store: RegistryStore, referee: Asker, number: number, reason: string): void {
  store.transaction(() => {
    if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
    const receipt = store.ledger.byNumber(referee.guildId, number);
    if (!receipt || !BY_REFEREES.includes(receipt.kind)) throw new Refusal("registry.refuse.noSuchGrant", { number });
    for (const party of partiesTo(store, receipt)) checkMayManage(store, referee, party);
    if (store.ledger.isReversed(receipt)) throw new Refusal("registry.refuse.alreadyReversed");
    logRefereeAction(store, referee, "reverse", `[${number}]`, readReason(reason));
    undo(store, [receipt]);
  });
}

/** The stakes go back, and the result stands. */
export function reverseSettlement(store: RegistryStore, order: Order): Table {
  return intervene(store, order, "reverse", (table, logged) => {
    if (table.status !== "finished" || !unsettle(store, table)) throw new Refusal("registry.refuse.nothingSettled");
    postAfter(store, table, { text: [logged()] });
    return table;
  });
}
