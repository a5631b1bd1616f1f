import type { Payment } from "../../engine/rules.ts";
import { at } from "../../lib/lists.ts";
import { phrase } from "../../lib/text/phrase.ts";
import { oweWholeDms, postAfter } from "../../tables/notices.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "../decks/catalogues.ts";
import { debtClock, followDebtors, payDebt, promptOf, remindByDm } from "./debts.ts";
import { BASE_DECK_ITEM } from "./goods.ts";
import { moveGold } from "./movements.ts";

/** Frees all that a table holds, and forgives the cards still owed at it. */
export function freeStakes(store: TableStore, table: Table): void {
  store.heldStakes.remove(table.id);
  oweWholeDms(store, table);
  for (const debt of store.debts.atTable(table.id)) store.debts.remove(debt);
  store.copies.release(store.copies.heldAt(table.id));
  for (const hooks of store.hooks) hooks.onCopiesReleased?.(table);
}

export const paymentsAt = (store: TableStore, table: Table): Payment[] =>
  store.lifecycles[table.mode].payments(store, table);

/** Once for an official table: the gold is paid, and each loser comes to owe a card. */
export function settleStakes(store: TableStore, table: Table): void {
  store.heldStakes.remove(table.id);
  oweWholeDms(store, table);
  const seated = store.tables.seats(table.id);
  const payments = paymentsAt(store, table);
  const losers = payments.map(({ loser }) => at(seated, loser));
  const onOffer = ({ ownerId, card }: { ownerId: number | null; card: string }): boolean =>
    card !== BASE_DECK_ITEM &&
    losers.some(
      ({ characterId, deck }) =>
        characterId === ownerId && (catalogueAt(store, table).isRank(card) || !deck?.ranks.length),
    );
  store.copies.release(store.copies.heldAt(table.id).filter((copy) => !onOffer(copy)));
  for (const hooks of store.hooks) hooks.onCopiesReleased?.(table);
  if (payments.length === 0) {
    const why = table.verdict === "clean" || table.confirmed ? "registry.stake.nonePaid" : "registry.stake.notClean";
    postAfter(store, table, { text: [phrase(why)] });
    return;
  }
  const lines = payments.map(({ loser, winner }) => {
    const [from, to] = [at(seated, loser), at(seated, winner)];
    collect(store, table, from, to);
    const values = { loser: from.name, winner: to.name, gold: table.stake };
    return phrase(table.stake > 0 ? "registry.stake.paid" : "registry.stake.noGold", values);
  });
  followDebtors(store, table);
  const prompt = promptOf(store, table, "prompt");
  postAfter(store, table, { ...prompt, text: [...lines, ...prompt.text] });
  remindByDm(store, table);
}

function collect(store: TableStore, table: Table, loser: SeatRow, winner: SeatRow): void {
  if (loser.characterId === null || winner.characterId === null) return;
  const receipt = store.ledger.open({ guildId: table.guildId, kind: "stake", tableId: table.id });
  moveGold(store, receipt, table.stake, loser.characterId, winner.characterId);
  const parties = { loserId: loser.characterId, winnerId: winner.characterId };
  const debt = { tableId: table.id, awaitsReferee: false, ...parties, ...debtClock(table, store.now()) };
  store.debts.add(debt);
  // Ranks lie face up, so everyone can see that a single one leaves no choice.
  if (loser.deck?.ranks.length === 1) payDebt(store, debt);
}
