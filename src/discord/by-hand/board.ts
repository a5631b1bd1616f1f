import { at } from "../../engine/rules.ts";
import { controlId } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { handButton } from "../table/move-controls.ts";
import { countdown, pauseNote, resumeButtons, type Scene, tableTitle } from "../table/scene.ts";

/** The bot knows no moves here, so it shows only which die each deck takes next. */
export function boardByHand(scene: Scene): Message {
  const { table, t, stage, seated } = scene;
  const sizes = scene.deckSizes();
  const players = seated.flatMap(({ seat, ranks }) => [
    t("hand.board.player", { name: stage.name(seat), sides: at(sizes, seat) }),
    ranks.length > 0 && small(t("play.board.ranks", { ranks: ranks.join(", ") })),
  ]);
  return {
    text: table.paused ? pauseNote(scene) : t("hand.board.heading"),
    box: {
      title: tableTitle(t, table),
      text: lines(
        ...players,
        "",
        t("hand.board.how"),
        table.deadline !== null && small(t("hand.board.idle", { countdown: countdown(table.deadline) })),
      ),
    },
    rows: [
      [
        ...(table.paused ? resumeButtons(scene) : []),
        { ...handButton(scene), label: t("hand.button.drawn") },
        { id: controlId("end", table.id), label: t("hand.button.end") },
      ],
    ],
  };
}

/** What was said of the result, and whether it counts yet. */
export function resultByHand({ table, t, stage, seated }: Scene): string[] {
  const winner = seated.find(({ won }) => won);
  const isTold = winner !== undefined || seated.some(({ tied }) => tied);
  const result = winner ? t("table.board.won", { names: stage.name(winner.seat) }) : t("table.board.drawn");
  if (table.status === "closed") return [t("hand.board.closed")];
  return [
    isTold ? result : t("hand.board.untold"),
    t(table.confirmed ? "hand.board.confirmed" : "hand.board.unconfirmed"),
    table.verdict === "illegal" ? `⚠️ ${t("record.verdict.illegal")}` : t("hand.audit.rollsHold"),
  ];
}
