import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import type { OwedButton, Post } from "../../store/schema/outbox.ts";
import type { Timer } from "../../tables/hooks.ts";
import { isUnderInquiry, LEAST_AFTER_INQUIRY } from "../../tables/inquiry.ts";
import { mentionsOf, oweWholeDms, postAfter } from "../../tables/notices.ts";
import { ALLOWANCE, timeLeftAt } from "../../tables/pace.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import { registryControls } from "./controls.ts";
import { cheapestFirst } from "./goods.ts";
import { moveCopies } from "./movements.ts";
import type { PlacedCopy } from "./queries/copies.ts";
import type { DebtClock } from "./queries/debts.ts";
import { sendReceipt, tellOwner } from "./receipts.ts";
import type { Debt } from "./schema.ts";

// A loser who brought no special card has a debt too, with nothing to choose from. So the prompt and the reminder
// in the channel look the same whatever was in the deck.

/** By default as long as a turn, with a reminder when a third is left. */
export function debtClock({ pace }: Table, now: number, time = ALLOWANCE[pace].turn): DebtClock {
  return { deadline: now + time, wakeAt: now + Math.round((time * 2) / 3), awayUntil: null };
}

/** At a slow table the clock stands for as long as a debtor is away, so no time is gained or lost. */
export function followDebtors(store: TableStore, table: Table): void {
  const debts = store.debts.atTable(table.id);
  const [clock] = debts;
  if (!clock || table.pace !== "slow" || isUnderInquiry(table)) return;
  const now = store.now();
  const backAt = debts.map(({ loserId }) => store.absences.until(store.characters.get(loserId).userId, now) ?? now);
  const awayUntil = Math.max(...backAt);
  const shift = awayUntil - Math.max(clock.awayUntil ?? now, now);
  if (shift === 0) return;
  store.debts.setClock(table.id, { deadline: clock.deadline + shift, wakeAt: clock.wakeAt + shift, awayUntil });
  oweWholeDms(store, table);
}

export function followAllDebtors(store: TableStore): void {
  for (const id of store.debts.dueTables(Number.MAX_SAFE_INTEGER)) followDebtors(store, store.tables.get(id));
}

export function choicesFor(store: TableStore, { tableId, loserId }: Debt): PlacedCopy[] {
  const held = store.copies.heldAt(tableId);
  return held
    .filter(({ ownerId }) => ownerId === loserId)
    .sort(cheapestFirst(catalogueAt(store, store.tables.get(tableId))));
}

export function debtOf(store: TableStore, tableId: number, characterId: number | null): Debt | undefined {
  return store.debts.atTable(tableId).find(({ loserId }) => loserId === characterId);
}

/** Closes a debt with the copy named, or else with the cheapest, if there is any. */
export function payDebt(store: TableStore, debt: Debt, copyId?: number): void {
  store.transaction(() => {
    const choices = choicesFor(store, debt);
    const chosen = choices.find(({ id }) => id === (copyId ?? id));
    if (!chosen && copyId !== undefined) throw new Refusal("table.refuse.unknownControl");
    store.debts.remove(debt);
    oweWholeDms(store, store.tables.get(debt.tableId));
    store.copies.release(choices);
    if (!chosen) return;
    const receipt = store.ledger.open({ guildId: chosen.guildId, kind: "stake", tableId: debt.tableId });
    moveCopies(store, receipt, [chosen], debt.winnerId);
    sendReceipt(store, receipt);
    for (const hooks of store.hooks) hooks.onCopiesReleased?.(store.tables.get(debt.tableId));
  });
}

export const stakeButton = ({ id, number }: Table): OwedButton => ({
  id: registryControls.stake.id(id),
  label: phrase("registry.stake.button", { number }),
});

/** Calls on those who have yet to settle up. */
export function promptOf(
  store: TableStore,
  table: Table,
  key: "prompt" | "reminder",
): Required<Pick<Post, "text" | "ping" | "buttons">> {
  const debts = store.debts.atTable(table.id);
  const ping = debts.map(({ loserId }) => store.characters.get(loserId).userId);
  const who = mentionsOf(ping);
  const text = debts
    .slice(0, 1)
    .map(({ deadline }) => phrase(`registry.stake.${key}`, { who, at: unixSeconds(deadline) }));
  return { text, ping, buttons: [stakeButton(table)] };
}

/** In case the channel is gone. */
export function remindByDm(store: TableStore, table: Table): void {
  for (const { loserId, deadline } of store.debts.atTable(table.id)) {
    const values = { number: table.number, channelId: table.channelId, at: unixSeconds(deadline) };
    const post = { text: [phrase("registry.stake.byDm", values)], buttons: [stakeButton(table)], isUrgent: true };
    tellOwner(store, store.characters.get(loserId), post, table);
  }
}

/** Sends the reminder or takes the defaults of one table's debts. */
function attendDebts(store: TableStore, table: Table): void {
  const debts = store.debts.atTable(table.id);
  const deadline = debts[0]?.deadline ?? 0;
  if (store.now() < deadline) {
    store.debts.setClock(table.id, { deadline, wakeAt: deadline, awayUntil: null });
    postAfter(store, table, promptOf(store, table, "reminder"));
    remindByDm(store, table);
  } else for (const debt of debts) payDebt(store, debt);
}

/** By table, since a table's debts share one deadline. */
export function debtTimer(store: TableStore): Timer {
  return {
    due: (by) => store.debts.dueTables(by).filter((id) => !isUnderInquiry(store.tables.get(id))),
    attend: (id) => attendDebts(store, store.tables.get(id)),
    timing(id) {
      const [debt] = store.debts.atTable(id);
      const away = Math.max(0, (debt?.awayUntil ?? 0) - store.now());
      return debt && { deadline: debt.deadline, allowance: ALLOWANCE[store.tables.get(id).pace].turn + away };
    },
    restart(id) {
      const table = store.tables.get(id);
      store.debts.setClock(id, debtClock(table, store.now()));
      followDebtors(store, table);
      oweWholeDms(store, table);
    },
    postponeAll: (ms) => store.debts.postponeAll(ms, store.now()),
  };
}

export const debtsAwaitReferee = (store: TableStore, { id }: Table): boolean =>
  store.debts.atTable(id).some(({ awaitsReferee }) => awaitsReferee);

/** Their clock has stood, and runs again. By default the losers get their whole time to choose. */
export function restartDebts(store: TableStore, table: Table, time?: number): void {
  store.debts.setClock(table.id, { ...debtClock(table, store.now(), time), awaitsReferee: false });
  followDebtors(store, table);
  postAfter(store, table, promptOf(store, table, "prompt"));
  remindByDm(store, table);
}

/** After an inquiry, with the time that they had left when it began. */
export function resumeDebts(store: TableStore, table: Table, stoodSince: number): void {
  const [debt] = store.debts.atTable(table.id);
  if (debt && !debt.awaitsReferee)
    restartDebts(store, table, Math.max(timeLeftAt(debt, stoodSince) ?? 0, LEAST_AFTER_INQUIRY[table.pace]));
}
