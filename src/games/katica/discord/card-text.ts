import { bold, lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { BOX } from "../box.ts";
import type { Card } from "../pieces.ts";
import { katicaHandPicture } from "./pictures/hand.ts";
import { MARKS } from "./wording.ts";

export function katicaCardMessage(t: Translate, cards: Card[], nameOf: (card: Card) => string): Message {
  const titleOf = (card: Card): string => `${MARKS[card]} ${nameOf(card)}`;
  const texts = cards.map((card) =>
    lines(
      cards.length > 1 && bold(titleOf(card)),
      t(`katica.card.${card}`),
      small(t("katica.inBox", { count: BOX.cards[card] })),
    ),
  );
  return {
    box: { title: cards.map(titleOf).join(", "), text: lines(...texts) },
    picture: katicaHandPicture({ cards }),
  };
}
