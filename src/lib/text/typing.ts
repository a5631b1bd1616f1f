import { closest, distance } from "fastest-levenshtein";
import { LRUCache } from "lru-cache";
import { type Phrase, phrase, Refusal } from "./phrase.ts";

/** One line of text: no line breaks, control characters, zero-width spaces or direction overrides. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** One line without the invisible characters that keyboards and copying add. Those that build an emoji stay. */
export function visible(text: string): string {
  return oneLine(text.replace(/(\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{DI}]*)|\p{DI}/gu, "$1"));
}

/** A word or a name without what a phone puts around it: an `@`, quotation marks and closing punctuation. */
export function bare(text: string): string {
  return visible(text).replace(/^[@"„“”«» ]{1,4}|[.,;:!?…"“”«» ]{1,8}$/g, "");
}

const MAX_WORD = 60;

/** A record says the same few names and words on every line, and each game's last move reads its record. */
function remembered(work: (text: string) => string): (text: string) => string {
  const known = new LRUCache<string, string>({
    max: 5000,
    maxEntrySize: 100,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: work,
  });
  return (text) => known.memo(text);
}

/** What is left when letter case, accents and spacing make no difference. Two players of a record differ in this. */
export const spelling = remembered((text) =>
  oneLine(text.normalize("NFD").replace(/\p{M}/gu, ""))
    .toLowerCase()
    .replace(/ ?([#/-]) ?/g, "$1"),
);

/** The same when invisible characters make no difference either. */
export const fold = remembered((text) => spelling(visible(text)));

/** A name as it might be typed on a plain keyboard: one kind of apostrophe and dash, plain letters, no ornaments. */
export function plainName(name: string): string {
  const letters = visible(name)
    .replace(/[’‘‛ʼʻʹ´`′]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-");
  return fold(letters.replace(/[\p{So}\p{Sk}\p{Cf}]/gu, " ")) || spelling(name);
}

export function clip(text: string, length: number): string {
  // Counted in UTF-16 units, as Discord's limits are; half of a surrogate pair is dropped.
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

const MAX_CANDIDATES = 250;
const EXAMPLES = 3;

/** The known word most like `typed`, to suggest and never to use. Over half must be right, or just out of order. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const candidates = known.slice(0, MAX_CANDIDATES).map((name) => clip(name, MAX_WORD));
  const [plain, wanted] = [candidates.map(fold), fold(clip(typed, MAX_WORD))];
  const best = closest(wanted, plain) ?? "";
  const lettersOf = (text: string): string => [...text].sort().join("");
  const isClose =
    2 * distance(wanted, best) < Math.max(wanted.length, best.length) || lettersOf(wanted) === lettersOf(best);
  return isClose ? candidates[plain.indexOf(best)] : undefined;
}

function hintFor(typed: string, known: readonly string[]): Phrase {
  const near = nearest(typed, known);
  if (near !== undefined) return phrase("record.hint.nearest", { nearest: near });
  const words = known.slice(0, MAX_CANDIDATES).filter((name) => !/^\d+$/.test(name));
  const examples = (words.length > 0 ? words : known).slice(0, EXAMPLES).map((name) => clip(name, MAX_WORD));
  return phrase("record.hint.examples", { examples: examples.join(", ") });
}

export function unknown(what: "word" | "card" | "rank" | "player", typed: string, known: readonly string[]): Refusal {
  return new Refusal(`record.unknown.${what}`, { word: clip(typed, MAX_WORD), hint: () => hintFor(typed, known) });
}

export function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("record.notUtf8");
  }
}
