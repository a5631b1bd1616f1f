import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { OwedButton } from "../../store/schema/outbox.ts";
import { intervene, type Order } from "../../tables/desk.ts";
import type { Timer } from "../../tables/hooks.ts";
import { callReferees } from "../../tables/hooks.ts";
import { closeInquiry, isUnderInquiry } from "../../tables/inquiry.ts";
import { mentionsOf, oweWholeDms, postAfter, tellPlayer } from "../../tables/notices.ts";
import { DAY } from "../../tables/pace.ts";
import { seatOf } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { registryControls } from "./controls.ts";
import { debtsAwaitReferee, restartDebts, resumeDebts } from "./debts.ts";
import { paymentsAt, settleStakes } from "./stakes.ts";
import { releaseWonCopies } from "./winnings.ts";

// A game that was lost on time may have been lost to a holiday or a broken phone, so a referee gets time to look.

export const HELD_MS = 3 * DAY;

export const payNowButton = ({ id }: Table): OwedButton => ({
  id: registryControls.payNow.id(id),
  label: phrase("registry.stake.payNow"),
});

/** Tells the losers whose time ran out, and the referees. */
function announceHold(store: TableStore, table: Table, awaited: readonly number[], deadline: number): void {
  const { channelId, number } = table;
  const late = store.tables.seats(table.id).filter(({ seat }) => awaited.includes(seat));
  const ping = late.flatMap(({ userId }) => userId ?? []);
  const post = {
    text: [phrase("registry.stake.held", { who: mentionsOf(ping), number, channelId, at: unixSeconds(deadline) })],
    buttons: [payNowButton(table)],
  };
  postAfter(store, table, { ...post, ping });
  for (const userId of ping) tellPlayer(store, table, userId, { ...post, isUrgent: true });
  callReferees(store, table.guildId);
}

/** Inside the last move's transaction. A game that ends under inquiry pays nothing until that is closed. */
export function settleOrHold(store: TableStore, table: Table): void {
  if (!table.policy.hasStakes) return;
  const losers = paymentsAt(store, table).map(({ loser }) => loser);
  const awaited = losers.filter((seat) => store.log.missedATurn(table.id, seat));
  if (awaited.length === 0 && !isUnderInquiry(table)) {
    settleStakes(store, table);
    return;
  }
  const deadline = (table.inquirySince ?? store.now()) + HELD_MS;
  store.heldStakes.add({ tableId: table.id, deadline, awaited });
  if (!isUnderInquiry(table)) announceHold(store, table, awaited, deadline);
}

/** After an inquiry: what was held for it alone is paid, and every clock goes on with what it had left. */
export function resumeStakes(store: TableStore, table: Table, stoodSince: number): void {
  releaseWonCopies(store, table);
  resumeDebts(store, table, stoodSince);
  const held = store.heldStakes.at(table.id);
  if (!held?.deadline) return;
  if (held.awaited.length === 0) {
    settleStakes(store, table);
    return;
  }
  const deadline = store.now() + held.deadline - stoodSince;
  store.heldStakes.update(table.id, { deadline });
  announceHold(store, table, held.awaited, deadline);
}

export function holdForReferee(store: TableStore, table: Table): void {
  if (!table.policy.hasStakes) return;
  store.heldStakes.add({ tableId: table.id, deadline: null, awaited: [] });
  postAfter(store, table, { text: [phrase("registry.stake.awaitsReferee", { number: table.number })] });
}

/** In a restored backup: a game may have been voided since, so the clock pays no stake and takes no card. */
export function leaveStakesToReferees(store: TableStore): void {
  const held = store.heldStakes.due(Number.MAX_SAFE_INTEGER);
  // Pay now would make every loser pay, so from now on it needs the word of each.
  for (const id of held)
    store.heldStakes.update(id, {
      deadline: null,
      awaited: paymentsAt(store, store.tables.get(id)).map(({ loser }) => loser),
    });
  for (const id of [...held, ...store.debts.leaveAllToReferees()]) {
    const table = store.tables.get(id);
    oweWholeDms(store, table);
    postAfter(store, table, { text: [phrase("registry.stake.restored", { number: table.number })] });
    callReferees(store, table.guildId);
  }
}

/** Its result is under inquiry, its stakes are held, or the cards owed at it wait for a referee. */
export const awaitsConfirming = (store: TableStore, table: Table): boolean =>
  (table.status === "finished" && isUnderInquiry(table)) ||
  store.heldStakes.at(table.id) !== undefined ||
  debtsAwaitReferee(store, table);

/** It is paid once each loser whose time ran out has said so. True if that is now. */
export function payHeldStake(store: TableStore, table: Table, userId: string): boolean {
  return store.transaction(() => {
    const { seat } = seatOf(store, table, userId);
    const held = store.heldStakes.at(table.id);
    if (!held) throw new Refusal("registry.refuse.nothingHeld", { number: table.number });
    if (isUnderInquiry(table)) throw new Refusal("table.inquiry.stakesHeld");
    if (!held.awaited.includes(seat)) throw new Refusal("registry.refuse.notYoursToPay");
    const awaited = held.awaited.filter((other) => other !== seat);
    if (awaited.length > 0) store.heldStakes.update(table.id, { awaited });
    else settleStakes(store, table);
    oweWholeDms(store, table);
    return awaited.length === 0;
  });
}

export function confirmHeldStake(store: TableStore, order: Order): Table {
  return intervene(store, order, "confirm", (asked, logged) => {
    if (!awaitsConfirming(store, asked)) throw new Refusal("registry.refuse.nothingHeld", { number: asked.number });
    postAfter(store, asked, { text: [logged()] });
    const wasHeld = store.heldStakes.at(asked.id) !== undefined;
    // Otherwise the end of an inquiry would start its clock again.
    store.heldStakes.remove(asked.id);
    const table = closeInquiry(store, asked.id);
    if (debtsAwaitReferee(store, table)) restartDebts(store, table);
    else if (wasHeld) settleStakes(store, table);
    return table;
  });
}

export function heldStakeTimer(store: TableStore): Timer {
  return {
    due: (by) => store.heldStakes.due(by).filter((id) => !isUnderInquiry(store.tables.get(id))),
    attend: (id) => settleStakes(store, store.tables.get(id)),
    timing(id) {
      const held = store.heldStakes.at(id);
      return held?.deadline ? { deadline: held.deadline, allowance: HELD_MS } : undefined;
    },
    restart(id) {
      store.heldStakes.update(id, { deadline: store.now() + HELD_MS });
      oweWholeDms(store, store.tables.get(id));
    },
    postponeAll: (ms) => store.heldStakes.postponeAll(ms),
  };
}
