import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { fullName } from "./characters.ts";
import { copyName, type Goods } from "./goods.ts";
import { LACKS } from "./lacks.ts";
import { isFree, type PlacedCopy } from "./queries/copies.ts";
import type { Character } from "./schema.ts";
import { goldInDoubt } from "./winnings.ts";

/** The copies that would be used, and what is lacking. Only the owner and referees may be told either. */
export interface Availability {
  copies: PlacedCopy[];
  lacks: Phrase[];
}

/** The official games that hold a character's stake: those that run, and those that are not paid out yet. */
export function stakesOf(store: TableStore, { id, userId }: Character): { table: Table; name: string }[] {
  const running = store.tables
    .liveOf(userId)
    .filter(({ policy, status }) => policy.usesOwnedCards && status === "running");
  return [...running, ...store.heldStakes.tablesOf(userId)].flatMap((table) =>
    store.tables.seats(table.id).flatMap(({ characterId, name }) => (characterId === id ? { table, name } : [])),
  );
}

/** Their stakes, and what they still have of any winnings that are under inquiry. */
export function heldGold(store: TableStore, character: Character): number {
  const staked = stakesOf(store, character).reduce((sum, { table }) => sum + table.stake, 0);
  return Math.min(character.gold, staked + goldInDoubt(store, character));
}

export const freeGold = (store: TableStore, character: Character): number =>
  character.gold - heldGold(store, character);

/** What holds a copy, if anything does. */
export function heldBy(store: TableStore, copy: PlacedCopy): Phrase | undefined {
  const { heldAt: tableId, heldFor } = copy;
  const card = copyName(copy);
  if (heldFor !== null) return phrase("registry.lack.inContest", { card, number: heldFor });
  if (tableId === null) return undefined;
  const { number, status, inquirySince } = store.tables.get(tableId);
  const isAtStake = status === "running" || inquirySince !== null || store.heldStakes.at(tableId);
  return phrase(isAtStake ? "registry.lack.held" : "registry.lack.owed", { card, number });
}

/** Where any copy of a card will do, the one with the highest serial goes. */
export function availabilityOf(store: TableStore, characterId: number, { gold, cards }: Goods): Availability {
  const character = store.characters.get(characterId);
  const held = heldGold(store, character);
  const found: Availability = { copies: [], lacks: [] };
  if (gold > character.gold - held) {
    const values = { needed: gold, gold: character.gold, held, ...LACKS.gold(gold - character.gold + held) };
    found.lacks.push(phrase(held > 0 ? "registry.lack.freeGold" : "registry.lack.gold", values));
  }
  const unclaimed = new Set(cards.length > 0 ? store.copies.ownedBy(characterId) : []);
  const numberedFirst = cards.toSorted((a, b) => Number(a.serial === null) - Number(b.serial === null));
  for (const wanted of numberedFirst) {
    const fitting = [...unclaimed].filter(
      ({ card, serial }) => card === wanted.card && (wanted.serial ?? serial) === serial,
    );
    const copy = fitting.findLast(isFree) ?? fitting[0];
    const hold = copy && heldBy(store, copy);
    if (!copy)
      found.lacks.push(phrase("registry.lack.card", { card: copyName(wanted), ...LACKS.card(copyName(wanted)) }));
    else if (hold) found.lacks.push(hold);
    else found.copies.push(copy);
    if (copy) unclaimed.delete(copy);
  }
  return found;
}

export function insistOnAvailable(store: TableStore, character: Character, goods: Goods): PlacedCopy[] {
  const { copies, lacks } = availabilityOf(store, character.id, goods);
  if (lacks.length > 0) throw new Refusal("registry.refuse.lacks", { name: fullName(character), lacks });
  return copies;
}
