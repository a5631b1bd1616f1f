import type { Seat } from "../../engine/rules.ts";
import { forecastsOf, threatOf } from "./computer/forecasts.ts";
import { NEVER } from "./computer/position.ts";
import type { Question } from "./moves.ts";
import type { Play } from "./play.ts";
import type { QuestionKind } from "./questions.ts";
import type { Card, Rank } from "./ruleset.ts";

export const answer: QuestionKind = {
  type: "answer",
  word: "válasz",
  example: "Tükör",
  cards: "oneHeld",
  seats: 0,
  change: (_, named) => ({ lose: named ?? [] }),
  score({ view, outlook, rivals }, { source, from }, reply, plain) {
    const [pick] = reply?.cards ?? [];
    if (!pick) return outlook.afterSuffering(threatOf(view, source, from));
    if (view.catalogue.card(pick.card).answer?.does === "cancel") return plain;
    if (rivals.teammates.includes(from)) return NEVER;
    return plain + rivals.setback(forecastsOf(view.catalogue, source).onTargets, [from]);
  },
};

/** One player's exchange of answers with the actor. Gives whom the threat points at in the end, or null if cancelled. */
export function exchangeAnswers(play: Play, actor: Seat, target: Seat, source: Card | Rank, rest: Seat[]): Seat | null {
  const cards = play.state.setup.asksForAnswers ? play.catalogue.answersTo(source) : [];
  let [seat, from] = [target, actor];
  const later = rest.filter((other) => play.player(other).hand.length > 0);
  // Everyone with a card in hand is asked, whatever they hold, so that being asked shows nothing.
  while (cards.length > 0 && play.player(seat).hand.length > 0) {
    const question: Question = { type: "answer", seat, source, from, offers: [{ seats: [], cards }] };
    const [pick] = play.ask(later.length > 0 ? { ...question, later } : question)?.cards ?? [];
    if (!pick) break;
    play.announce({ type: "answered", seat, card: pick.card });
    play.lay(seat, play.remove(seat, [pick]));
    if (play.catalogue.card(pick.card).answer?.does === "cancel") return null;
    [seat, from] = [from, seat];
  }
  return seat;
}
