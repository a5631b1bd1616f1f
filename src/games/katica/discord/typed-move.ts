import { namedSeat } from "../../../discord/table/find.ts";
import type { Stage } from "../../../discord/table/presenter.ts";
import type { SeatScene } from "../../../discord/table/scene.ts";
import { orRefusal, Refusal } from "../../../lib/text/phrase.ts";
import { LANGUAGES, type Language, translators } from "../../../lib/text/translate.ts";
import { fold, visible } from "../../../lib/text/typing.ts";
import { legalMoves } from "../legal-moves.ts";
import type { CardMove, Return } from "../moves.ts";
import type { SeatView } from "../view.ts";
import { inEnglish, inRecordWords } from "./english-moves.ts";
import { moveLabel, moveSigns } from "./wording.ts";

const withSigns = (text: string): string =>
  fold(text)
    .replace(/->/g, "→")
    .replace(/[\s:,|]/g, "");
const wordsOf = (text: string): string =>
  fold(text.replace(/\d\ufe0f?\u20e3/g, "").replace("×", "x")).replace(/[^\p{L}\p{N}]/gu, "");

/** The legal moves with that label on a button or in a suggestion: whole, or else without its signs. */
function movesLabelled(view: SeatView, stage: Stage, typed: string): (CardMove | Return)[] {
  const labelsOf = (move: CardMove | Return): string[] => [
    moveSigns(view, move),
    ...LANGUAGES.map((language) => moveLabel(view, move, { ...stage, t: translators[language] })),
  ];
  const alike = (keyOf: (text: string) => string): (CardMove | Return)[] =>
    legalMoves(view).filter((move) => keyOf(typed) && labelsOf(move).some((label) => keyOf(label) === keyOf(typed)));
  const exact = alike(withSigns);
  return exact.length > 0 ? exact : alike(wordsOf);
}

/** A move in a record's words, in the same words in English, or as its button says it. */
export function readTypedMove(scene: SeatScene, view: SeatView, typed: string, language: Language): unknown {
  const read = (text: string): unknown => scene.notation.readMove(text, scene.seat, (name) => namedSeat(scene, name));
  const asWritten = orRefusal(() => read(typed));
  if (!(asWritten instanceof Refusal)) return asWritten;
  const moves = movesLabelled(view, scene.stage, typed);
  if (moves.length > 1) {
    const labels = moves.map((move) => moveLabel(view, move, scene.stage)).join(" / ");
    throw new Refusal("katica.move.which", { labels });
  }
  const move = moves[0] ?? orRefusal(() => read(inRecordWords(visible(typed))));
  if (move instanceof Refusal) throw language === "en" ? inEnglish(move) : move;
  return move;
}
