import { undecorated } from "../../../lib/text/chat.ts";
import { ENGLISH_NAMES } from "../../../lib/text/english-names.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { bare, oneLine, unknown, visible } from "../../../lib/text/typing.ts";
import type { Catalogue } from "../catalogue.ts";
import type { CardPick } from "../moves.ts";
import type { Card, Rank } from "../ruleset.ts";

/** `Tükör #7`, `Tükör (#7/50)` and `Tükör 7/50` as a name and a serial. */
export function splitSerial(typed: string): { name: string; serial?: string } {
  const text = bare(typed);
  const [, name, serial] = /^(.{1,60}?)(?: ?\(?# ?| \(?(?=\d+ ?\/))(\d[\d /]{0,20})\)?$/.exec(text) ?? [];
  return name ? { name, serial } : { name: text };
}

/** Finds a name and ignores its serial, since copies play alike. A base card has no serial: `7 #2` is not a 7. */
function findName(catalogue: Catalogue, word: string): Card | Rank | undefined {
  const { name, serial } = splitSerial(word);
  const found = catalogue.find(name);
  return found && (serial === undefined || catalogue.inBaseDeck(found) === 0) ? found : undefined;
}

export function readName(catalogue: Catalogue, word: string): Card | Rank {
  const name = findName(catalogue, word);
  if (!name) throw unknown("card", word, catalogue.names);
  return name;
}

const SPACED_NAMES = [...ENGLISH_NAMES.values()].filter((name) => name.includes(" "));
/** A number with a full stop keeps what follows it: `2. 7` may be the second 7, and is not read as two cards. */
const WORD = new RegExp(`(?:\\d{1,2}\\. )?(?:(?:${SPACED_NAMES.join("|")})[^ ,;]*|[^ ,;]+)`, "gi");

export function wordsOf(list: string): string[] {
  const words =
    visible(list)
      .replace(/ ?(\(?#|[/-]) ?/g, "$1")
      .match(WORD) ?? [];
  return words.map((word) => bare(word) || word);
}

const MAX_UNKNOWN_NAMED = 10;

/** Reads a list of cards or ranks, and names its unknown words all at once. */
export function readNames(catalogue: Catalogue, list: string): (Card | Rank)[] {
  const words = wordsOf(list);
  const strange = [...new Set(words.filter((word) => !findName(catalogue, word)))].slice(0, MAX_UNKNOWN_NAMED);
  const causes = strange.map((word) => unknown("card", word, catalogue.names).phrase);
  if (causes.length > 1) throw new Refusal("record.several", { causes });
  return words.map((word) => readName(catalogue, word));
}

/** A list as it comes from chat: formatted, numbered, or after the head of a record's line. */
function bareList(typed: string): string {
  const lines = typed.split(/[\r\n]+/).map((line) => undecorated(visible(line)));
  // A command's option has lost its line breaks, so list marks stand inside it too. The dash of `9 - es` is none.
  return oneLine(lines.join(" "))
    .replace(/^(?:pakli|rang)(?: [^:]*)?:/i, "")
    .replace(/(?<=^| )(?:[-*•–]|\d{1,2}[.)]) (?![eaoö]s\b)/gi, "");
}

export const readTypedNames = (catalogue: Catalogue, typed: string): (Card | Rank)[] =>
  readNames(catalogue, bareList(typed));

/** Whether most of a text's words are cards, so that any others are best taken for typing slips. */
export function looksLikeDeck(catalogue: Catalogue, typed: string): boolean {
  const words = wordsOf(bareList(typed));
  return 2 * words.filter((word) => findName(catalogue, word)).length > words.length;
}

/** A rank is a known word, so naming one where a card belongs breaks a rule rather than the syntax. */
export class RankAsCard extends Refusal {
  constructor(readonly rank: Rank) {
    super("play.objection.rankAsCard", { card: rank });
  }
}

export function readCard(catalogue: Catalogue, word: string): Card {
  const name = readName(catalogue, word);
  if (!catalogue.isCard(name)) throw new RankAsCard(name);
  return name;
}

/** `7/2` is the second-oldest 7. */
export function readPick(catalogue: Catalogue, word: string): CardPick {
  const [, name, nth] = /^([^#]+)\/ ?(\d{1,3})$/.exec(bare(word)) ?? [];
  return name ? { card: readCard(catalogue, name), nth: Number(nth) } : { card: readCard(catalogue, word) };
}
