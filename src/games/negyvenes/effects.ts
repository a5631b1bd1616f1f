import type { Seat } from "../../engine/rules.ts";
import { answer, exchangeAnswers } from "./answers.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Question } from "./moves.ts";
import type { Play } from "./play.ts";
import type { QuestionKind } from "./questions.ts";
import type { Card, Effect, Rank } from "./ruleset.ts";
import { STEPS } from "./steps/index.ts";
import type { EffectUse } from "./steps/step.ts";
import { TRIGGERS, triggerOf } from "./triggers/index.ts";

/** Those whom a card or rank is aimed at may answer, and then its effect happens. */
export function resolve(play: Play, actor: Seat, source: Card | Rank, named: Seat[]): void {
  const { effect } = play.catalogue.entry(source);
  if (!effect) throw new RangeError("a move that was not checked uses what has no effect");
  const apply = (seat: Seat, targets: Seat[]): void => applySteps({ play, seat, source }, effect, targets);

  const struck = named.includes(actor) ? [actor] : [];
  const turnedBack: Seat[] = [];
  const targets = play.after(actor).filter((seat) => effect.aim === "everyoneElse" || named.includes(seat));
  for (const [place, target] of targets.entries()) {
    const pointsAt = exchangeAnswers(play, actor, target, source, targets.slice(place + 1));
    if (pointsAt === target) struck.push(target);
    if (pointsAt === actor) turnedBack.push(target);
  }

  if (effect.aim === "pair") {
    const pair = named.map((seat) => (turnedBack.includes(seat) ? actor : seat));
    apply(actor, pair);
    return;
  }
  if (struck.length > 0 || turnedBack.length === 0) apply(actor, struck);
  for (const seat of turnedBack) apply(seat, [actor]);
}

function applySteps(use: EffectUse, { steps }: Effect, targets: Seat[]): void {
  for (const { do: name, on, count = 1 } of steps) {
    const seats = on === "self" ? [use.seat] : on === "everyone" ? use.play.from(use.seat) : targets;
    if (seats.length > 0) STEPS[name].apply(use, seats, count);
  }
}

const STEP_QUESTIONS = [answer, ...Object.values(STEPS).flatMap(({ asks }) => asks ?? [])];
const ALL_QUESTIONS = [...STEP_QUESTIONS, ...Object.values(TRIGGERS).map(({ asks }) => asks)];

export function kindOf(type: Question["type"]): QuestionKind {
  const kind = ALL_QUESTIONS.find((candidate) => candidate.type === type);
  if (!kind) throw new RangeError(`nothing asks the question ${type}`);
  return kind;
}

/** The questions that can come up under a ruleset. */
export function questionKindsIn(catalogue: Catalogue): QuestionKind[] {
  const ofRanks = catalogue.ranks.flatMap((rank) => triggerOf(catalogue, rank)?.asks ?? []);
  return [...new Set([...STEP_QUESTIONS, ...ofRanks])];
}
