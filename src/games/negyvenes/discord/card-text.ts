import type { MenuOption } from "../../../discord/messages/components.ts";
import { lines, markdownOf, plain, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { phrase, translate } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import type { Catalogue } from "../catalogue.ts";
import { houseRulesOf } from "../house-rules.ts";
import type { Card, Rank, Ruleset, Switch } from "../ruleset.ts";
import { switchesOn } from "../switches.ts";
import { ruleText, rulingsText, switchPhrase } from "../wording.ts";
import { cardPicture } from "./pictures/card-face.ts";
import { faceOf } from "./pictures/face.ts";

const MAX_INVENTIONS_NAMED = 8;

export const listOf = (cards: readonly string[]): string => cards.join(", ") || "–";

export function cardOption(t: Translate, catalogue: Catalogue, name: Card | Rank): MenuOption {
  const points = catalogue.points.get(name);
  if (name === String(points)) return { label: name, value: name };
  const worth = points === undefined ? "" : `${t("cards.points", { count: points })} · `;
  return { label: name, value: name, description: `${worth}${ruleText(t, catalogue, name)}` };
}

export const drawLabel = (t: Translate, count: number): string =>
  t(count === 1 ? "play.button.draw" : "play.button.drawMany", { count });

/** Points, print run and price. */
export function factsOf(t: Translate, catalogue: Catalogue, name: Card | Rank): string {
  const { printRun, price, retired } = catalogue.entry(name);
  const points = catalogue.points.get(name);
  const sale = retired
    ? t("cards.retired")
    : price === undefined
      ? t("cards.rare")
      : t("cards.price", { count: price });
  return [
    points === undefined ? t("cards.rank") : t("cards.points", { count: points }),
    ...(printRun === undefined
      ? [t("cards.inBaseDeck", { count: catalogue.inBaseDeck(name) })]
      : [t("cards.printRun", { count: printRun }), sale]),
  ].join(" · ");
}

export const switchLine = (t: Translate, name: Switch): string => `🏠 ${translate(t, switchPhrase(name))}`;

/** What differs from the standard rules; nothing, for most tables. */
export function houseRuleLines(ruleset: Ruleset, t: Translate): string[] {
  const { switches, cards, ranks } = houseRulesOf(ruleset);
  const names = [...cards, ...ranks].flatMap(({ name, retired }) => (retired ? [] : [name]));
  const shown = listOf(names.slice(0, MAX_INVENTIONS_NAMED));
  const more = names.length - MAX_INVENTIONS_NAMED;
  const invented = t(more > 0 ? "cards.inPlayAndMore" : "cards.inPlay", { names: shown, more });
  return [...switches.map((name) => switchLine(t, name)), ...(names.length > 0 ? [invented] : [])];
}

/** A card with its rule text and rulings, as they hold under this ruleset. */
export function cardMessage(
  t: Translate,
  catalogue: Catalogue,
  name: Card | Rank,
  { makers, title = name }: { makers?: { artist: string; designer: string }; title?: string } = {},
): Message {
  const { flavour } = catalogue.entry(name);
  const rulings = rulingsText(t, catalogue, name);
  const switches = switchesOn(catalogue.ruleset, name);
  return {
    box: {
      title,
      text: lines(
        factsOf(t, catalogue, name),
        "",
        `**${ruleText(t, catalogue, name)}**`,
        rulings,
        ...switches.map((on) => markdownOf(t, phrase("cards.houseRule", { rule: switchPhrase(on) }))),
        flavour && `\n> *${plain(flavour)}*`,
        makers && small(markdownOf(t, phrase("cards.signed", makers))),
        /\[[DHR]\]/.test(rulings) && small(t("cards.marks")),
      ),
    },
    picture: cardPicture({ face: faceOf(catalogue, name) }),
  };
}
