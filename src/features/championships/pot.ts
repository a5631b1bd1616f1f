import { at } from "../../lib/lists.ts";
import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { isErased } from "../../store/people-queries.ts";
import type { TableStore } from "../../tables/store.ts";
import { freeGold } from "../registry/availability.ts";
import { moveGold } from "../registry/movements.ts";
import { type Heirs, heirOf } from "../registry/queries/merges.ts";
import { sendReceipt } from "../registry/receipts.ts";
import { logDebt } from "../registry/referee-rights.ts";
import { inProportion } from "../registry/shortfall.ts";
import { type Contest, contestOf, potOf } from "./contest.ts";
import { announce, tellEntrant } from "./notices.ts";
import type { Championship, Entrant } from "./schema.ts";

// The academy keeps the pot, so each payment is to it or from it.

export function pay(
  store: TableStore,
  { guildId }: Championship,
  kind: "fee" | "refund" | "prize" | "reversal",
  characterId: number | null,
  gold: number,
): void {
  if (gold === 0 || characterId === null) return;
  const receipt = store.ledger.open({ guildId, kind });
  const isIntoPot = kind === "fee" || kind === "reversal";
  moveGold(store, receipt, gold, isIntoPot ? characterId : null, isIntoPot ? null : characterId);
  sendReceipt(store, receipt);
}

/** What an entrant is to have from the pot, as things stand. */
export const dueTo = ({ status, fee }: Championship, { prize }: Entrant): number =>
  status === "cancelled" ? fee : prize;

/** An entrant's character may have been merged into another since the end. */
export const heirsOf = (store: TableStore, { guildId, startedAt }: Championship): Heirs =>
  store.merges.heirsSince({ guildId, at: startedAt || store.now() });

/** What a character has been paid as a prize. One that is no longer due is left out, so that it can be taken back. */
export function prizePaidTo(store: TableStore, { championship, field }: Contest, characterId: number): number {
  const heirs = heirsOf(store, championship);
  return field
    .filter((entrant) => entrant.characterId !== null && heirOf(heirs, entrant.characterId) === characterId)
    .reduce((sum, { prize, received }) => sum + Math.min(prize, received), 0);
}

/** Those from whom a change takes gold back, or would if they had it free. */
export const payersOf = (before: Contest, { championship, field }: Contest): Entrant[] =>
  field.filter((entrant) => {
    const was = before.entrant(entrant.id);
    return dueTo(championship, entrant) < Math.min(was.received, dueTo(before.championship, was));
  });

/** A line for each entrant who has more or less from the pot than is their due. Whoever was erased is owed nothing. */
export function debtLines({ championship, field }: Contest): Phrase[] {
  return field.flatMap((entrant) => {
    const gold = dueTo(championship, entrant) - entrant.received;
    if (gold === 0 || (gold > 0 && isErased(entrant.userId ?? ""))) return [];
    return phrase(`championship.pot.${gold > 0 ? "isOwed" : "owes"}`, { name: entrant.name, gold: Math.abs(gold) });
  });
}

/**
 * Moves the gold after a change in what is due. What is no longer due is taken back as far as it is free, and what has
 * become due is paid from what the pot then holds. The rest is a logged debt. That is the referees' to settle, so a
 * later change never collects it again.
 */
export function settlePot(store: TableStore, before: Contest): void {
  const contest = contestOf(store, before.championship.id);
  const { championship } = contest;
  const heirs = heirsOf(store, championship);
  const accounts = contest.field.flatMap((entrant) => {
    if (entrant.characterId === null) return [];
    const due = dueTo(championship, entrant);
    const change = due - dueTo(before.championship, before.entrant(entrant.id));
    return { entrant, due, change, character: store.characters.get(heirOf(heirs, entrant.characterId)) };
  });
  if (accounts.every(({ change }) => change === 0)) return;
  let inPot = potOf(contest) - contest.field.reduce((sum, { received }) => sum + received, 0);

  for (const { entrant, due, change, character } of accounts) {
    const gold = Math.min(-change, entrant.received - due, freeGold(store, character));
    if (gold <= 0) continue;
    pay(store, championship, "reversal", character.id, gold);
    store.entrants.update(entrant.id, { received: entrant.received - gold });
    inPot += gold;
  }

  const payees = accounts.filter(({ change, character }) => change > 0 && !isErased(character.userId));
  const claims = payees.map(({ entrant, due, change }) => Math.max(0, Math.min(change, due - entrant.received)));
  for (const [index, gold] of inProportion(inPot, claims).entries()) {
    const { entrant, character } = at(payees, index);
    pay(store, championship, championship.status === "cancelled" ? "refund" : "prize", character.id, gold);
    store.entrants.update(entrant.id, { received: entrant.received + gold });
  }
  reportDebts(store, contestOf(store, championship.id));
}

function reportDebts(store: TableStore, contest: Contest): void {
  const { championship } = contest;
  const debts = debtLines(contest);
  if (debts.length === 0) return;
  const text = [phrase("championship.pot.short", { title: championship.name, number: championship.number }), ...debts];
  logDebt(store, championship.guildId, "championship", text);
  announce(store, championship, text);
  for (const entrant of contest.field)
    if (dueTo(championship, entrant) !== entrant.received) tellEntrant(store, championship, entrant, { text });
}
