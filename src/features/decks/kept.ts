import { catalogueOf } from "../../games/negyvenes/catalogue.ts";
import { STANDARD_RULESET } from "../../games/negyvenes/ruleset.ts";
import { at } from "../../lib/lists.ts";
import { nameFinder, severalFit } from "../../lib/text/names.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { type Translate, translators } from "../../lib/text/translate.ts";
import { clip, fold, visible } from "../../lib/text/typing.ts";
import { distinctName } from "../../record/names.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import { personaOf } from "../../tables/person.ts";
import { sameData } from "../../tables/state.ts";
import type { TableStore } from "../../tables/store.ts";
import type { KeptDeckRow } from "./schema.ts";

// The decks that a character keeps, or a person who has none.

export const MAX_DECKS = 10;
export const MAX_DECK_NAME = 32;

/** The id of a deck that is played but not kept, such as the base deck that everyone may fall back on. */
export const NOT_KEPT = 0;

export type DeckOwner = Pick<KeptDeckRow, "guildId" | "userId" | "characterId">;
export type Contents = Pick<KeptDeckRow, "cards" | "ranks">;
/** An owner's first deck has no id until they change it. */
export type KeptDeck = Omit<KeptDeckRow, "id"> & { id?: number };

export const baseContents = (): Contents => ({ cards: [...catalogueOf(STANDARD_RULESET).baseDeck], ranks: [] });

export const sameContents = (a: Contents, b: Contents): boolean =>
  sameData([a.cards.toSorted(), a.ranks.toSorted()], [b.cards.toSorted(), b.ranks.toSorted()]);

function unbuiltDeck({ guildId, userId, characterId }: DeckOwner): KeptDeck {
  return { guildId, userId, characterId, name: "", recency: 0, ...baseContents() };
}

/** A person's active character, or else themself. */
export function activeOwner(store: TableStore, guildId: string, userId: string): DeckOwner {
  return { guildId, userId, characterId: personaOf(store, guildId, { userId, name: "" }).characterId };
}

/** Oldest first. Decks that were made with no character are the active one's, however it came to its owner. */
export function storedDecksOf(store: TableStore, { guildId, userId, characterId }: DeckOwner): KeptDeckRow[] {
  return store.keptDecks
    .of(guildId, userId)
    .filter(
      (deck) =>
        deck.characterId === characterId ||
        (deck.characterId ?? activeOwner(store, guildId, userId).characterId) === characterId,
    );
}

/** Those that a merge brought beyond the limit. Each comes into use when another is deleted. */
export const decksWaitingForRoom = (store: TableStore, owner: DeckOwner): KeptDeckRow[] =>
  storedDecksOf(store, owner).slice(MAX_DECKS);

/** Oldest first, and never none. */
export function decksOf(store: TableStore, owner: DeckOwner): KeptDeck[] {
  const stored = storedDecksOf(store, owner).slice(0, MAX_DECKS);
  return stored.length > 0 ? stored : [unbuiltDeck(owner)];
}

/** All that an owner can bring to a table: the deck that they chose last comes first, and the base deck is never missing. */
export function choicesOf(store: TableStore, owner: DeckOwner): KeptDeck[] {
  const kept = decksOf(store, owner).toSorted((a, b) => b.recency - a.recency);
  const base = { ...unbuiltDeck(owner), id: NOT_KEPT };
  return kept.some((deck) => sameContents(deck, base)) ? kept : [...kept, base];
}

export const chosenDeck = (store: TableStore, owner: DeckOwner): KeptDeck => at(choicesOf(store, owner), 0);

/** The kept deck that a seat was taken with. One from before its owner had any means the deck that has no name. */
export function keptDeckBehind(store: TableStore, owner: DeckOwner, keptId: number | undefined): KeptDeck | undefined {
  return decksOf(store, owner).find(({ id, name }) => (keptId === undefined ? name === "" : id === keptId));
}

/** The deck that a control names. */
export function deckById(store: TableStore, owner: DeckOwner, id: number): KeptDeck {
  const deck = id === NOT_KEPT ? { ...unbuiltDeck(owner), id } : keptDeckBehind(store, owner, id);
  if (!deck) throw new Refusal("deck.refuse.gone");
  return deck;
}

export const deckName = (t: Translate, { id, name }: Pick<KeptDeck, "id" | "name">): string =>
  name || t(id === NOT_KEPT ? "deck.name.base" : "deck.name.first");

/** A deck with no name of its own answers to the bot's for it, in either language. */
const namesOf = (deck: Pick<KeptDeck, "id" | "name">): string[] =>
  Object.values(translators).map((t) => deckName(t, deck));

export function deckNamed(store: TableStore, owner: DeckOwner, typed: string): KeptDeck | undefined {
  const named = decksOf(store, owner).flatMap((deck) => [...new Set(namesOf(deck))].map((name) => ({ deck, name })));
  const found = nameFinder(named, ({ name }) => name)(typed);
  if (found.length > 1)
    throw severalFit(
      typed,
      found.map(({ name }) => name),
    );
  return found[0]?.deck;
}

function readDeckName(typed: string, others: readonly KeptDeck[]): string {
  const name = visible(typed.normalize("NFC"));
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_DECK_NAME)
    throw new Refusal("deck.refuse.name", { most: MAX_DECK_NAME });
  if ([...others, { id: NOT_KEPT, name: "" }].flatMap(namesOf).some((taken) => fold(taken) === fold(name)))
    throw new Refusal("deck.refuse.nameTaken", { name });
  return name;
}

/** It becomes the deck that its owner sits down with. */
export function chooseDeck(store: TableStore, deck: KeptDeck): KeptDeckRow {
  const recencies = store.keptDecks.of(deck.guildId, deck.userId).map(({ recency }) => recency);
  return store.keptDecks.save({ ...deck, recency: Math.max(0, ...recencies) + 1 });
}

export function checkRoomForDeck(store: TableStore, owner: DeckOwner): void {
  if (storedDecksOf(store, owner).length >= MAX_DECKS) throw new Refusal("deck.refuse.tooMany", { most: MAX_DECKS });
}

export function makeDeck(
  store: TableStore,
  owner: DeckOwner,
  typedName: string,
  contents: Contents = baseContents(),
): KeptDeckRow {
  checkRoomForDeck(store, owner);
  const name = readDeckName(typedName, storedDecksOf(store, owner));
  return chooseDeck(store, { ...unbuiltDeck(owner), ...contents, name });
}

export function renameDeck(store: TableStore, owner: DeckOwner, deck: KeptDeck, typedName: string): KeptDeckRow {
  const others = storedDecksOf(store, owner).filter(({ id }) => id !== deck.id);
  return store.keptDecks.save({ ...deck, name: readDeckName(typedName, others) });
}

/** What counts on a kept deck besides its owner, if anything does. */
export const engagementOf = (store: TableStore, id: number): Phrase | undefined =>
  firstAnswer(store, (hooks) => hooks.engagementOfDeck?.(id));

/** A seat that was taken with it keeps its cards. */
export function deleteDeck(store: TableStore, id: number): void {
  const engagement = engagementOf(store, id);
  if (engagement) throw Refusal.of(engagement);
  store.keptDecks.remove(id);
}

/** Before a person switches characters: decks that they made with none stay with the one that has them now. */
export function settleDecks(store: TableStore, owner: DeckOwner): void {
  for (const deck of storedDecksOf(store, owner))
    if (deck.characterId === null) store.keptDecks.save({ ...deck, characterId: owner.characterId });
}

/** Moves a character's decks to another owner of the same person. One with no name gets `fromName`. */
export function handOverDecks(store: TableStore, from: DeckOwner, to: DeckOwner, fromName: string): void {
  for (const deck of storedDecksOf(store, from)) {
    const there = storedDecksOf(store, to);
    if (deck.name === "" && sameContents(deck, baseContents())) continue;
    const name = distinctName(deck.name || clip(fromName, MAX_DECK_NAME), there.flatMap(namesOf));
    // As a new row it comes last, so that it never takes the place of the deck that a seat or a sign-up has.
    store.keptDecks.remove(deck.id);
    store.keptDecks.save({ ...to, name, cards: deck.cards, ranks: deck.ranks });
  }
}
