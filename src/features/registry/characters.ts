import { mentionedId, type NameFinder, nameFinder } from "../../lib/text/names.ts";
import { Refusal } from "../../lib/text/phrase.ts";
import { bare, clip, fold, plainName, unknown, visible } from "../../lib/text/typing.ts";
import type { TableStore } from "../../tables/store.ts";
import type { DeckOwner } from "../decks/kept.ts";
import { activeOwner, handOverDecks, settleDecks } from "../decks/kept.ts";
import { LACKS } from "./lacks.ts";
import type { Character } from "./schema.ts";

export const MAX_CHARACTERS = 20;
/** With " #" and six digits, the 40 that a seat's name may have. */
export const MAX_CHARACTER_NAME = 32;

/** The user id of an owner who is not on Discord yet. */
export const NO_ACCOUNT = "";

export type Naming = Pick<Character, "name" | "number">;

export const fullName = ({ name, number }: Naming): string => (number === null ? name : `${name} #${number}`);

export const sameName = (a: Naming, b: Naming): boolean => fold(fullName(a)) === fold(fullName(b));

/** The number comes after the name, as in "Ödön #9349" or "Ödön (#9349)", or by itself. */
export function readNaming(typed: string, typedNumber?: string): Naming {
  const text = visible(typed.normalize("NFC"));
  const [, name = text, suffix] = /^(.*?) ?\(?# ?(\d+)\)?[.,;!?…]*$/.exec(text) ?? [];
  const number = typedNumber === undefined ? suffix : bare(typedNumber).replace(/^# ?/, "");
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_CHARACTER_NAME || /# ?\d+\)?$/.test(name))
    throw new Refusal("registry.refuse.name", { text: clip(text, 60), most: MAX_CHARACTER_NAME });
  if (number !== undefined && !/^\d{1,6}$/.test(number)) throw new Refusal("registry.refuse.number");
  if (suffix !== undefined && suffix !== number) throw new Refusal("registry.refuse.twoNumbers");
  return { name, number: number ?? null };
}

export const characterFinder = (among: readonly Character[]): NameFinder<Character> => nameFinder(among, fullName);

/** The only character that a name fits. A retired one makes way for one that plays. */
export function matchCharacter(called: NameFinder<Character>, typed: string): Character | undefined {
  const found = called(typed);
  const playing = found.filter(({ retired }) => !retired);
  const [only, another] = playing.length > 0 ? playing : found;
  if (!only || !another) return only;
  if (sameName(only, another)) throw new Refusal("registry.refuse.whichTwin", { name: fullName(only) });
  throw new Refusal("registry.refuse.whichCharacter", {
    names: found.slice(0, MAX_CHARACTERS).map(fullName).join(", "),
  });
}

/** A person's character of that name; by default, the active one. */
export function characterOf(store: TableStore, guildId: string, userId: string, typed?: string): Character {
  const theirs = store.characters.of(guildId, userId);
  if (theirs.every(({ retired }) => retired && typed === undefined))
    throw new Refusal("registry.refuse.noCharacter", { userId, ...LACKS.character(userId) });
  const found =
    typed === undefined ? theirs.find(({ active }) => active) : matchCharacter(characterFinder(theirs), typed);
  if (found) return found;
  throw new Refusal("registry.refuse.unknownCharacter", { text: typed, names: theirs.map(fullName).join(", ") });
}

/** How a suggestion names a character, since twins share a name. */
export const characterTag = ({ id }: Character): string => `id:${id}`;

/** Any character of a server: by a suggestion, by its name, or by a mention of the owner whose active one it is. */
export function characterNamed(store: TableStore, guildId: string, typed: string): Character {
  const userId = mentionedId(typed);
  if (userId) return characterOf(store, guildId, userId);
  const all = store.characters.onServer(guildId);
  const tagged = all.find((character) => characterTag(character) === typed);
  if (tagged) return tagged;
  const playing = all.filter(({ retired }) => !retired);
  const found = matchCharacter(characterFinder(playing), typed) ?? matchCharacter(characterFinder(all), typed);
  if (found) return found;
  throw unknown("player", typed, all.map(fullName));
}

export function checkNotRetired(character: Character): void {
  if (character.retired) throw new Refusal("registry.refuse.retired", { name: fullName(character) });
}

/** One name is one person on a whole server, or the roll log could not tell two people apart. */
export function checkNameFree(
  store: TableStore,
  taker: Pick<Character, "guildId" | "userId"> & { id?: number },
  naming: Naming,
): void {
  const isOwn = ({ id, userId }: Character): boolean =>
    userId === NO_ACCOUNT ? id === taker.id : userId === taker.userId;
  const wanted = plainName(fullName(naming));
  const user = store.characters
    .onServer(taker.guildId)
    .find((other) => !isOwn(other) && !other.retired && plainName(fullName(other)) === wanted);
  if (user)
    throw new Refusal(user.userId === NO_ACCOUNT ? "registry.refuse.nameWaits" : "registry.refuse.nameInUse", {
      name: fullName(user),
    });
}

/** A person's own characters differ in name even when retired, since an export knows them by that. */
function checkNameNew(theirs: readonly Character[], naming: Naming): void {
  if (theirs.some((other) => sameName(other, naming)))
    throw new Refusal("registry.refuse.nameTaken", { name: fullName(naming) });
}

export function checkRoomFor(theirs: readonly Character[], naming: Naming): void {
  checkNameNew(theirs, naming);
  if (theirs.length >= MAX_CHARACTERS) throw new Refusal("registry.refuse.tooManyCharacters", { most: MAX_CHARACTERS });
}

/** It is active only if the person has no other that is. */
function addCharacter(store: TableStore, guildId: string, userId: string, naming: Naming): Character {
  const theirs = store.characters.of(guildId, userId);
  checkRoomFor(theirs, naming);
  checkNameFree(store, { guildId, userId }, naming);
  return store.characters.create({ guildId, userId, ...naming, active: !theirs.some(({ active }) => active) });
}

export const asDeckOwner = ({ id, guildId, userId }: Character): DeckOwner => ({ guildId, userId, characterId: id });

/** Seats already taken stay with their character, and so do kept decks. */
export function activate(store: TableStore, character: Character): Character {
  const { id, guildId, userId } = character;
  checkNotRetired(character);
  return store.transaction(() => {
    const outgoing = characterOf(store, guildId, userId);
    settleDecks(store, asDeckOwner(outgoing));
    store.characters.update(outgoing.id, { active: false });
    return store.characters.update(id, { active: true });
  });
}

/** A character that is merged away, or goes to someone else, leaves its decks to `heir` or to its owner's active one. */
export function bequeathDecks(store: TableStore, character: Character, heir?: Character): void {
  const to = heir ? asDeckOwner(heir) : activeOwner(store, character.guildId, character.userId);
  handOverDecks(store, asDeckOwner(character), to, character.name);
}

export function createCharacter(store: TableStore, guildId: string, userId: string, naming: Naming): Character {
  return store.transaction(() => activate(store, addCharacter(store, guildId, userId, naming)));
}

/** Games that have been played keep the name that they were played under. */
export function rename(store: TableStore, character: Character, naming: Naming): Character {
  const { id, guildId, userId } = character;
  return store.transaction(() => {
    const others = store.characters.of(guildId, userId).filter((other) => other.id !== id);
    checkNameNew(others, naming);
    // An earlier twin may still mend its spelling.
    if (plainName(fullName(character)) !== plainName(fullName(naming))) checkNameFree(store, character, naming);
    return store.characters.update(id, naming);
  });
}
