import { fold } from "../../lib/text/typing.ts";
import { ROLL_KINDS, type RollKind } from "../../record/roll-reasons.ts";

// What a typed reason says of its roll. The patterns are for folded text: lower case, with no accents.

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(${patterns.join("|")})\\b`, "g");

const VERBS: Record<RollKind, RegExp> = {
  deck: anyOf(
    "deal(s|t|ing)?|(re)?draw(s|n|ing)?|drew|swap(s|ped|ping)?",
    "(starting|opening|initial|first|second) (two )?(cards?|hand)",
    "(lap|fel)?huz(?!a[lt])\\w*|(lap|ki|le|el|be)?cser(e|el\\w*|[ea]?[mhrvt]\\w*)|(lap|ki|le)?oszt(as\\w*|ok|om)?",
    "(kezdo ?|elso |masodik )(ket )?(lap|kartya|kez)\\w*",
  ),
  hand: anyOf("discard(s|ed|ing)?|steal(s|ing)?|stolen?|blind(ly)?", "(lap)?((el)?dobat|elhuz)\\w*|vakon"),
};

/** What stands beside those verbs when nothing but cards is meant. */
const CARD_TALK = anyOf(
  "i|my|me|a|an|the|it|of|from|for|to|and|then|now|again|more|another|new|next|top|random|forced|pick|roll|turn",
  "one|two|three|four|five|six|seven|eight|nine|ten|first|second|third",
  "cards?|deck|hand|hunter|queen|king|death",
  "en|az|es|is|meg|most|majd|ujra|ismet|fel|ki|le|el|miatt|utan|helyette?|eldob\\w*|negyvenes\\w*",
  "(egy|ket|ketto|harom|harm|uj|masik|elso|masodik|harmadik|(leg)?felso|kovetkezo)([aeo]?t)?",
  "(egy|kett|harm|negy|ot|hat|het|nyolc|kilenc|tiz|\\d+ ?)[aeo]s(t|[ae]met|omat|amat)?",
  "\\d+(st|nd|rd|th|s)?",
  "(lap|kartya|pakli|keze?[bm]|vadasz|dama(?!g)|kiraly|halal)\\w*",
);

/** These mean cards whatever story is told around them. */
const TERMS = anyOf(
  "lap ?(huz|cser|oszt|(el)?dobat|elhuz)\\w*|lapot|lapokat|kartyat|kartyakat",
  "blind pick|(draw|drew|deal|swap|discard|steal)\\w* (\\w+ ){0,2}cards?",
);

const DENIALS = anyOf("not|no|don t|nem|ne");

interface Reading {
  kinds: RollKind[];
  /** The game's own `terms`; `everyday` words that speak only of cards, such as "húzok egyet"; or a `story`. */
  wording: "terms" | "everyday" | "story";
}

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** People write of themselves by name, so the roller's own name is no story. */
export function readingOf(reason: string, roller: string): Reading {
  const words = wordsOf(reason);
  const text = words.join(" ");
  const has = (pattern: RegExp): boolean => text.search(pattern) >= 0;
  const kinds = ROLL_KINDS.filter((kind) => has(VERBS[kind]));
  if (has(DENIALS)) return { kinds, wording: "story" };
  if (words.length === 1 || has(TERMS)) return { kinds, wording: "terms" };
  const rest = [VERBS.deck, VERBS.hand, CARD_TALK].reduce((left, known) => left.replace(known, ""), text);
  const name = wordsOf(roller);
  return { kinds, wording: wordsOf(rest).every((word) => name.includes(word)) ? "everyday" : "story" };
}
