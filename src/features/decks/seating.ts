import { shuffled } from "../../engine/dice.ts";
import { type SealedDeck, sealDeck } from "../../engine/seating.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";
import { at } from "../../lib/lists.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import type { Persona, Seating } from "../../tables/hooks.ts";
import { checkEntrant, seatBefore } from "../../tables/lobby.ts";
import type { Table } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import { catalogueAt } from "./catalogues.ts";
import { type Contents, choicesOf, type DeckOwner, type KeptDeck, keptDeckBehind, NOT_KEPT } from "./kept.ts";
import { checkDeck, checkDeckAt, reasonsAgainst } from "./legality.ts";

// What someone is seated with when they do not say who plays, or with what. They can change it from the answer.

type Brought = Contents & Pick<KeptDeck, "id">;

export function shuffleOf(
  store: TableStore,
  table: Pick<Table, "game" | "rulesetHash">,
  deck: readonly Card[],
  ranks: Rank[],
): SealedDeck {
  checkDeck(catalogueAt(store, table), deck, ranks);
  return { ...sealDeck(shuffled(deck, store.newSeed()), ranks), isShuffled: true };
}

export const shuffledBaseDeck = (store: TableStore, table: Table): SealedDeck =>
  shuffleOf(store, table, catalogueAt(store, table).baseDeck, []);

export const shuffledKeptDeck = (store: TableStore, table: Table, { id, cards, ranks }: Brought): SealedDeck => ({
  ...shuffleOf(store, table, cards, ranks),
  keptId: id,
});

/** Why an owner could not sit at a table with these cards. Only they may be told. */
export const reasonsAt = (store: TableStore, table: Table, owner: DeckOwner, { cards, ranks }: Contents): Phrase[] =>
  reasonsAgainst(() => {
    checkDeckAt(store, table, cards, ranks);
    checkEntrant(store, table, { ...owner, deck: sealDeck(cards, ranks) });
  });

/** A kept deck counts as it is now, since it may have lost a card as a stake. */
function playedBefore(store: TableStore, table: Table, owner: DeckOwner): Brought[] {
  const before = seatBefore(store, table, owner.userId);
  if (!before?.deck || before.characterId !== owner.characterId) return [];
  const { keptId, order, ranks } = before.deck;
  return [
    keptDeckBehind(store, owner, keptId) ?? { id: NOT_KEPT, cards: catalogueAt(store, table).sorted(order), ranks },
  ];
}

/** One way for a person to sit down. */
interface Way {
  persona: Persona;
  owner: DeckOwner;
  deck: Brought;
}

/**
 * The first of `personas` who can play here with one of `decksOf`, with the first such deck. If there is none, the table
 * refuses the usual one. The seat is provisional if that is not what they expect, or if a stake would rest on a guess.
 */
export function firstWayToSit(
  store: TableStore,
  table: Table,
  userId: string,
  personas: Persona[],
  decksOf: (owner: DeckOwner) => Brought[],
): Way & Pick<SealedDeck, "isProvisional"> {
  const ways = personas.flatMap((persona) => {
    const owner = { guildId: table.guildId, userId, characterId: persona.characterId };
    return decksOf(owner).map((deck) => ({ persona, owner, deck }));
  });
  const usual = at(ways, 0);
  const fits = ({ owner, deck }: Way): boolean => reasonsAt(store, table, owner, deck).length === 0;
  const taken = ways.find(fits) ?? usual;
  const isAsBefore = seatBefore(store, table, userId)?.characterId === taken.persona.characterId;
  // The base deck is only something to fall back on, so it makes no choice of a single kept deck.
  const isRival = (way: Way): boolean =>
    way !== taken && (way.persona !== taken.persona || way.deck.id !== NOT_KEPT) && fits(way);
  const isProvisional = taken !== usual || (table.policy.hasStakes && !isAsBefore && ways.some(isRival));
  return { ...taken, isProvisional: isProvisional || undefined };
}

/** For someone who brings no order of their own. */
export function seatingFor(store: TableStore, table: Table, userId: string, personas: Persona[]): Seating {
  if (table.kind === "base") return { ...at(personas, 0), deck: shuffledBaseDeck(store, table) };
  const { persona, deck, isProvisional } = firstWayToSit(store, table, userId, personas, (owner) => [
    ...playedBefore(store, table, owner),
    ...choicesOf(store, owner),
  ]);
  return { ...persona, deck: { ...shuffledKeptDeck(store, table, deck), isProvisional } };
}
