import { unixSeconds } from "../../lib/text/amounts.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import type { SeatNotes, Waiting } from "../../tables/hooks.ts";
import { isUnderInquiry } from "../../tables/inquiry.ts";
import { findSeat } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName } from "./characters.ts";
import { debtOf, stakeButton } from "./debts.ts";
import { payNowButton } from "./held-stakes.ts";
import { changesFor, partiesTo } from "./receipts.ts";
import type { Character, Debt } from "./schema.ts";
import { viewButton } from "./trades.ts";
import { refundLines, refundsAt } from "./voiding.ts";
import { standingAt } from "./winnings.ts";

/** For one player alone: what a table's stakes have done to their gold and cards, or what a void has returned. */
export function settlementOf(store: TableStore, table: Table, userId: string): { lines: Phrase[]; isRefund: boolean } {
  const isOwn = (character: Character): boolean => character.userId === userId;
  const refunds = refundsAt(store, table).filter(({ loser, winner }) => isOwn(loser) || isOwn(winner));
  if (refunds.length > 0) return { lines: refunds.flatMap(refundLines), isRefund: true };
  const changes = standingAt(store, table)
    .toReversed()
    .flatMap((receipt) =>
      partiesTo(store, receipt)
        .filter(isOwn)
        .flatMap(({ id }) => changesFor(store, receipt, id)),
    );
  const line = phrase(changes.length > 0 ? "registry.stake.yours" : "registry.stake.unchanged", { changes });
  return { lines: [line], isRefund: false };
}

/** Undefined while its clock runs. */
export function whyDebtWaits(table: Table, { awaitsReferee }: Debt): Phrase | undefined {
  if (awaitsReferee) return phrase("registry.stake.chooseRestored");
  return isUnderInquiry(table) ? phrase("table.inquiry.debtWaits") : undefined;
}

/** How an ended table's stakes stand, for its DM. */
export function stakeNotes(
  store: TableStore,
  table: Table,
  { seat, userId, characterId }: SeatRow,
): SeatNotes | undefined {
  if (!table.policy.hasStakes || table.status === "running" || userId === null) return undefined;
  const held = store.heldStakes.at(table.id);
  if (held && isUnderInquiry(table)) return { lines: [phrase("table.inquiry.stakesHeld")], buttons: [] };
  if (held) {
    const { deadline, awaited } = held;
    const line = deadline
      ? phrase("registry.stake.heldUntil", { at: unixSeconds(deadline) })
      : phrase("registry.stake.awaitsReferee", { number: table.number });
    return { lines: [line], buttons: awaited.includes(seat) ? [payNowButton(table)] : [] };
  }
  const { lines } = settlementOf(store, table, userId);
  const debt = debtOf(store, table.id, characterId);
  if (!debt) return { lines, buttons: [] };
  const due = whyDebtWaits(table, debt) ?? phrase("registry.stake.due", { at: unixSeconds(debt.deadline) });
  return { lines: [...lines, due], buttons: [stakeButton(table)] };
}

/** The stakes that a person has to settle, and the offers that they have to answer. */
export function stakesAndOffersFor(store: TableStore, userId: string): Waiting[] {
  const atTable = (table: Table, key: "stake" | "held", deadline: number, button?: OwedButton): Waiting => {
    const { id: tableId, guildId, number, channelId } = table;
    const text = phrase(`registry.inbox.${key}`, { number, channelId, at: unixSeconds(deadline) });
    return { guildId, tableId, deadline, text, button };
  };
  const characters = store.characters.everywhere(userId);
  const debts = characters
    .flatMap(({ id }) => store.debts.owedBy(id))
    .filter((debt) => !whyDebtWaits(store.tables.get(debt.tableId), debt));
  const held = store.heldStakes.due(Number.MAX_SAFE_INTEGER).flatMap((id) => {
    const [table, stake] = [store.tables.get(id), store.heldStakes.at(id)];
    const isTheirs = stake?.awaited.includes(findSeat(store, table, userId)?.seat ?? -1);
    return stake?.deadline && isTheirs && !isUnderInquiry(table) ? atTable(table, "held", stake.deadline) : [];
  });
  const offers = store.trades.open().flatMap((trade) => {
    const partner = characters.find(({ id }) => id === trade.partnerId);
    const { deadline } = trade;
    if (!partner || trade.status !== "offered" || deadline === null) return [];
    const name = fullName(store.characters.get(trade.proposerId));
    const text = phrase("registry.inbox.offer", { name, at: unixSeconds(deadline) });
    return { guildId: partner.guildId, deadline, text, button: viewButton(trade)[0] };
  });
  const owed = debts.map(({ tableId, deadline }) => {
    const table = store.tables.get(tableId);
    return atTable(table, "stake", deadline, stakeButton(table));
  });
  return [...owed, ...held, ...offers];
}
