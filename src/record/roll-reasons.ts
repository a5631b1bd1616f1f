import { isTextKey, type Translate } from "../lib/text/translate.ts";
import { fold } from "../lib/text/typing.ts";

/** What a roll picks from. */
export const ROLL_KINDS = ["deck", "hand"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** Stored in place of a kind, for a free roll that was made for something else. */
export const NOT_OF_A_GAME = "";

/** What a free roll was settled to be before it was made. */
export type SettledKind = RollKind | typeof NOT_OF_A_GAME;

/** Keeps reasons such as "draws his sword" and "deals damage" from counting as rolls for cards. */
const NOT_OF_CARDS = "(?! (damage|(a|an|my|his|her|their|the) (?!(\\w+ )?(cards?|hand|deck)\\b)))";

const WORDS: Record<RollKind, { anywhere: RegExp; amongCards: RegExp }> = {
  deck: {
    anywhere: new RegExp(
      `lap[ -]?(huz|cser|oszt)|\\bosztas|\\b(deal|dealt|dealing|draws?|drew|drawing|swap|swaps|swapped|swapping)\\b${NOT_OF_CARDS}`,
    ),
    amongCards: /\b((fel)?huz|(ki|le)?cser|(ki)?oszt)/,
  },
  hand: {
    anywhere: new RegExp(
      `lap[ -]?((el)?dobat|elhuz)|\\b(discard|discards|discarded|discarding|steals?|stealing|stolen?|blind pick)\\b${NOT_OF_CARDS}`,
    ),
    amongCards: /\b((el)?dobat|elhuz)/,
  },
};

/**
 * The kinds that a reason names, for a free roll that was logged with no kind. Records have been judged by this
 * reading, so it must not change. A bare verb counts if it stands alone, or the reason speaks of cards.
 */
export function kindsNamedBy(reason: string): RollKind[] {
  const text = fold(reason);
  const isOfCards =
    /\b(lap(ot|ok\w*|j\w+|om\w*)?\b|kartya|pakli|negyven)/.test(text) || /^\P{L}*\p{L}+\P{L}*$/u.test(text);
  return ROLL_KINDS.filter(
    (kind) => WORDS[kind].anywhere.test(text) || (isOfCards && WORDS[kind].amongCards.test(text)),
  );
}

/** The reason that the rules give for a roll, which a record has in Hungarian, in the reader's language. */
export function reasonIn(t: Translate, reason: string): string {
  const key = `record.reason.${reason}`;
  return isTextKey(key) ? t(key) : reason;
}
