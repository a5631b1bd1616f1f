import { controlId } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { rowsOf, withButton } from "./move-controls.ts";
import type { SeatScene } from "./scene.ts";
import { countdown, pauseNote, tableLink } from "./scene.ts";

/** For that seat's player alone: their hand, what they were shown or lost since their last turn, and what they can do. */
export function handMessage(scene: SeatScene, { inDm, withResign }: { inDm: boolean; withResign?: boolean }): Message {
  const { table, t, seat, waitingFor } = scene;
  const { text, rows, picture } = scene.presenter.hand(scene.seatView, scene.news(), scene.stage);
  const isLive = table.status === "running" && !table.paused;
  const controls = isLive ? rowsOf(scene, rows) : [];
  const resign = { id: controlId("resign", table.id), label: t("table.button.resign") };
  return {
    text: lines(
      inDm && tableLink(t, table),
      text,
      table.paused && pauseNote(scene),
      waitingFor?.seat === seat &&
        table.deadline !== null &&
        small(t("table.deadline", { countdown: countdown(table.deadline) })),
    ),
    rows: table.status === "running" && withResign ? withButton(controls, resign) : controls,
    picture,
  };
}
