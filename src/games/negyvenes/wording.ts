import { hu } from "../../text/resources.ts";
import type { Translate } from "../../text/translate.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Card, Effect, Rank } from "./ruleset.ts";
import { NAMED } from "./ruleset.ts";

const hasOwnText = (name: string): name is keyof typeof hu.cards.named => Object.hasOwn(hu.cards.named, name);

/** The sentences of an effect, made from its steps, so that the two cannot disagree. */
export function describeEffect(t: Translate, { aim, steps }: Effect): string {
  const firstOnTargets = steps.findIndex(({ on }) => on === undefined);
  return steps
    .map(({ do: name, on, count = 1 }, index) => {
      if (on === "self" && isForSelf(name)) return t(`cards.ownStep.${name}`, { count });
      const isNamedAgain = index > firstOnTargets && NAMED[aim] === 1;
      const whom = on === "everyone" || aim === "nobody" ? "everyone" : isNamedAgain ? "same" : aim;
      return t(`cards.step.${name}`, { count, who: t(`cards.who.${whom}`), from: t(`cards.from.${whom}`) });
    })
    .join(" ");
}

/** The steps that can act on whoever applies them. */
export const OWN_STEPS = ["draw", "discard", "reset", "jail", "act"] as const;
export const isForSelf = (name: string): name is (typeof OWN_STEPS)[number] => OWN_STEPS.some((own) => own === name);

/** What a card or rank does, in a sentence or a few. */
export function ruleText(t: Translate, catalogue: Catalogue, name: Card | Rank): string {
  if (catalogue.isNumber(name)) return t("cards.number.effect");
  if (hasOwnText(name)) return t(`cards.named.${name}.effect`);
  const { effect } = catalogue.entry(name);
  return effect ? describeEffect(t, effect) : "";
}

export function rulingsText(t: Translate, catalogue: Catalogue, name: Card | Rank): string {
  if (catalogue.isNumber(name)) return t("cards.number.rulings");
  if (hasOwnText(name)) return t(`cards.named.${name}.rulings`);
  const cards = catalogue.entry(name).effect?.aim === "nobody" ? [] : catalogue.answersTo(name);
  return t(cards.length > 0 ? "cards.answeredBy" : "cards.unanswerable", { cards: cards.join(", ") });
}
