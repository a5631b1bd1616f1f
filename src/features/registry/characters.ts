import { Refusal } from "../../text/phrase.ts";
import { clip, fold, namedAs, oneLine } from "../../text/typing.ts";
import { unbuiltDeck } from "../decks/store.ts";
import type { Character } from "./schema.ts";
import type { RegistryStore } from "./store.ts";

export const MAX_CHARACTERS = 20;
/** With " #" and six digits, the 40 that a seat's name may have. */
export const MAX_CHARACTER_NAME = 32;

export type Naming = Pick<Character, "name" | "number">;

export const fullName = ({ name, number }: Naming): string => (number === null ? name : `${name} #${number}`);

export const sameName = (a: Naming, b: Naming): boolean => fold(fullName(a)) === fold(fullName(b));

/** The number comes after the name, as in "Ödön #9349" or "Ödön (#9349)", or by itself. */
export function readNaming(typed: string, typedNumber?: string): Naming {
  const text = oneLine(typed.normalize("NFC"));
  const [, name = text, suffix] = /^(.*?) ?\(?# ?(\d+)\)?$/.exec(text) ?? [];
  const number = typedNumber === undefined ? suffix : oneLine(typedNumber).replace(/^# ?/, "");
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_CHARACTER_NAME || /# ?\d+\)?$/.test(name))
    throw new Refusal("registry.refuse.name", { text: clip(text, 60), most: MAX_CHARACTER_NAME });
  if (number !== undefined && !/^\d{1,6}$/.test(number)) throw new Refusal("registry.refuse.number");
  if (suffix !== undefined && suffix !== number) throw new Refusal("registry.refuse.twoNumbers");
  return { name, number: number ?? null };
}

/** The number may be left off where that leaves no doubt. */
export function matchCharacter(among: readonly Character[], naming: Naming): Character | undefined {
  const exact = among.find((character) => sameName(character, naming));
  if (exact) return exact;
  const numbered = among.filter(({ number }) => naming.number === null || number === naming.number);
  const namesakes = namedAs(numbered, naming.name, ({ name }) => name);
  if (namesakes.length > 1)
    throw new Refusal("registry.refuse.whichCharacter", { names: namesakes.map(fullName).join(", ") });
  return namesakes[0];
}

/** A person's character of that name; by default, the active one. */
export function characterOf(store: RegistryStore, guildId: string, userId: string, typed?: string): Character {
  const theirs = store.characters.of(guildId, userId);
  if (theirs.length === 0) throw new Refusal("registry.refuse.noCharacter", { userId });
  const found = typed === undefined ? theirs.find(({ active }) => active) : matchCharacter(theirs, readNaming(typed));
  if (found) return found;
  throw new Refusal("registry.refuse.unknownCharacter", { text: typed, names: theirs.map(fullName).join(", ") });
}

function checkNameFree(others: readonly Character[], naming: Naming): void {
  if (others.some((other) => sameName(other, naming)))
    throw new Refusal("registry.refuse.nameTaken", { name: fullName(naming) });
}

export function checkRoomFor(theirs: readonly Character[], naming: Naming): void {
  checkNameFree(theirs, naming);
  if (theirs.length >= MAX_CHARACTERS) throw new Refusal("registry.refuse.tooManyCharacters", { most: MAX_CHARACTERS });
}

/** It is active only if it is the person's first. */
function addCharacter(store: RegistryStore, guildId: string, userId: string, naming: Naming): Character {
  const theirs = store.characters.of(guildId, userId);
  checkRoomFor(theirs, naming);
  return store.characters.create({ guildId, userId, ...naming, active: theirs.length === 0 });
}

/** Each character has its own kept deck, so that comes along. Seats already taken stay with their character. */
export function activate(store: RegistryStore, { id, guildId, userId }: Character): Character {
  return store.transaction(() => {
    const { deck, ranks } = store.members.get(guildId, userId);
    store.characters.update(characterOf(store, guildId, userId).id, { active: false, shelved: { deck, ranks } });
    store.members.update(guildId, userId, store.characters.get(id).shelved ?? unbuiltDeck());
    return store.characters.update(id, { active: true, shelved: null });
  });
}

export function createCharacter(store: RegistryStore, guildId: string, userId: string, naming: Naming): Character {
  return store.transaction(() => activate(store, addCharacter(store, guildId, userId, naming)));
}

/** Games that have been played keep the name that they were played under. */
export function rename(store: RegistryStore, { id, guildId, userId }: Character, naming: Naming): Character {
  return store.transaction(() => {
    const others = store.characters.of(guildId, userId).filter((other) => other.id !== id);
    checkNameFree(others, naming);
    return store.characters.update(id, naming);
  });
}
