import { lines, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { BOX } from "../box.ts";
import type { Card } from "../pieces.ts";
import { katicaHandPicture } from "./pictures/hand.ts";
import { MARKS } from "./wording.ts";

export function katicaCardMessage(t: Translate, card: Card, title: string): Message {
  return {
    box: {
      title: `${MARKS[card]} ${title}`,
      text: lines(t(`katica.card.${card}`), small(t("katica.inBox", { count: BOX.cards[card] }))),
    },
    picture: katicaHandPicture({ cards: [card] }),
  };
}
