import { at } from "../../../lib/lists.ts";
import { checkLines, verdictByHand } from "../../../tables/by-hand/moves-check.ts";
import { CARDS_DEALT } from "../../../tables/by-hand/offered-rolls.ts";
import { byHandControls, DECK_PURPOSES, HAND_PURPOSES } from "../../../tables/controls.ts";
import type { Button } from "../../messages/components.ts";
import { lines, markdownOf, small } from "../../messages/markdown.ts";
import type { Message } from "../../messages/message.ts";
import { handButton } from "../move-controls.ts";
import { countdown, pauseNote, resumeButtons, type Scene, tableTitle } from "../scene.ts";
import { sceneLines } from "../scene-lines.ts";

function rollButtons({ table, t }: Scene, { mark, decks }: ReturnType<Scene["dice"]>): Button[][] {
  const isDealt = decks.map(({ drawn }) => drawn >= CARDS_DEALT);
  const onDeck = DECK_PURPOSES.filter((purpose) => isDealt.includes(purpose !== "deal"));
  const onHand = isDealt.includes(true) ? HAND_PURPOSES : [];
  return [
    onDeck.map((purpose) => ({
      id: byHandControls.rollDeck.id(table.id, mark, purpose),
      label: t(`hand.button.${purpose}`),
      style: "main",
    })),
    onHand.map((purpose) => ({
      id: byHandControls.askHandSize.id(table.id, purpose),
      label: t(`hand.button.${purpose}`),
    })),
  ];
}

/** The bot knows no moves here, so it shows only which die each deck takes next. */
export function boardByHand(scene: Scene): Message {
  const { table, t, stage, seated } = scene;
  const dice = scene.dice();
  const players = seated.flatMap(({ seat, ranks }) => [
    t("hand.board.player", { name: stage.name(seat), sides: at(dice.decks, seat).left }),
    ranks.length > 0 && small(t("play.board.ranks", { ranks: ranks.join(", ") })),
  ]);
  return {
    text: table.paused ? pauseNote(scene) : t("hand.board.heading"),
    box: {
      title: tableTitle(t, table),
      text: lines(
        ...sceneLines(t, table),
        ...players,
        "",
        !table.paused &&
          t(dice.decks.some(({ drawn }) => drawn >= CARDS_DEALT) ? "hand.board.how" : "hand.board.howToDeal"),
        table.deadline !== null && small(t("hand.board.idle", { countdown: countdown(table.deadline) })),
      ),
    },
    rows: [
      ...(table.paused ? [] : rollButtons(scene, dice)),
      [
        ...(table.paused ? resumeButtons(scene) : []),
        { ...handButton(scene), label: t("hand.button.drawn") },
        { id: byHandControls.end.id(table.id), label: t("hand.button.end") },
      ],
    ],
  };
}

/** What was said of the result, whether it counts yet, and what the checks found. */
export function resultByHand({ table, t, stage, seated }: Scene): string[] {
  const winner = seated.find(({ won }) => won);
  const isTold = winner !== undefined || seated.some(({ tied }) => tied);
  const result = winner ? t("table.board.won", { names: stage.name(winner.seat) }) : t("table.board.drawn");
  if (table.status === "closed") return [t("hand.board.closed")];
  const { verdict, movesCheck } = table;
  const isIllegal = verdict === "illegal" || movesCheck?.verdict === "illegal";
  return [
    isTold ? result : t("hand.board.untold"),
    t(table.confirmed ? "hand.board.confirmed" : "hand.board.unconfirmed"),
    `${isIllegal ? "⚠️ " : ""}${markdownOf(t, verdictByHand(verdict, movesCheck))}`,
    ...checkLines(movesCheck, seated).map((line) => markdownOf(t, line)),
  ];
}
