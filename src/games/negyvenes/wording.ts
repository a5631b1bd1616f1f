import { type Phrase, phrase, sentences } from "../../lib/text/phrase.ts";
import { isTextKey, type Translate } from "../../lib/text/translate.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Card, type CardEntry, type Effect, NAMED, type Rank, type RankEntry, type Switch } from "./ruleset.ts";

/** The steps that can act on whoever applies them. */
const OWN_STEPS = ["draw", "discard", "reset", "jail", "act"] as const;
const isForSelf = (name: string): name is (typeof OWN_STEPS)[number] => OWN_STEPS.some((own) => own === name);

/** The sentences of an effect, made from its steps, so that the two cannot disagree. */
export function describeEffect({ aim, steps }: Effect): Phrase[] {
  const firstOnTargets = steps.findIndex(({ on }) => on === undefined);
  return steps.map(({ do: name, on, count = 1 }, index) => {
    if (on === "self" && isForSelf(name)) return phrase(`cards.ownStep.${name}`, { count });
    const isNamedAgain = index > firstOnTargets && NAMED[aim] === 1;
    const whom = on === "everyone" || aim === "nobody" ? "everyone" : isNamedAgain ? "same" : aim;
    return phrase(`cards.step.${name}`, {
      count,
      who: phrase(`cards.who.${whom}`),
      from: phrase(`cards.from.${whom}`),
    });
  });
}

/** The rule text of an entry that has none written for it. */
export function describeEntry(entry: Pick<CardEntry, "points" | "effect"> | Omit<RankEntry, "name">): Phrase[] {
  if ("points" in entry) return entry.effect ? describeEffect(entry.effect) : [phrase("cards.number.effect")];
  const { effect, bonus, limits } = entry;
  if (effect) return [phrase("cards.once"), ...describeEffect(effect)];
  if (bonus)
    return [
      phrase(bonus.points > 0 ? "cards.bonus" : "cards.malus", { card: bonus.card, points: Math.abs(bonus.points) }),
    ];
  return [
    limits?.draw ? phrase("cards.drawLimit", { most: limits.draw }) : phrase("cards.swapLimit", { most: limits?.swap }),
  ];
}

export const switchPhrase = (name: Switch): Phrase => phrase(`cards.switch.${name}.instead`);

/** What a card or rank does under this ruleset, in a sentence or a few. */
export function ruleText(t: Translate, catalogue: Catalogue, name: Card | Rank): string {
  const entry = catalogue.entry(name);
  const switched = (catalogue.ruleset.switches ?? []).map((on) => `cards.switch.${on}.effects.${name}`);
  const written = entry.invented ? undefined : [...switched, `cards.named.${name}.effect`].find(isTextKey);
  return written ? t(written) : sentences(t, describeEntry(entry));
}

export function rulingsText(t: Translate, catalogue: Catalogue, name: Card | Rank): string {
  if (catalogue.isNumber(name)) return t("cards.number.rulings");
  const { invented, effect } = catalogue.entry(name);
  const written = `cards.named.${name}.rulings`;
  if (!invented && isTextKey(written)) return t(written);
  if (!effect) return t("cards.alwaysOn");
  const cards = effect.aim === "nobody" ? [] : catalogue.answersTo(name);
  return t(cards.length > 0 ? "cards.answeredBy" : "cards.unanswerable", { cards: cards.join(", ") });
}
