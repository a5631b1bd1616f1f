import type { Seat } from "../../../engine/rules.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { bare, unknown, visible } from "../../../lib/text/typing.ts";
import type { Move, Trade } from "../moves.ts";
import { CARDS, type Card } from "../pieces.ts";
import { BUG_WORDS, CARD_WORDS, lookUp, readWord, spellingsOf, TUFT_WORDS, type Vocabulary } from "./words.ts";

const ARROW = /-\s*>|→/g;

const VERBS: Vocabulary<"play" | "discard" | "return" | "resign"> = [
  ["play", "kijátszik", "kijátssza", "akció"],
  ["discard", "eldob", "eldobja"],
  ["return", "visszatesz", "visszateszi"],
  ["resign", "felad", "feladja"],
];
const TRADE_WORDS: Vocabulary<Trade["from"]> = [[0, "új"], ...TUFT_WORDS];

const wordsOf = (text: string): string[] =>
  visible(text)
    .split(/[ ,;]+/)
    .filter(Boolean);
const misshapen = (example: string): Refusal => new Refusal("katica.record.misshapen", { example });

/** The card that `words` begin with, and the words after it. */
function leadingCard(words: string[]): { card: Card; rest: string[] } | undefined {
  for (const length of [1, 2]) {
    const card = lookUp(CARD_WORDS, words.slice(0, length).join(" "));
    if (card) return { card, rest: words.slice(length) };
  }
  return undefined;
}

function readCard(words: string[], example: string): { card: Card; rest: string[] } {
  const found = leadingCard(words);
  if (found) return found;
  throw words.length === 0 ? misshapen(example) : unknown("card", words.slice(0, 2).join(" "), CARDS);
}

/** `új kicsi` and `kicsi -> közepes`, one after the other. */
function readTrades(words: string[], card: Card): Trade[] {
  const tokens = words.map((word) => (word === "→" ? word : readWord(TRADE_WORDS, word)));
  const trades: Trade[] = [];
  do {
    const from = tokens.shift();
    // Without its arrow, `kicsi, közepes` could as well mean two new tufts.
    const isJoined = from === 0 || tokens.shift() === "→";
    const to = tokens.shift();
    if (typeof from !== "number" || !isJoined || typeof to !== "number" || to === 0)
      throw new Refusal("katica.record.trades", { card });
    trades.push({ from, to });
  } while (tokens.length > 0);
  return trades;
}

/** `text` is the whole line, since a name must not be cut into words. */
function readPlay(words: string[], text: string, seatOf: (name: string) => Seat): Move {
  const { card, rest } = readCard(words, "kijátszik egy bogár");
  switch (card) {
    case "egy bogár":
    case "három bogár": {
      const place = rest.length === 0 && card === "egy bogár" ? "1" : /^\d{1,2}$/.exec(bare(rest.join(" ")))?.[0];
      if (place === undefined)
        throw misshapen(card === "egy bogár" ? "kijátszik egy bogár" : "kijátszik három bogár 2");
      return { type: "take", card, place: Number(place) };
    }
    case "egy fűcsomó":
    case "két fűcsomó":
      return { type: "grow", card, trades: readTrades(rest, card) };
    case "olló": {
      const [tuft = "", arrow] = rest;
      const [, name = "", ...more] = text.split(ARROW);
      if (arrow !== "→" || name.trim() === "" || more.length > 0) throw misshapen("kijátszik olló nagy -> Anna");
      return { type: "cut", card, tuft: readWord(TUFT_WORDS, tuft), target: seatOf(name.replace(/,\s*$/, "")) };
    }
    case "nagyító":
      throw new Refusal("katica.record.magnifier");
  }
}

export function readMove(text: string, _seat: Seat, seatOf: (name: string) => Seat): Move {
  const words = wordsOf(text.replace(ARROW, " → "));
  // A card's name alone says that it is played.
  if (leadingCard(words)) return readPlay(words, text, seatOf);
  const [verb = "", ...rest] = words;
  switch (lookUp(VERBS, verb)) {
    case "play":
      return readPlay(rest, text, seatOf);
    case "discard": {
      const { card, rest: more } = readCard(rest, "eldob olló");
      if (more.length > 0) throw misshapen("eldob olló");
      return { type: "discard", card };
    }
    case "return":
      if (rest.length !== 1) throw misshapen("visszatesz katica");
      return { type: "return", bug: readWord(BUG_WORDS, rest.join("")) };
    case "resign":
      if (rest.length > 0) throw misshapen("felad");
      return { type: "resign" };
    case undefined:
      throw unknown("word", verb, [...spellingsOf(VERBS), ...CARDS]);
  }
}
