import { sameData } from "../../tables/state.ts";
import { controlId } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { resultLines } from "./board.ts";
import { rowsOf, withButton } from "./move-controls.ts";
import type { SeatScene } from "./scene.ts";
import { awayNote, countdown, pauseNote, resumeButtons, tableLink } from "./scene.ts";
import { recapLines } from "./story.ts";

/** In a DM it stands alone. Right under the board it repeats neither that one's buttons nor its result. */
export type HandPlace = "dm" | "channel" | "underBoard";

function replyNote({ t, earlyReply, presenter, seatView, stage }: SeatScene): string | false {
  if (earlyReply === undefined) return false;
  const given = presenter.replies(seatView, stage).find(({ move }) => sameData(move, earlyReply));
  return t("table.hand.replied", { reply: given?.label ?? t("table.hand.noReply") });
}

/** For that seat's player alone: what has happened since their last move, their hand, and what they can do. */
export function handMessage(scene: SeatScene, place: HandPlace, { withResign = false } = {}): Message {
  const { table, t, seat } = scene;
  const { text, rows, picture, isOnBoard } = scene.presenter.hand(scene.seatView, scene.news(), scene.stage);
  const link = place === "dm" && tableLink(t, table);
  if (table.status !== "running") {
    const ownCards = scene.presenter.cardsLine(scene.seatView, scene.stage);
    const result = place === "underBoard" ? [t("play.hand.over")] : resultLines(scene);
    return { text: lines(link, ...(place === "dm" ? recapLines(scene) : []), ownCards, ...result) };
  }
  const hasButtons = !table.paused && !(isOnBoard && place === "underBoard");
  const controls = hasButtons ? rowsOf(scene, rows) : place === "dm" ? [resumeButtons(scene)] : [];
  const resign = { id: controlId("resign", table.id), label: t("table.button.resign") };
  const isDeadlineInView = place === "underBoard" && scene.waitingFor?.kind === "turn";
  const deadline = scene.awaited.includes(seat) && !isDeadlineInView ? table.deadline : null;
  return {
    text: lines(
      link,
      ...recapLines(scene),
      text,
      replyNote(scene),
      table.paused && pauseNote(scene),
      place === "dm" && awayNote(scene),
      deadline !== null && small(t("table.deadline", { countdown: countdown(deadline) })),
    ),
    rows: withResign ? withButton(controls, resign) : controls,
    picture,
  };
}
