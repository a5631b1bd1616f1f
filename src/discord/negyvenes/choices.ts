import type { Seat } from "../../engine/rules.ts";
import type { Card } from "../../games/negyvenes/catalogue.ts";
import { legalReplies } from "../../games/negyvenes/legal-moves.ts";
import { type Move, picksOf, type Question, separate } from "../../games/negyvenes/moves.ts";
import { totalOf } from "../../games/negyvenes/total.ts";
import type { SeatView } from "../../games/negyvenes/view.ts";
import { MAX_OPTIONS } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { GameButton, Panel, Stage } from "../table/presenter.ts";
import { effectOf, listOf } from "./card-text.ts";

const MAX_REPLY_BUTTONS = 8;

/** The viewer's total after these cards came and went. */
export function totalWith({ own }: SeatView, gained: readonly Card[], lost: readonly Card[] = []): number {
  return totalOf(separate([...own.hand, ...gained], picksOf(lost)).rest, own.counting);
}

/** What a reply does, with the total that it leaves where that is certain. */
function replyLabel(view: SeatView, question: Question, move: Move, { t, names }: Stage): string {
  const leaving = (label: string, total: number): string => t("play.reply.withTotal", { label, total });
  switch (move.type) {
    case "answer":
      return leaving(move.pick.card, totalWith(view, [], [move.pick.card]));
    case "keep":
    case "koldus":
      return leaving(move.card, totalWith(view, [move.card]));
    case "take":
      return leaving(`${move.card} ← ${names[move.from]}`, totalWith(view, [move.card]));
    case "discard": {
      const held = question.type === "discard" ? question.cards : [];
      return leaving(t("play.reply.discard", { cards: listOf(move.cards) }), totalWith(view, held, move.cards));
    }
    case "vandor":
      return t("play.reply.vandor", { name: names[move.victim] ?? "" });
    default:
      return t("play.reply.leave");
  }
}

export function replies(view: SeatView, stage: Stage): { label: string; move: Move }[] {
  const { question } = view.own;
  return question ? legalReplies(view).map((move) => ({ label: replyLabel(view, question, move, stage), move })) : [];
}

function promptOf(view: SeatView, question: Question, { t, name }: Stage): string {
  switch (question.type) {
    case "answer":
      return t("play.prompt.answer", {
        card: question.threat,
        name: name(question.from),
        cards: question.allowed.join(", "),
      });
    case "leave":
      return t("play.prompt.leave", { card: question.card, total: totalWith(view, [question.card]) });
    case "discard":
      return t("play.prompt.discard", { cards: listOf(question.cards), total: totalWith(view, question.cards) });
    case "keep":
    case "koldus":
      return t(`play.prompt.${question.type}`, { cards: listOf(question.cards) });
    case "take":
      return t("play.prompt.take");
    case "vandor":
      return t("play.prompt.vandor", { name: name(question.thief) });
  }
}

/** The private prompt for a choice inside an action. A Császár with many cards to choose from names a `victim` first. */
export function choicePanel(view: SeatView, question: Question, stage: Stage, victim?: Seat): Panel<Move> {
  const { t } = stage;
  const moves = replies(view, stage).filter(({ move }) => move.type !== "take" || move.from === (victim ?? move.from));
  const decline: GameButton<Move> = { label: t(`play.decline.${question.type}`), declines: true };
  const text = lines(
    `❓ ${promptOf(view, question, stage)}`,
    question.type === "answer" && small(`${question.threat}: ${effectOf(t, question.threat)}`),
    moves.length === 0 && t("play.prompt.nothingToAnswer"),
  );
  if (question.type === "take" && victim === undefined && moves.length > MAX_OPTIONS) {
    const victims = question.hands.map(({ seat }) => ({ label: `${stage.names[seat]}…`, opens: `choice ${seat}` }));
    return { text, rows: [victims, [decline]] };
  }
  if (moves.length > MAX_REPLY_BUTTONS)
    return { text, rows: [{ placeholder: t("play.prompt.menu"), moves }, [decline]] };
  return { text, rows: [[...moves.map((reply): GameButton<Move> => ({ ...reply, style: "main" })), decline]] };
}
