import { lines } from "../../../discord/messages/markdown.ts";
import type { Picture } from "../../../discord/pictures/picture.ts";
import type { GameButton, GameRow, Panel, Stage } from "../../../discord/table/presenter.ts";
import { at } from "../../../lib/lists.ts";
import type { Event } from "../events.ts";
import { legalCalls, legalDraws, legalPlays, legalRankUses } from "../legal-moves.ts";
import { type Move, PASS } from "../moves.ts";
import { objectionTo } from "../objections.ts";
import { FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { seatsUp } from "./board.ts";
import { drawLabel, listOf } from "./card-text.ts";
import { choicePanel } from "./choices.ts";
import { oddsLine } from "./coaching.ts";
import { faceOf } from "./pictures/face.ts";
import { handPicture } from "./pictures/hand.ts";
import { shownLine } from "./story.ts";

const MAX_NOTES = 12;

export function handLine({ own }: SeatView, { t }: Stage): string {
  return t("play.hand.cards", { total: own.total, cards: listOf(own.hand) });
}

/** What the player got, lost and was shown. A hand that was shown stays as it was then. */
function notes(events: Event[], stage: Stage): string[] {
  const thisDeal = events.slice(events.findLastIndex(({ type }) => type === "dealt") + 1);
  // A plan's draws come in a row, and share one line.
  const joined: Event[] = [];
  for (const event of thisDeal.filter(({ type }) => ["saw", "gained", "lost"].includes(type))) {
    const last = joined.at(-1);
    if (last?.type === "gained" && event.type === "gained")
      joined.splice(-1, 1, { ...last, cards: [...last.cards, ...event.cards] });
    else joined.push(event);
  }
  return joined
    .flatMap((event) => {
      if (event.type === "saw") return stage.t("play.hand.saw", { hand: shownLine(stage, event.hand) });
      return event.type === "gained" || event.type === "lost"
        ? stage.t(`play.hand.${event.type}`, { cards: listOf(event.cards) })
        : [];
    })
    .slice(-MAX_NOTES);
}

/** Only what is legal now. */
function turnButtons(view: SeatView, { t }: Stage): GameRow<Move>[] {
  const calls: GameButton<Move>[] =
    legalCalls(view).length > 0 ? [{ label: t("play.button.forty"), opens: "forty", style: "good" }] : [];
  if (objectionTo(view, PASS)) return [calls];
  const draws = legalDraws(view).map(
    (move, index): GameButton<Move> => ({
      label: drawLabel(t, index + 1),
      move,
      style: "main",
    }),
  );
  const offered = [
    ["swap", draws.length > 0 && view.own.hand.length > 0],
    ["play", legalPlays(view).length > 0],
    ["rank", legalRankUses(view).length > 0],
  ] as const;
  return [
    [
      ...draws,
      ...offered.filter(([, isLegal]) => isLegal).map(([opens]) => ({ label: t(`play.button.${opens}`), opens })),
    ],
    [...calls, { label: t("play.button.pass"), opens: "pass" }],
  ];
}

function situation(view: SeatView, events: Event[], { t, name }: Stage): string {
  const { seat, total } = view.own;
  const me = at(view.players, seat);
  if (view.result) return t("play.hand.over");
  if (me.resigned || me.leaving) return t("play.hand.resigned");
  const up = seatsUp(view);
  const lastPass = events.findLast(
    (event) => (event.type === "passed" || event.type === "forcedToPass") && event.seat === seat,
  );
  if (!up.includes(seat))
    return lines(
      me.passed && t(lastPass?.type === "forcedToPass" ? "play.hand.forcedToPass" : "play.hand.passed"),
      me.poisoned && t("play.hand.poisoned"),
      t("play.hand.waiting", { name: up.map(name).join(", "), count: up.length }),
    );
  if (me.poisoned) return t("play.objection.poisoned");
  const gap = t(total === FORTY ? "play.hand.atForty" : total < FORTY ? "play.hand.under" : "play.hand.above", {
    count: Math.abs(total - FORTY),
  });
  const maySpy = legalRankUses(view).some(({ type }) => type === "spy");
  return lines(`${t("play.hand.yourTurn")} ${gap}`, maySpy && t("play.hand.spyNow"));
}

const isInPlay = ({ result, players, own }: SeatView): boolean => !result && !at(players, own.seat).resigned;

export const cardsPicture = ({ own, catalogue }: SeatView): Picture =>
  handPicture({ cards: own.hand.map((card) => faceOf(catalogue, card)), total: own.total });

function prompt(view: SeatView, events: Event[], stage: Stage): Panel<Move> | undefined {
  if (stage.isPaused) return undefined;
  if (view.own.question) return choicePanel(view, view.own.question, stage);
  const text = lines(situation(view, events, stage), isInPlay(view) && oddsLine(view, stage));
  return { text, rows: turnButtons(view, stage) };
}

export function hand(view: SeatView, events: Event[], stage: Stage): Panel<Move> {
  const { own } = view;
  const next = prompt(view, events, stage);
  return {
    text: lines(
      handLine(view, stage),
      ...notes(events, stage),
      own.spied && stage.t("play.hand.spied", { hand: shownLine(stage, own.spied) }),
      next?.text,
    ),
    rows: next?.rows ?? [],
    isOnBoard: !own.question,
    picture: cardsPicture(view),
  };
}
