import { isErased } from "../../store/people-queries.ts";
import type { Order } from "../../tables/desk.ts";
import { intervene } from "../../tables/desk.ts";
import type { Asker } from "../../tables/disclosure.ts";
import type { Undoing } from "../../tables/hooks.ts";
import { postAfter } from "../../tables/notices.ts";
import { readReason } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { type Phrase, phrase, Refusal, sentences } from "../../text/phrase.ts";
import { translators } from "../../text/translate.ts";
import { availabilityOf, heldBy, heldGold } from "./availability.ts";
import { fullName } from "./characters.ts";
import { copyName } from "./goods.ts";
import { moveGold, returnAllToAcademy, returnCopies, returnGold } from "./movements.ts";
import { whilePlaying } from "./official.ts";
import { partiesTo, receiptFor, sendReceipt } from "./receipts.ts";
import { checkMayManageEach, logRefereeAction } from "./referee-rights.ts";
import type { Character, Receipt, Transfer } from "./schema.ts";
import { freeStakes } from "./stakes.ts";
import type { RegistryStore } from "./store.ts";

const MAX_OBSTACLES_NAMED = 8;
const MAX_PARTIES_NAMED = 50;
const BY_REFEREES: readonly Receipt["kind"][] = ["grant", "sale", "take", "import", "move"];

function obstaclesToReturn(store: RegistryStore, receipt: Receipt): Phrase[] {
  const inPlay = (id: number | null): Phrase | null => (id === null ? null : whilePlaying(store, id));
  const stuck = store.ledger.unreturnable(receipt, MAX_OBSTACLES_NAMED).map(({ copyId, toId }) => {
    const copy = store.copies.get(copyId);
    const card = copyName(copy);
    if (copy.ownerId !== toId) return phrase("registry.obstacle.gone", { card });
    return heldBy(store, copy) ?? phrase("registry.obstacle.reissued", { card });
  });
  return [...stuck, ...store.ledger.sides(receipt).flatMap(({ toId }) => inPlay(toId) ?? [])];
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

const openReversal = (store: RegistryStore, { guildId, tableId, id }: Receipt): Receipt =>
  store.ledger.open({ guildId, kind: "reversal", tableId, reverses: id });

/** What would go back to someone who has been erased goes on to the academy. */
function passOverErased(store: RegistryStore, parties: readonly Character[]): void {
  for (const party of parties) if (isErased(party.userId)) returnAllToAcademy(store, party);
}

/** Everything goes back by new entries, or nothing does. */
function undo(store: RegistryStore, receipts: readonly Receipt[]): Phrase[] {
  const distinct = new Map(obstaclesTo(store, receipts).map((obstacle) => [JSON.stringify(obstacle), obstacle]));
  const obstacles = [...distinct.values()].slice(0, MAX_OBSTACLES_NAMED);
  if (obstacles.length > 0) throw new Refusal("registry.refuse.irreversible", { obstacles });
  return receipts.flatMap((receipt) => {
    const reversal = openReversal(store, receipt);
    returnGold(store, receipt, reversal);
    returnCopies(store, receipt, reversal);
    const parties = partiesTo(store, reversal);
    passOverErased(store, parties);
    // Nobody was told of an import, and the ids in a file need not even be members.
    if (receipt.kind !== "import") sendReceipt(store, reversal);
    const more = parties.length - MAX_PARTIES_NAMED;
    const named = parties.slice(0, MAX_PARTIES_NAMED).map((party) => receiptFor(store, reversal, party));
    return more > 0 ? [...named, phrase("registry.referee.moreParties", { more })] : named;
  });
}

function standingAt(store: RegistryStore, table: Table): Receipt[] {
  return store.ledger
    .ofTable(table.id)
    .filter((receipt) => receipt.kind === "stake" && !store.ledger.isReversed(receipt));
}

/** Gives back as much of one payment as its winner still has free, and says what is left over. */
function returnPartOf(store: RegistryStore, receipt: Receipt): Phrase[] {
  const reversal = openReversal(store, receipt);
  const owed = (what: Phrase | string, { fromId, toId }: Pick<Transfer, "fromId" | "toId">, why: Phrase[]): Phrase => {
    const [loser, winner] = [fromId, toId].map((id) => fullName(store.characters.get(id ?? 0)));
    return phrase("registry.referee.unreturned", { what, loser, winner, why });
  };
  const left: Phrase[] = [];
  for (const entry of store.ledger.entries(receipt)) {
    const winner = store.characters.get(entry.toId ?? 0);
    const returned = Math.min(entry.gold, winner.gold - heldGold(store, winner));
    moveGold(store, reversal, returned, entry.toId, entry.fromId);
    const gold = entry.gold - returned;
    if (gold > 0)
      left.push(
        owed(phrase("registry.gold", { gold }), entry, [
          phrase(isErased(winner.userId) ? "registry.obstacle.erased" : "registry.obstacle.notFree"),
        ]),
      );
  }
  const obstacles = obstaclesToReturn(store, receipt);
  if (obstacles.length === 0) returnCopies(store, receipt, reversal);
  else
    for (const handover of store.ledger.sides(receipt))
      for (const { copy } of store.ledger.transfersOf(receipt, handover.toId ?? 0, MAX_OBSTACLES_NAMED).first)
        left.push(owed(copyName(copy), handover, obstacles));
  passOverErased(store, partiesTo(store, reversal));
  sendReceipt(store, reversal);
  return left;
}

/** For a void, which nothing may block: frees what the table holds, and returns what was paid as far as it can be. */
export function returnWhatCanBe(store: RegistryStore, table: Table): Undoing {
  const standing = standingAt(store, table);
  freeStakes(store, table);
  const forReferee = standing.toReversed().flatMap((receipt) => returnPartOf(store, receipt));
  const t = translators[store.people.guild(table.guildId).language];
  // Without the table's id, so that the log hides it from a referee who plays for stakes.
  if (forReferee.length > 0)
    logRefereeAction(store, { guildId: table.guildId, userId: "" }, "void", sentences(t, forReferee), "");
  // Whether a card was paid is secret, so the table hears the same however it went.
  return { forTable: standing.length > 0 ? [phrase("registry.stake.returned")] : [], forReferee };
}

/** Undoes a referee's grant, sale, taking, move or import. Gives what went back. */
export function reverseReceipt(store: RegistryStore, referee: Asker, number: number, reason: string): Phrase[] {
  return store.transaction(() => {
    if (!referee.isReferee) throw new Refusal("table.refuse.notReferee");
    const receipt = store.ledger.byNumber(referee.guildId, number);
    if (!receipt || !BY_REFEREES.includes(receipt.kind)) throw new Refusal("registry.refuse.noSuchGrant", { number });
    checkMayManageEach(store, referee, partiesTo(store, receipt));
    if (store.ledger.isReversed(receipt)) throw new Refusal("registry.refuse.alreadyReversed");
    logRefereeAction(store, referee, "reverse", `[${number}]`, readReason(reason));
    return undo(store, [receipt]);
  });
}

/** The stakes go back, and the result stands. */
export function reverseSettlement(store: RegistryStore, order: Order): { table: Table; undone: Phrase[] } {
  return intervene(store, order, "reverse", (table, logged) => {
    const standing = standingAt(store, table);
    if (table.status !== "finished" || standing.length === 0) throw new Refusal("registry.refuse.nothingSettled");
    const undone = undo(store, standing);
    freeStakes(store, table);
    postAfter(store, table, { text: [logged()] });
    return { table, undone };
  });
}
