import { MAX_OPTIONS } from "../../../discord/messages/components.ts";
import { lines, small } from "../../../discord/messages/markdown.ts";
import type { GameButton, Panel, Stage } from "../../../discord/table/presenter.ts";
import type { Seat } from "../../../engine/rules.ts";
import { at } from "../../../lib/lists.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import type { TextKey } from "../../../lib/text/translate.ts";
import { isTextKey } from "../../../lib/text/translate.ts";
import { kindOf } from "../effects.ts";
import { legalReplies } from "../legal-moves.ts";
import { type Move, type Question, type Reply, without } from "../moves.ts";
import { explain } from "../notation/notation.ts";
import { objectionTo } from "../objections.ts";
import { changeBy, offeredBy } from "../questions.ts";
import type { Card } from "../ruleset.ts";
import { totalOf } from "../total.ts";
import type { SeatView } from "../view.ts";
import { listOf } from "./card-text.ts";

const MAX_REPLY_BUTTONS = 8;

/** The viewer's total after these cards came and went. */
export function totalWith({ own }: SeatView, { gain = [], lose = [] }: { gain?: Card[]; lose?: Card[] }): number {
  return totalOf(without([...own.hand, ...gain], lose), own.counting);
}

/** Each reply with what it does, and the total that it leaves where that is certain. */
export function replies(view: SeatView, { t, names }: Stage): { label: string; move: Reply }[] {
  const { question } = view.own;
  if (!question) return [];
  const aboutOneself = `play.reply.${question.type}Own`;
  const keyFor = ({ seats }: Reply): TextKey =>
    seats.at(-1) === view.own.seat && isTextKey(aboutOneself) ? aboutOneself : `play.reply.${question.type}`;
  return legalReplies(view).map((move) => ({
    label: t(keyFor(move), {
      cards: listOf(move.cards.map(({ card }) => card)),
      name: at(names, move.seats.at(-1) ?? question.seat),
      total: totalWith(view, changeBy(kindOf(question.type), question, move)),
    }),
    move,
  }));
}

/** What each answer that the viewer holds will do, and what happens to them without one. */
function answerLines(view: SeatView, { source, from }: Question, { t, name }: Stage): string[] {
  const { catalogue } = view;
  const values = { name: name(from) };
  const suffered = (catalogue.entry(source).effect?.steps ?? []).flatMap(({ do: step, on, count = 1 }) =>
    on === "self" ? [] : t(`play.suffer.${step}`, { ...values, count }),
  );
  const held = legalReplies(view).flatMap(({ cards }) => cards.map(({ card }) => card));
  return [
    ...held.map((card) =>
      t(`play.prompt.${catalogue.card(card).answer?.does ?? "turnBack"}`, { ...values, answer: card }),
    ),
    t("play.prompt.otherwise", { effect: suffered.join(" ") }),
  ];
}

/** The private prompt for a choice inside an action. With many cards to choose from, a `victim` is named first. */
export function choicePanel(view: SeatView, question: Question, stage: Stage, victim?: Seat): Panel<Move> {
  const { t } = stage;
  const { type, source, from, offers } = question;
  const moves = replies(view, stage).filter(({ move }) => victim === undefined || move.seats.includes(victim));
  const decline: GameButton<Move> = { label: t(`play.decline.${type}`), declines: true };
  const total = totalWith(view, changeBy(kindOf(type), question, null));
  const text = lines(
    `❓ ${t(`play.prompt.${type}`, { card: source, name: stage.name(from), cards: listOf(offeredBy(question)), total })}`,
    moves.length === 0 && small(t("play.prompt.nothingToAnswer")),
    ...(type === "answer" ? answerLines(view, question, stage) : []),
  );
  const victims = offers.flatMap(({ seats }) => seats);
  if (victims.length > 0 && victim === undefined && moves.length > MAX_OPTIONS) {
    return {
      text,
      rows: [victims.map((seat) => ({ label: `${stage.names[seat]}…`, opens: `choice ${seat}` })), [decline]],
    };
  }
  if (moves.length > MAX_REPLY_BUTTONS)
    return { text, rows: [{ placeholder: t("play.prompt.menu"), moves }, [decline]] };
  return { text, rows: [[...moves.map((reply): GameButton<Move> => ({ ...reply, style: "main" })), decline]] };
}

/** Refuses, with the rules' own reason, unless the viewer could make this move now. */
export function insist(view: SeatView, move: Move, { names }: Stage): void {
  const objection = objectionTo(view, move);
  if (objection) throw Refusal.of(explain(objection, names));
}
