import { at } from "../../lib/lists.ts";
import { translators } from "../../lib/text/translate.ts";
import type { TableStore } from "../../tables/store.ts";
import { serverCatalogue } from "../decks/catalogues.ts";
import { fullName, NO_ACCOUNT } from "../registry/characters.ts";
import { ACADEMY } from "../registry/issuing.ts";
import { listOf, SERVER_ROWS } from "./holdings.ts";

/** The case endings of Hungarian. Those of "with" and "into" double the name's last consonant. */
const ENDING =
  "(?:-?(?:[aeoö]?t|n[ae]k|n[áé]l|[bcdfghj-np-tvz]{1,3}[ae]l|v[áé]|b[ae]n?|r[ae]|[btr][óő]l|h[oeö]z|[eoö]?n|é(?:rt|k|t)?|ig|ként))?";

const NAMES = `select distinct name, user_id from seats where ${SERVER_ROWS.seats}
  union select character, user_id from rolls where guild_id = :guildId and table_id is null
  union select name, user_id from entrants where ${SERVER_ROWS.entrants}
  union select name || coalesce(' #' || number, ''), user_id from characters where guild_id = :guildId`;

const RENAMED = `select former_names.name from former_names join characters on id = character_id
  where guild_id = :guildId and user_id = :userId`;

const withAndWithoutNumber = (name: string): string[] => [name, name.replace(/ #\d+$/, "")];

/** The referees' log alone has the name of a merged import, and those from before `former_names` was kept. */
function loggedNames(store: TableStore, guildId: string, userId: string, known: readonly string[]): string[] {
  const names = new Set(known);
  const own = store.characters.of(guildId, userId).map(({ id }) => id);
  for (const { action, facts, characterId } of store.log.interventions(guildId, {}, Number.MAX_SAFE_INTEGER)) {
    const { name: named, other, receipt: number } = facts[0]?.values ?? {};
    if (typeof named !== "string") continue;
    const after = typeof other === "string" ? other : named;
    const isTheirs = characterId === null ? names.has(after) : own.includes(characterId);
    if (action === "character" && isTheirs) names.add(named).add(after);
    const receipt = typeof number === "number" ? store.ledger.byNumber(guildId, number) : undefined;
    if (!receipt) continue;
    for (const { fromId, toId } of [...store.ledger.entries(receipt), ...store.ledger.sides(receipt)]) {
      if (own.includes(fromId ?? 0)) names.add(named);
      else if (own.includes(toId ?? 0)) names.add(after);
    }
  }
  return [...names];
}

export interface Names {
  own: string[];
  /** Of other people and of cards. Where they are the same as one of their own, nothing tells which is meant. */
  others: string[];
}

/** Call it inside the erasure's transaction. */
export function gatherNames(store: TableStore, guildId: string, userId: string, alsoCalled: readonly string[]): Names {
  const namesWhere = (condition: string): string[] =>
    listOf(store, `select name from (${NAMES}) where ${condition}`, { guildId, userId });
  const known = [...namesWhere("user_id = :userId"), ...listOf(store, RENAMED, { guildId, userId }), ...alsoCalled];
  const own = loggedNames(store, guildId, userId, known);
  // An imported character that was merged into one of theirs was theirs all along.
  for (const character of store.characters.of(guildId, NO_ACCOUNT))
    if (character.retired && own.includes(fullName(character))) store.characters.update(character.id, { userId });
  const titles = [ACADEMY, ...(["play.title", "katica.title"] as const).map((key) => translators.hu(key))];
  const others = [...namesWhere("user_id is not :userId"), ...serverCatalogue(store, guildId).names, ...titles];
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
