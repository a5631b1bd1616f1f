import {
  type Card,
  inBaseDeck,
  isCard,
  isNumber,
  issueOf,
  pointsOf,
  type Rank,
} from "../../games/negyvenes/catalogue.ts";
import type { Translate } from "../../text/translate.ts";
import type { MenuOption } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";

export const listOf = (cards: readonly string[]): string => cards.join(", ") || "–";

export function effectOf(t: Translate, name: Card | Rank): string {
  return t(`cards.${isNumber(name) ? "number" : name}.effect`);
}

export function cardOption(t: Translate, name: Card | Rank): MenuOption {
  if (isNumber(name)) return { label: name, value: name };
  const points = isCard(name) ? `${t("cards.points", { count: pointsOf(name) })} · ` : "";
  return { label: name, value: name, description: `${points}${effectOf(t, name)}` };
}

/** A card with its points, print run, price and rulings. */
export function cardMessage(t: Translate, name: Card | Rank): Message {
  const { printRun, price } = issueOf(name);
  const facts = [
    isCard(name) ? t("cards.points", { count: pointsOf(name) }) : t("cards.rank"),
    printRun === undefined
      ? t("cards.inBaseDeck", { count: isCard(name) ? inBaseDeck(name) : 0 })
      : t("cards.printRun", { count: printRun }),
    printRun !== undefined && (price === undefined ? t("cards.rare") : t("cards.price", { count: price })),
  ];
  const rulings = t(`cards.${isNumber(name) ? "number" : name}.rulings`);
  return {
    box: {
      title: name,
      text: lines(
        facts.filter(Boolean).join(" · "),
        "",
        `**${effectOf(t, name)}**`,
        rulings,
        /\[[DHR]\]/.test(rulings) && small(t("cards.marks")),
      ),
    },
    picture: { kind: "card", name },
  };
}
