import { Refusal } from "./phrase.ts";
import { bare, clip, fold, oneLine, plainName, spelling, unknown } from "./typing.ts";

// The one reader of people's names: for commands, records, spreadsheets and lists of entrants.

const MAX_FITS_NAMED = 10;

const loose = (name: string): string => bare(plainName(name)).replace(/ ?\(#?(\d+)\)$/, " $1");

/** `Ödön #9349` is also `Ödön 9349`, `Ödön (#9349)` and `Ödön`. */
function looseForms(name: string): string[] {
  const [, stem, number] = /^(.+)#(\d+)$/.exec(plainName(name)) ?? [];
  return stem ? [name, `${stem} ${number}`, stem].map(loose) : [loose(name)];
}

/** Strictest first, so that each of two names that look alike can still be typed. */
const READINGS: readonly { ofName(name: string): string[]; ofTyped(typed: string): string }[] = [
  { ofName: (name) => [spelling(name)], ofTyped: spelling },
  { ofName: (name) => [fold(name)], ofTyped: (typed) => fold(typed).replace(/^@ ?/, "") },
  { ofName: (name) => [fold(bare(name))], ofTyped: (typed) => fold(bare(typed)) },
  { ofName: looseForms, ofTyped: loose },
];

/** Gives all whom a typed name fits equally well. */
export type NameFinder<Item> = (typed: string) => Item[];

export function nameFinder<Item>(items: readonly Item[], nameOf: (item: Item) => string): NameFinder<Item> {
  const indexes: Map<string, Item[]>[] = [];
  function indexBy(keysOf: (name: string) => string[]): Map<string, Item[]> {
    const index = new Map<string, Item[]>();
    for (const item of items) {
      for (const key of new Set(keysOf(nameOf(item)))) {
        const alike = index.get(key) ?? [];
        alike.push(item);
        index.set(key, alike);
      }
    }
    index.delete("");
    return index;
  }
  return (typed) => {
    for (const [place, { ofName, ofTyped }] of READINGS.entries()) {
      indexes[place] ??= indexBy(ofName);
      const found = indexes[place].get(ofTyped(typed));
      if (found) return found;
    }
    return [];
  };
}

export function severalFit(typed: string, names: readonly string[]): Refusal {
  const fitting = names.slice(0, MAX_FITS_NAMED).map((name) => clip(name, 60));
  return new Refusal("record.severalFit", { word: clip(oneLine(typed), 60), names: fitting.join(", ") });
}

/** The user id in a mention, or one that stands by itself. */
export function mentionedId(typed: string): string | undefined {
  const [, mentioned, alone] = /^<@!?(\d+)>$|^(\d{17,20})$/.exec(bare(typed)) ?? [];
  return mentioned ?? alone;
}

/** The one person whom a mention, a user id or a name means. */
export function readPerson<Person extends { name: string; userId: string | null }>(
  people: readonly Person[],
  typed: string,
): Person {
  const namesOf = (some: readonly Person[]): string[] => some.map(({ name }) => name);
  const id = mentionedId(typed);
  // The id comes first, or someone could take another's mention for a nickname.
  const mentioned = people.filter(({ userId }) => userId === id);
  const found = mentioned.length > 0 ? mentioned : nameFinder(people, ({ name }) => name)(typed);
  const [only, another] = found;
  if (another) throw severalFit(typed, namesOf(found));
  if (!only) throw unknown("player", oneLine(typed), namesOf(people));
  return only;
}
