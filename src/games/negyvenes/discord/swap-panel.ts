import { MAX_OPTIONS, type MenuOption } from "../../../discord/messages/components.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import type { GameButton, Panel, Stage } from "../../../discord/table/presenter.ts";
import { swapExtras } from "../legal-moves.ts";
import { type Move, picksOf, without } from "../moves.ts";
import { readPick } from "../notation/card-words.ts";
import { objectionTo } from "../objections.ts";
import type { Card } from "../ruleset.ts";
import { limitOf, type SeatView } from "../view.ts";
import { listOf } from "./card-text.ts";
import { insist, totalWith } from "./choices.ts";
import { oddsText } from "./coaching.ts";
import { handLine } from "./hand.ts";

const swapOf = (cards: Card[], extra: number): Move => ({ type: "swap", cards: picksOf(cards), extra });

/** Four long names would not fit in an id, so it has their places in the hand, which its question number pins. */
const placesOf = ({ own }: SeatView, cards: readonly Card[]): string[] =>
  cards.map((card) => `@${own.hand.indexOf(card)}`);

function cardsIn({ catalogue, own }: SeatView, words: readonly string[]): Card[] {
  return words.map(
    (word) => (word.startsWith("@") && own.hand[Number(word.slice(1))]) || readPick(catalogue, word).card,
  );
}

export const swapMove = (view: SeatView, [extra, ...words]: string[]): Move =>
  swapOf(cardsIn(view, words), Number(extra));

/** Of a message's five rows, one is for the buttons. */
const MAX_MENUS = 4;

/** One option a copy, as far as that many could be swapped. */
function optionsOf({ catalogue }: SeatView, cards: readonly Card[], most: number, { t }: Stage): MenuOption[] {
  return catalogue.sorted(cards).flatMap((card, index, sorted) => {
    const nth = index - sorted.indexOf(card) + 1;
    return nth > most
      ? []
      : [
          {
            label: card,
            value: `${card}/${nth}`,
            description: t("cards.points", { count: catalogue.card(card).points }),
          },
        ];
  });
}

/** One choice from one menu makes the swap. A hand that needs several menus, may draw more or is shown its odds, collects and confirms. */
export function swapPanel(
  view: SeatView,
  earlier: string[],
  values: string[],
  stage: Stage,
): Panel<Move> | { move: Move } {
  const { t } = stage;
  const { hand, deck } = view.own;
  const chosen = cardsIn(view, [...earlier, ...values]);
  insist(view, swapOf(chosen.length > 0 ? chosen : hand.slice(0, 1), 0), stage);

  const limit = Math.min(limitOf(view, "swap"), deck.length);
  const isOneStep =
    !stage.isCoached && optionsOf(view, hand, limit, stage).length <= MAX_OPTIONS && limitOf(view, "swapExtra") === 0;
  if (isOneStep && chosen.length > 0) return { move: swapOf(chosen, 0) };

  const most = limit - chosen.length;
  const left = without(hand, chosen);
  const everyCopy = optionsOf(view, left, most, stage);
  const room = MAX_MENUS * MAX_OPTIONS;
  const options = everyCopy.length <= room ? everyCopy : optionsOf(view, left, 1, stage).slice(0, room);
  const extras = swapExtras(view).filter((extra) => objectionTo(view, swapOf(chosen, extra)) === null);
  const oddsAfter = (lose: Card[], extra = 0): string => oddsText(view, { lose, draws: lose.length + extra }, stage);
  const offered =
    stage.isCoached && chosen.length === 0
      ? options.map((option) => ({ ...option, description: oddsAfter([option.label]) }))
      : options;
  const confirms = extras.map(
    (extra): GameButton<Move> => ({
      label: t("play.panel.swapConfirm", { count: chosen.length + extra }),
      opens: ["swapNow", extra, ...placesOf(view, chosen)].join(" "),
      style: "main",
    }),
  );
  return {
    text: lines(
      handLine(view, stage),
      chosen.length === 0
        ? t("play.panel.swap", { count: limit })
        : t("play.panel.swapChosen", { cards: listOf(chosen), total: totalWith(view, { lose: chosen }) }),
      ...(stage.isCoached ? extras : []).map((extra) => t("coach.odds.picked", { odds: oddsAfter(chosen, extra) })),
    ),
    rows: [
      {
        opens: ["swap", ...placesOf(view, chosen)].join(" "),
        placeholder: t("play.panel.swapMenu"),
        options: offered,
        most,
      },
      confirms,
    ],
  };
}
