import { at } from "../../lib/lists.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { isErased } from "../../store/people-queries.ts";
import type { Undoing } from "../../tables/hooks.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { freeGold } from "./availability.ts";
import { fullName } from "./characters.ts";
import { stakeButton } from "./debts.ts";
import { copyName } from "./goods.ts";
import { moveGold, passOverErased, returnCopies } from "./movements.ts";
import { heirOf } from "./queries/merges.ts";
import { partiesTo, tellOwner } from "./receipts.ts";
import { logDebt } from "./referee-rights.ts";
import { obstaclesToReturn, openReversal } from "./reversal.ts";
import type { Character, Receipt } from "./schema.ts";
import { inProportion } from "./shortfall.ts";
import { freeStakes } from "./stakes.ts";
import { MOST_CARDS_A_PAYMENT, standingAt } from "./winnings.ts";

// Nothing may block a void. What the winner no longer has free is a logged debt, for the referees to settle.

/** What one loser paid at a table, and how much of it has gone back. */
export interface Refund {
  loser: Character;
  winner: Character;
  gold: { paid: number; back: number };
  card?: { name: string; isBack: boolean };
}

/** From the ledger, for the payments that have been reversed. */
export function refundsAt(store: TableStore, table: Table): Refund[] {
  const receipts = store.ledger.ofTable(table.id).toReversed();
  const goldOf = (receipt: Receipt): number => store.ledger.entries(receipt).reduce((sum, { gold }) => sum + gold, 0);
  const byLoser = new Map<string, Refund>();
  for (const payment of receipts) {
    const reversal = receipts.find(({ reverses }) => reverses === payment.id);
    const [{ fromId, toId } = {}] = [...store.ledger.entries(payment), ...store.ledger.sides(payment)];
    if (!reversal || !fromId || !toId) continue;
    const heirs = store.merges.heirsSince(payment);
    const [loser, winner] = [store.characters.get(heirOf(heirs, fromId)), store.characters.get(heirOf(heirs, toId))];
    const refund = byLoser.get(loser.userId) ?? { loser, winner, gold: { paid: 0, back: 0 } };
    const [moved] = store.ledger.transfersOf(payment, toId, MOST_CARDS_A_PAYMENT).first;
    if (moved) refund.card = { name: copyName(moved.copy), isBack: store.ledger.sides(reversal).length > 0 };
    else refund.gold = { paid: goldOf(payment), back: goldOf(reversal) };
    byLoser.set(loser.userId, refund);
  }
  return [...byLoser.values()];
}

const namesIn = ({ loser, winner }: Refund): { loser: string; winner: string } => ({
  loser: fullName(loser),
  winner: fullName(winner),
});

/** The stake in gold was public, so this is too. */
function goldLines(refund: Refund): Phrase[] {
  const { paid, back } = refund.gold;
  const values = { ...namesIn(refund), back, owed: paid - back };
  return paid === 0 ? [] : [phrase(`registry.refund.${back < paid ? "goldShort" : "gold"}`, values)];
}

/** For its loser, its winner and referees alone. */
export function refundLines(refund: Refund): Phrase[] {
  const { card } = refund;
  const values = { ...namesIn(refund), card: card?.name };
  return [
    ...goldLines(refund),
    ...(card ? [phrase(`registry.refund.${card.isBack ? "card" : "cardShort"}`, values)] : []),
  ];
}

/** Opens each payment's reversal, and shares out what each winner has free among those who paid them. */
function returnPayments(store: TableStore, payments: readonly Receipt[], heldSince: number | null): Phrase[] {
  const returns = payments.map((payment) => ({ payment, reversal: openReversal(store, payment) }));
  const claims = returns.flatMap(({ payment, reversal }) => {
    const heirs = store.merges.heirsSince(payment);
    return store.ledger.entries(payment).map(({ gold, fromId, toId }) => ({
      reversal,
      gold,
      loserId: heirOf(heirs, fromId ?? 0),
      winnerId: heirOf(heirs, toId ?? 0),
    }));
  });
  const causes: Phrase[] = [];
  for (const winnerId of new Set(claims.map((claim) => claim.winnerId))) {
    const winner = store.characters.get(winnerId);
    const theirs = claims.filter((claim) => claim.winnerId === winnerId);
    const shares = inProportion(
      freeGold(store, winner),
      theirs.map(({ gold }) => gold),
    );
    for (const [index, { reversal, loserId }] of theirs.entries())
      moveGold(store, reversal, at(shares, index), winnerId, loserId);
    if (theirs.some(({ gold }, index) => at(shares, index) < gold)) {
      const lack = phrase(isErased(winner.userId) ? "registry.obstacle.erased" : "registry.obstacle.notFree");
      causes.push(phrase("registry.obstacle.spent", { name: fullName(winner), lack }));
    }
  }
  for (const { payment, reversal } of returns) {
    const obstacles = obstaclesToReturn(store, payment, heldSince);
    if (obstacles.length === 0) returnCopies(store, payment, reversal);
    causes.push(...obstacles);
    passOverErased(store, partiesTo(store, reversal));
  }
  return causes;
}

/** Frees what the table holds, returns what was paid as far as it can be, and says what is still owed. */
export function returnWhatCanBe(store: TableStore, table: Table, heldSince: number | null): Undoing {
  const payments = standingAt(store, table).toReversed();
  freeStakes(store, table);
  if (payments.length === 0) return { forTable: [], forReferee: [] };
  const causes = returnPayments(store, payments, heldSince);
  const refunds = refundsAt(store, table);
  const isShort = ({ gold, card }: Refund): boolean => gold.back < gold.paid || card?.isBack === false;
  const voided = phrase("registry.refund.voided", { number: table.number, channelId: table.channelId });
  const parties = refunds.flatMap(({ loser, winner }) => [loser, winner]);
  for (const party of new Map(parties.map((each) => [each.id, each])).values()) {
    const theirs = refunds.filter(({ loser, winner }) => [loser.id, winner.id].includes(party.id));
    tellOwner(store, party, { text: [voided, ...theirs.flatMap(refundLines)], isUrgent: theirs.some(isShort) }, table);
  }
  const why = causes.length > 0 ? [phrase("registry.refund.why", { causes })] : [];
  if (causes.length > 0)
    logDebt(store, table.guildId, "void", [...refunds.filter(isShort).flatMap(refundLines), ...why]);
  return {
    // Whether a card was paid is secret, so the table hears the same of that however it went.
    forTable: [...refunds.flatMap(goldLines), phrase("registry.refund.cardsInPrivate")],
    forReferee: [
      ...refunds.flatMap(refundLines),
      ...why,
      ...(causes.length > 0 ? [phrase("registry.referee.leftToSettle")] : []),
    ],
    buttons: [stakeButton(table)],
  };
}
