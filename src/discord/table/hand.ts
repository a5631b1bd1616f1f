import { questionAt } from "../../tables/apply-move.ts";
import { tableControls } from "../../tables/controls.ts";
import { sameData } from "../../tables/state.ts";
import { type Button, componentsOf, type Row } from "../messages/components.ts";
import { lines, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { resultLines } from "./board.ts";
import { rowsOf, withButton } from "./move-controls.ts";
import { awayNote, countdown, pauseNote, resumeButtons, type SeatScene, tableLink } from "./scene.ts";
import { recapLines } from "./story.ts";

/** In a DM it stands alone. Right under the board it repeats neither that one's buttons nor its result. */
export type HandPlace = "dm" | "channel" | "underBoard";

const MOST_ROWS = 5;

/** The fullest hands of Katica have none. A command does the same. */
function withButtonIfRoom(rows: Row[], button: Button): Row[] {
  const added = withButton(rows, button);
  return componentsOf(added).length > MOST_ROWS ? rows : added;
}

function replyNote({ t, earlyReply, presenter, seatView, stage }: SeatScene): string | false {
  if (earlyReply === undefined) return false;
  const given = presenter.replies(seatView, stage).find(({ move }) => sameData(move, earlyReply));
  return t("table.hand.replied", { reply: given?.label ?? t("table.hand.noReply") });
}

/** Each topic goes with the hand that follows the move where it first came up. */
function lessonLines({ presenter, stage, firstGame }: SeatScene): string[] {
  const game = stage.isCoached && presenter.lessons ? firstGame() : undefined;
  const taught = new Set<string>();
  return (game?.seen ?? []).flatMap(({ after, events, row }) => {
    const fresh = [...(presenter.lessons?.(after, events, stage) ?? [])].filter(([topic]) => !taught.has(topic));
    for (const [topic] of fresh) taught.add(topic);
    return row.number >= (game?.newsFrom ?? 0) ? fresh.map(([, text]) => small(`🎓 ${text}`)) : [];
  });
}

/** For that seat's player alone: what has happened since their last move, their hand, and what they can do. */
export function handMessage(scene: SeatScene, place: HandPlace, { withResign = false } = {}): Message {
  const { table, t, seat } = scene;
  const { text, rows, picture, isOnBoard } = scene.presenter.hand(scene.seatView, scene.news(), scene.stage);
  const link = place === "dm" && tableLink(t, table);
  if (table.status !== "running") {
    const ownCards = scene.presenter.cardsLine(scene.seatView, scene.stage);
    const result = place === "underBoard" ? [t("play.hand.over")] : resultLines(scene);
    const review = scene.stage.isCoached
      ? [{ id: tableControls.review.id(table.id), label: t("coach.button.review") }]
      : [];
    return { text: lines(link, ...(place === "dm" ? recapLines(scene) : []), ownCards, ...result), rows: [review] };
  }
  const hasButtons = !table.paused && !(isOnBoard && place === "underBoard");
  const moves = hasButtons ? rowsOf(scene, rows) : place === "dm" ? [resumeButtons(scene)] : [];
  const hint = { id: tableControls.hint.id(table.id, questionAt(table)), label: t("coach.button.hint") };
  const hasHint = scene.stage.isCoached && !table.paused && scene.awaited.includes(seat);
  const extras = [
    ...(withResign ? [{ id: tableControls.resign.id(table.id), label: t("table.button.resign") }] : []),
    ...(hasHint ? [hint] : []),
  ];
  const isDeadlineInView = place === "underBoard" && scene.waitingFor?.kind === "turn";
  const deadline = scene.awaited.includes(seat) && !isDeadlineInView ? table.deadline : null;
  return {
    text: lines(
      link,
      ...recapLines(scene),
      text,
      ...lessonLines(scene),
      replyNote(scene),
      table.paused && pauseNote(scene),
      place === "dm" && awayNote(scene),
      deadline !== null && small(t("table.deadline", { countdown: countdown(deadline) })),
    ),
    rows: extras.reduce(withButtonIfRoom, moves),
    picture,
  };
}
