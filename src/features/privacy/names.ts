import { sql } from "drizzle-orm";
import { at } from "../../lib/lists.ts";
import { translators } from "../../lib/text/translate.ts";
import { fold } from "../../lib/text/typing.ts";
import type { PersonOnServer } from "../../store/personal-data.ts";
import { type Confirmation, confirmations } from "../../store/schema/confirmations.ts";
import type { Store } from "../../store/store.ts";
import type { TableStore } from "../../tables/store.ts";
import { onServer, search, serverTables, unionOf } from "./declared-rows.ts";

/** The case endings of Hungarian. Those of "with" and "into" double the name's last consonant. */
const ENDING =
  "(?:-?(?:[aeoö]?t|n[ae]k|n[áé]l|[bcdfghj-np-tvz]{1,3}[ae]l|v[áé]|b[ae]n?|r[ae]|[btr][óő]l|h[oeö]z|[eoö]?n|é(?:rt|k|t)?|ig|ként))?";

const withAndWithoutNumber = (name: string): string[] => [name, name.replace(/ #\d+$/, "")];

export interface Names {
  own: string[];
  /** Of other people and of cards. Where they are the same as one of their own, nothing tells which is meant. */
  others: string[];
}

/** Call it inside the erasure's transaction. */
export function gatherNames(store: TableStore, person: PersonOnServer, alsoCalled: readonly string[]): Names {
  const { guildId, userId } = person;
  const storedNames = (comparison: "=" | "is not"): string[] =>
    serverTables(store).flatMap((declared) => {
      const { name, alias: [id] = [] } = declared;
      if (!name || !id) return [];
      const rows = sql`${id} ${sql.raw(comparison)} ${userId} and ${onServer(declared, guildId)}`;
      return unionOf(store, [search(declared, sql`distinct ${name.shown ?? name.column}`, rows)]);
    });
  const known = [...storedNames("="), ...alsoCalled];
  const own = [...known, ...store.personalData.flatMap((data) => data.formerNames?.(person, known) ?? [])];
  const reserved = store.personalData.flatMap((data) => data.reservedNames?.(guildId) ?? []);
  const others = [...storedNames("is not"), ...reserved, translators.hu("play.title"), translators.hu("katica.title")];
  return { own: own.flatMap(withAndWithoutNumber), others: others.flatMap(withAndWithoutNumber) };
}

/** Hungarian hangs endings on a name, and lengthens its last vowel: Anna, Annának. */
function patternOf(name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return `${literal.replace(/a$/, "[aá]").replace(/e$/, "[eé]")}${ENDING}`;
}

/** Every stretch of this length that `scrubber` could take for a name. */
export function possibleNamesIn(texts: readonly string[], length: number): Set<string> {
  const found = new Set<string>();
  for (const text of texts)
    for (const { index } of text.matchAll(/(?<![\p{L}\p{N}])\S/gu)) {
      const stretch = text.slice(index, index + length);
      found.add(stretch).add(stretch.replace(/á$/, "a").replace(/é$/, "e"));
    }
  return found;
}

/** Takes a person out of what others wrote. Letter case counts, so that a name which is also a word costs little. */
export function scrubber(
  { own, others }: Names,
  neutral: string,
  userId: string,
  alias: string,
): (text: string) => string {
  const kept = new Set(others);
  const names = [...new Set(own)].filter((name) => !kept.has(name) && name.length > 1 && /[\p{L}\p{So}]/u.test(name));
  const longer = [...kept].filter((other) => names.some((name) => other.includes(name.slice(0, -1))));
  // The longest goes first, so that "Anna Kis" outlives "Anna".
  const all = [...names, ...longer].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${all.map((name) => `(${patternOf(name)})`).join("|")})(?![\\p{L}\\p{N}])`,
    "gu",
  );
  const id = new RegExp(`(?<!\\d)${userId}(?!\\d)`, "g");
  const replacement = (found: string, ...groups: unknown[]): string =>
    kept.has(found) || kept.has(at(all, groups.indexOf(found))) ? found : neutral;
  const isJustTheName = (text: string): boolean => own.includes(text) && !kept.has(text);
  return (text) =>
    isJustTheName(text) ? neutral : (names.length > 0 ? text.replace(anyName, replacement) : text).replace(id, alias);
}

/** Every string and every key in a JSON value. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(textsIn) : [];
}

/**
 * The open confirmations that were put to a person, or that name them. Erasing drops these, since to rewrite one would
 * change what its button does. Their words are as they were typed, so case and accents do not count.
 */
export function confirmationsAbout(store: Store, userId: string, names: readonly string[] = []): Confirmation[] {
  const scrub = scrubber({ own: names.map(fold), others: [] }, "", userId, "");
  const namesThem = (text: string): boolean => scrub(text) !== text;
  const open = store.db.select().from(confirmations).all();
  return open.filter((question) => question.userId === userId || textsIn(question.args).map(fold).some(namesThem));
}
