import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkReferees, intervene, type Order } from "../../tables/desk.ts";
import type { Asker } from "../../tables/hooks.ts";
import { closeInquiry } from "../../tables/inquiry.ts";
import { postAfter } from "../../tables/notices.ts";
import { readReason } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { availabilityOf, heldBy, stakesOf } from "./availability.ts";
import { fullName } from "./characters.ts";
import { copyName } from "./goods.ts";
import { lookingAt } from "./looks.ts";
import { passOverErased, returnCopies, returnGold } from "./movements.ts";
import { whilePlaying } from "./official.ts";
import { heirOf } from "./queries/merges.ts";
import { partiesTo, receiptFor, sendReceipt } from "./receipts.ts";
import { checkIsReferee, checkMayManageEach, logRefereeAction } from "./referee-rights.ts";
import type { Character, Receipt } from "./schema.ts";
import { freeStakes } from "./stakes.ts";
import { standingAt } from "./winnings.ts";

const MAX_OBSTACLES_NAMED = 8;
const MAX_PARTIES_NAMED = 50;
const BY_REFEREES: readonly Receipt["kind"][] = ["grant", "sale", "take", "import", "move"];
const OF_CONTESTS: readonly Receipt["kind"][] = ["fee", "refund", "prize"];

/** The characters who now stand for a receipt's parties. */
function heirsTo(store: TableStore, receipt: Receipt): Character[] {
  const heirs = store.merges.heirsSince(receipt);
  return partiesTo(store, receipt).map((party) =>
    heirs.has(party.id) ? store.characters.get(heirOf(heirs, party.id)) : party,
  );
}

/** A card that has been held since then is in none of their decks, so taking it gives no deck away. */
function playsOnlySince(store: TableStore, characterId: number, since: number): boolean {
  const dealtAt = ({ id, openedAt }: Table): number => store.log.moves(id)[0]?.at ?? openedAt;
  const games = stakesOf(store, store.characters.get(characterId));
  return store.entries.ofCharacter(characterId).length === 0 && games.every(({ table }) => dealtAt(table) > since);
}

/** Why a receipt's copies cannot go back. If an inquiry has held them, a game begun meanwhile is no obstacle. */
export function obstaclesToReturn(store: TableStore, receipt: Receipt, heldSince: number | null): Phrase[] {
  const heirs = store.merges.heirsSince(receipt);
  const inPlay = (id: number | null): Phrase | null => {
    if (id === null || (heldSince !== null && playsOnlySince(store, heirOf(heirs, id), heldSince))) return null;
    return whilePlaying(store, heirOf(heirs, id));
  };
  const stuck = store.ledger.unreturnable(receipt, heirs, MAX_OBSTACLES_NAMED).map(({ copyId, toId }) => {
    const copy = store.copies.get(copyId);
    const card = copyName(copy);
    if (copy.ownerId !== (toId && heirOf(heirs, toId))) return phrase("registry.obstacle.gone", { card });
    return heldBy(store, copy) ?? phrase("registry.obstacle.reissued", { card });
  });
  return [...stuck, ...store.ledger.sides(receipt).flatMap(({ toId }) => inPlay(toId) ?? [])];
}

function obstaclesTo(store: TableStore, receipts: readonly Receipt[], heldSince: number | null): Phrase[] {
  const gained = new Map<number, number>();
  for (const receipt of receipts) {
    const heirs = store.merges.heirsSince(receipt);
    for (const { fromId, toId, gold } of store.ledger.entries(receipt)) {
      const [giver, taker] = [fromId, toId].map((id) => id && heirOf(heirs, id));
      if (taker && taker !== giver) gained.set(taker, (gained.get(taker) ?? 0) + gold);
    }
  }
  const spent = [...gained].flatMap(([id, gold]) =>
    availabilityOf(store, id, { gold, cards: [] }).lacks.map((lack) =>
      phrase("registry.obstacle.spent", { name: fullName(store.characters.get(id)), lack }),
    ),
  );
  return [...spent, ...receipts.flatMap((receipt) => obstaclesToReturn(store, receipt, heldSince))];
}

export const openReversal = (store: TableStore, { guildId, tableId, id }: Receipt): Receipt =>
  store.ledger.open({ guildId, kind: "reversal", tableId, reverses: id });

/** Everything goes back by new entries, or nothing does. */
function undo(store: TableStore, receipts: readonly Receipt[], heldSince: number | null = null): Phrase[] {
  const distinct = new Map(
    obstaclesTo(store, receipts, heldSince).map((obstacle) => [JSON.stringify(obstacle), obstacle]),
  );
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

/** Undoes a referee's grant, sale, taking, move or import. Gives what went back. */
export function reverseReceipt(store: TableStore, referee: Asker, number: number, reason: string): Phrase[] {
  checkIsReferee(referee);
  const receipt = store.ledger.byNumber(referee.guildId, number);
  if (receipt && OF_CONTESTS.includes(receipt.kind)) throw new Refusal("registry.refuse.ofContest", { number });
  if (!receipt || !BY_REFEREES.includes(receipt.kind)) throw new Refusal("registry.refuse.noSuchGrant", { number });
  const parties = heirsTo(store, receipt);
  checkMayManageEach(store, referee, parties);
  if (store.ledger.isReversed(receipt)) throw new Refusal("registry.refuse.alreadyReversed");
  return lookingAt(store, referee, parties, () => {
    const facts = [phrase("registry.logged.reverse", { receipt: number })];
    logRefereeAction(store, referee, "reverse", facts, readReason(reason));
    return undo(store, [receipt]);
  });
}

/** The stakes go back, and the result stands. */
export function reverseSettlement(store: TableStore, order: Order): { table: Table; undone: Phrase[] } {
  const table = store.tables.get(order.tableId);
  checkReferees(store, table, order.referee);
  const standing = standingAt(store, table);
  if (table.status !== "finished" || standing.length === 0) throw new Refusal("registry.refuse.nothingSettled");
  const parties = new Map(standing.flatMap((receipt) => heirsTo(store, receipt)).map((party) => [party.id, party]));
  return lookingAt(store, order.referee, [...parties.values()], () =>
    intervene(store, order, "reverse", (_, logged) => {
      postAfter(store, table, { text: [logged()] });
      // What an inquiry holds must be free before it can go back.
      freeStakes(store, table);
      return { table: closeInquiry(store, table.id), undone: undo(store, standing, table.inquirySince) };
    }),
  );
}
