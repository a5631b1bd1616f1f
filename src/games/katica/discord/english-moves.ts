import { phrase, Refusal } from "../../../lib/text/phrase.ts";
import { translators } from "../../../lib/text/translate.ts";
import { nearest, unknown } from "../../../lib/text/typing.ts";
import { BUG_NAMES, CARDS, SIZES, TUFT_NAMES } from "../pieces.ts";

// A move is read in a record's words, which are Hungarian. These take English there, and a refusal back.

const { en } = translators;

/** Each English word with the record's word for it. A record knows the cards' English names itself. */
const RECORD_WORDS = new Map<string, string>([
  ...SIZES.map((size): [string, string] => [en(`katica.bug.${size}`), BUG_NAMES[size]]),
  ...SIZES.map((size): [string, string] => [en(`katica.tuft.${size}`), TUFT_NAMES[size]]),
  ["play", "kijátszik"],
  ["throw away", "eldob"],
  ["discard", "eldob"],
  ["return", "visszatesz"],
  ["resign", "felad"],
  ["new", "új"],
]);
const ENGLISH_WORD = new RegExp(`\\b(${[...RECORD_WORDS.keys()].join("|")})\\b:?`, "gi");

export function inRecordWords(typed: string): string {
  // After the scissors' arrow comes a player's name.
  const [, move = typed, name = ""] = /^(.*(?:scissors|oll[oó]).*?(?:>|→))(.*)$/i.exec(typed) ?? [];
  return move.replace(ENGLISH_WORD, (_, word: string) => RECORD_WORDS.get(word.toLowerCase()) ?? word) + name;
}

const ENGLISH_CARDS = CARDS.map((card) => en(`katica.name.${card}`));
const ENGLISH_WORDS = new Map<string, string>([
  ...CARDS.map((card): [string, string] => [card, en(`katica.name.${card}`)]),
  ...[...RECORD_WORDS].map(([english, word]): [string, string] => [word, english]),
]);
const RECORD_WORD = new RegExp(`(?<!\\p{L})(?:${[...ENGLISH_WORDS.keys()].join("|")})(?!\\p{L})`, "gu");

const inEnglishWords = (text: unknown): string =>
  String(text).replace(RECORD_WORD, (word) => ENGLISH_WORDS.get(word) ?? word);

/** For a slip in one of Katica's names, which is answered with another word than the one that it is nearest to. */
export const unknownButNear = (what: "card" | "word", word: string, suggested: string): Refusal =>
  new Refusal(`record.unknown.${what}`, { word, hint: phrase("record.hint.nearest", { nearest: suggested }) });

function unknownInEnglish(what: "card" | "word", word: string): Refusal {
  const others = what === "word" ? [...RECORD_WORDS.keys()].filter((known) => known !== word) : [];
  const english = [...ENGLISH_CARDS, ...others];
  const hungarian = what === "word" ? [...ENGLISH_WORDS.keys()] : CARDS;
  const slipped = nearest(word, english) || RECORD_WORDS.has(word) ? undefined : nearest(word, hungarian);
  return slipped ? unknownButNear(what, word, inEnglishWords(slipped)) : unknown(what, word, english);
}

/** The same refusal, with its words and examples as an English speaker would type them. */
export function inEnglish(refusal: Refusal): Refusal {
  const { key, values = {} } = refusal.phrase;
  switch (key) {
    case "katica.record.misshapen":
      return new Refusal(key, { example: inEnglishWords(values.example) });
    case "katica.record.trades":
      return new Refusal("katica.move.trades", { card: inEnglishWords(values.card) });
    case "record.unknown.card":
      return unknownInEnglish("card", inEnglishWords(values.word));
    case "record.unknown.word":
      return unknownInEnglish("word", inEnglishWords(values.word));
    default:
      return refusal;
  }
}
