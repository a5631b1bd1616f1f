import { ENGLISH_NAMES } from "../../../lib/text/english-names.ts";
import { bare, fold, unknown } from "../../../lib/text/typing.ts";
import { BUG_NAMES, CARDS, type Card, SIZES, type Size, TUFT_NAMES } from "../pieces.ts";

/** Each meaning with its spellings; the bot writes the first. */
export type Vocabulary<Meaning> = readonly (readonly [Meaning, ...string[]])[];

const CARD_ALIASES: Partial<Record<Card, string[]>> = {
  "egy bogár": ["1 bogár"],
  "három bogár": ["3 bogár"],
  "egy fűcsomó": ["1 fűcsomó"],
  "két fűcsomó": ["2 fűcsomó", "kettő fűcsomó"],
};

export const CARD_WORDS: Vocabulary<Card> = CARDS.map((card) => [
  card,
  card,
  ...(CARD_ALIASES[card] ?? []),
  ENGLISH_NAMES.get(card) ?? card,
]);
export const BUG_WORDS: Vocabulary<Size> = [
  ...SIZES.map((size) => [size, BUG_NAMES[size]] as const),
  [1, "katicabogár"],
];
export const TUFT_WORDS: Vocabulary<Size> = [...SIZES.map((size) => [size, TUFT_NAMES[size]] as const), [1, "kis"]];

export function lookUp<Meaning>(vocabulary: Vocabulary<Meaning>, typed: string): Meaning | undefined {
  const wanted = fold(bare(typed));
  return vocabulary.find(([, ...spellings]) => spellings.some((spelling) => fold(spelling) === wanted))?.[0];
}

export const spellingsOf = (vocabulary: Vocabulary<unknown>): string[] =>
  vocabulary.flatMap(([, ...spellings]) => spellings);

export function readWord<Meaning>(vocabulary: Vocabulary<Meaning>, typed: string): Meaning {
  const meaning = lookUp(vocabulary, typed);
  if (meaning === undefined) throw unknown("word", typed, spellingsOf(vocabulary));
  return meaning;
}
