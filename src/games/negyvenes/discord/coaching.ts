import type { Stage } from "../../../discord/table/presenter.ts";
import { translate } from "../../../lib/text/phrase.ts";
import { drawOdds, oddsPhrase, shownDrawing } from "../coach/draw-odds.ts";
import type { Event } from "../events.ts";
import type { Drawing } from "../moves.ts";
import { FORTY } from "../ruleset.ts";
import type { SeatView } from "../view.ts";
import { ruleText } from "../wording.ts";

const NEAR_FORTY = 30;
const FEW_CARDS_LEFT = 5;
const TOPICS = ["choice", "forty", "over", "goal", "odds", "passed", "lastCards"] as const;

export const oddsText = ({ own }: SeatView, drawing: Drawing, { t }: Stage): string =>
  translate(t, oddsPhrase(drawOdds(own, drawing)));

/** Of a draw, or above forty of the likeliest swap of one card. */
export function oddsLine(view: SeatView, stage: Stage): string | false {
  const { own } = view;
  if (!stage.isCoached || own.deck.length === 0 || own.total === FORTY) return false;
  const drawing = shownDrawing(view);
  const [card] = drawing.lose;
  const odds = oddsText(view, drawing, stage);
  return card ? stage.t("coach.odds.swap", { card, odds }) : stage.t("coach.odds.draw", { odds });
}

/** What holds now, and the cards that have come up, by topic. */
export function lessons(view: SeatView, events: Event[], { t }: Stage): Map<string, string> {
  const { own, catalogue, players } = view;
  const topics = {
    goal: true,
    odds: own.total >= NEAR_FORTY && own.total < FORTY,
    over: own.total > FORTY,
    forty: own.total === FORTY,
    passed: players.some(({ passed }) => passed),
    lastCards: own.deck.length <= FEW_CARDS_LEFT,
    choice: own.question !== null,
  };
  const met = [...own.hand, ...events.flatMap((event) => (event.type === "played" ? event.card : []))];
  const ranks = events.flatMap((event) => (event.type === "used" ? event.rank : []));
  const named = [...met.filter((card) => !catalogue.isNumber(card)), ...ranks];
  return new Map([
    ...TOPICS.filter((topic) => topics[topic]).map((topic): [string, string] => [topic, t(`coach.lesson.${topic}`)]),
    ...named.map((name): [string, string] => [`card ${name}`, `**${name}**: ${ruleText(t, catalogue, name)}`]),
  ]);
}
