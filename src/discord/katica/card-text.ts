import { BOX } from "../../games/katica/box.ts";
import type { Card } from "../../games/katica/pieces.ts";
import type { Translate } from "../../text/translate.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { MARKS } from "./wording.ts";

export function katicaCardMessage(t: Translate, card: Card, title: string): Message {
  return {
    box: {
      title: `${MARKS[card]} ${title}`,
      text: lines(t(`katica.card.${card}`), small(t("katica.inBox", { count: BOX.cards[card] }))),
    },
    picture: { kind: "katicaHand", cards: [card] },
  };
}
