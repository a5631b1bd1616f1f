import type { Seat } from "../../../engine/rules.ts";
import { countTo } from "../../../lib/lists.ts";
import { separate, without } from "../moves.ts";
import { offeredBy, type QuestionKind } from "../questions.ts";
import type { Card } from "../ruleset.ts";
import type { EffectUse, Step } from "./step.ts";

function stealBlind({ play, seat }: EffectUse, victims: Seat[], count: number): Card[] {
  return play.steal(seat, victims, (victim) => play.blindPicks(victim, count, "lapelhúzás"));
}

/** Splits the stolen cards into those that the thief names, and the rest. */
function askAbout(
  { play, seat, source }: EffectUse,
  { type }: QuestionKind,
  cards: Card[],
): { picked: Card[]; rest: Card[] } {
  const reply = cards.length > 0 ? play.ask({ type, seat, source, from: seat, offers: [{ seats: [], cards }] }) : null;
  return separate(cards, reply?.cards ?? []);
}

export const stealAndKeepAll: Step = {
  apply: (use, victims, count) => use.play.shareOut(use.seat, stealBlind(use, victims, count), []),
  forecast: (count) => ({ losesBlind: count, loot: (victims) => [count * victims] }),
  inReserve: (count) => Math.floor(count / 3),
};

const keep: QuestionKind = {
  type: "keep",
  word: "megtart",
  example: "7",
  cards: "one",
  seats: 0,
  change: (_, named) => ({ gain: named ?? [] }),
};

export const stealAndKeepOne: Step = {
  apply(use, victims, count) {
    const { picked, rest } = askAbout(use, keep, stealBlind(use, victims, count));
    use.play.shareOut(use.seat, picked, use.play.catalogue.sorted(rest));
  },
  forecast: (count) => ({ losesBlind: count, loot: () => [0, 1] }),
  asks: keep,
};

const discard: QuestionKind = {
  type: "discard",
  word: "eldob",
  example: "3, 4",
  cards: "some",
  seats: 0,
  change: (question, named) => ({ gain: without(offeredBy(question), named ?? []) }),
};

export const stealAndKeepAny: Step = {
  ...stealAndKeepAll,
  apply(use, victims, count) {
    const { picked, rest } = askAbout(use, discard, stealBlind(use, victims, count));
    use.play.shareOut(use.seat, rest, picked);
  },
  forecast: (count) => ({ losesBlind: count, loot: (victims) => countTo(count * victims) }),
  asks: discard,
};
