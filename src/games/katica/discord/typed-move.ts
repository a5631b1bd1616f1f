import { namedSeat } from "../../../discord/table/find.ts";
import type { Stage } from "../../../discord/table/presenter.ts";
import type { SeatScene } from "../../../discord/table/scene.ts";
import { orRefusal, Refusal } from "../../../lib/text/phrase.ts";
import { LANGUAGES, translators } from "../../../lib/text/translate.ts";
import { fold, visible } from "../../../lib/text/typing.ts";
import { legalMoves } from "../legal-moves.ts";
import type { CardMove, Return } from "../moves.ts";
import { BUG_NAMES, SIZES, TUFT_NAMES } from "../pieces.ts";
import type { SeatView } from "../view.ts";
import { buttonLabel, moveLabel } from "./wording.ts";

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

function inRecordWords(typed: string): string {
  // After the scissors' arrow comes a player's name.
  const [, move = typed, name = ""] = /^(.*(?:scissors|oll[oó]).*?(?:>|→))(.*)$/i.exec(typed) ?? [];
  return move.replace(ENGLISH_WORD, (_, word: string) => RECORD_WORDS.get(word.toLowerCase()) ?? word) + name;
}

const withSigns = (text: string): string =>
  fold(text)
    .replace(/->/g, "→")
    .replace(/[\s:,]/g, "");
const wordsOf = (text: string): string =>
  fold(text.replace(/\d\ufe0f?\u20e3/g, "").replace("×", "x")).replace(/[^\p{L}\p{N}]/gu, "");

/** The legal moves with that label on a button or in a suggestion: whole, or else without its signs. */
function movesLabelled(view: SeatView, stage: Stage, typed: string): (CardMove | Return)[] {
  const labelsOf = (move: CardMove | Return): string[] =>
    LANGUAGES.map((language) => ({ ...stage, t: translators[language] })).flatMap((each) =>
      move.type === "return"
        ? moveLabel(view, move, each)
        : [moveLabel(view, move, each), buttonLabel(view, move, each)],
    );
  const alike = (keyOf: (text: string) => string): (CardMove | Return)[] =>
    legalMoves(view).filter((move) => keyOf(typed) && labelsOf(move).some((label) => keyOf(label) === keyOf(typed)));
  const exact = alike(withSigns);
  return exact.length > 0 ? exact : alike(wordsOf);
}

/** A move in a record's words, in the same words in English, or as its button says it. */
export function readTypedMove(scene: SeatScene, view: SeatView, typed: string): unknown {
  const read = (text: string): unknown => scene.notation.readMove(text, scene.seat, (name) => namedSeat(scene, name));
  const asWritten = orRefusal(() => read(typed));
  if (!(asWritten instanceof Refusal)) return asWritten;
  const moves = movesLabelled(view, scene.stage, typed);
  if (moves.length <= 1) return moves[0] ?? read(inRecordWords(visible(typed)));
  const labels = moves.map((move) => moveLabel(view, move, scene.stage)).join(" / ");
  throw new Refusal("katica.move.which", { labels });
}
