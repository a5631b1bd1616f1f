import type { Catalogue } from "../../games/negyvenes/catalogue.ts";
import type { Card, Rank } from "../../games/negyvenes/ruleset.ts";
import { ruleText, rulingsText } from "../../games/negyvenes/wording.ts";
import type { Translate } from "../../text/translate.ts";
import type { MenuOption } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { faceOf } from "../pictures/picture.ts";

export const listOf = (cards: readonly string[]): string => cards.join(", ") || "–";

export function cardOption(t: Translate, catalogue: Catalogue, name: Card | Rank): MenuOption {
  const points = catalogue.points.get(name);
  if (name === String(points)) return { label: name, value: name };
  const worth = points === undefined ? "" : `${t("cards.points", { count: points })} · `;
  return { label: name, value: name, description: `${worth}${ruleText(t, catalogue, name)}` };
}

export const drawLabel = (t: Translate, count: number): string =>
  t(count === 1 ? "play.button.draw" : "play.button.drawMany", { count });

/** A card with its points, print run, price and rulings. */
export function cardMessage(t: Translate, catalogue: Catalogue, name: Card | Rank): Message {
  const { printRun, price } = catalogue.entry(name);
  const points = catalogue.points.get(name);
  const facts = [
    points === undefined ? t("cards.rank") : t("cards.points", { count: points }),
    printRun === undefined
      ? t("cards.inBaseDeck", { count: catalogue.inBaseDeck(name) })
      : t("cards.printRun", { count: printRun }),
    printRun !== undefined && (price === undefined ? t("cards.rare") : t("cards.price", { count: price })),
  ];
  const rulings = rulingsText(t, catalogue, name);
  return {
    box: {
      title: name,
      text: lines(
        facts.filter(Boolean).join(" · "),
        "",
        `**${ruleText(t, catalogue, name)}**`,
        rulings,
        /\[[DHR]\]/.test(rulings) && small(t("cards.marks")),
      ),
    },
    picture: { kind: "card", face: faceOf(catalogue, name) },
  };
}
