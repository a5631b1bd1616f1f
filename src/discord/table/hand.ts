import { questionAt } from "../../tables/apply-move.ts";
import { tableControls } from "../../tables/controls.ts";
import { openRecordNotes } from "../../tables/disclosure.ts";
import { HOLD_DAYS } from "../../tables/failing-channel.ts";
import { hasWholeDm } from "../../tables/notices.ts";
import { sameData } from "../../tables/state.ts";
import type { Button, Row } from "../messages/components.ts";
import { componentsOf, MOST_ROWS, translateButtons } from "../messages/components.ts";
import { bold, fitLines, lines, markdownOf, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { MAX_BOX_TEXT } from "../messages/message.ts";
import { resultLines } from "./board.ts";
import { rowsOf, withButton } from "./move-controls.ts";
import type { SeatScene } from "./scene.ts";
import {
  awayNote,
  countdown,
  pauseNote,
  pauseRequestButtons,
  pauseRequestNote,
  resumeButtons,
  tableLink,
} from "./scene.ts";
import { sceneLines } from "./scene-lines.ts";
import { recapLines, shortRecap } from "./story.ts";

/** In a DM it stands alone. Right under the board it repeats neither that one's buttons nor its result. */
export type HandPlace = "dm" | "channel" | "underBoard";

/** The commands that a text names grow when they are sent. */
const ROOM_FOR_MENTIONS = 200;

/** In a row of their own if that is wanted and there is room. The fullest hands of Katica get one button for all. */
function withSideButtons(scene: SeatScene, moves: Row[], buttons: Button[], wantsOwnRow: boolean): Row[] {
  const more = { id: tableControls.more.id(scene.table.id), label: scene.t("table.button.more") };
  const ways = [
    ...(wantsOwnRow ? [[...moves, buttons]] : []),
    buttons.reduce(withButton, moves),
    withButton(moves, more),
  ];
  return ways.find((rows) => componentsOf(rows).length <= MOST_ROWS) ?? moves;
}

function replyNote({ t, earlyReply, presenter, seatView, stage }: SeatScene): string | false {
  if (earlyReply === undefined) return false;
  const given = presenter.replies(seatView, stage).find(({ move }) => sameData(move, earlyReply));
  return t("table.hand.replied", { reply: given?.label ?? t("table.hand.noReply") });
}

/** One lesson a hand, so that the buttons stay in view on a phone: the most pressing that holds now, and is new. */
function lessonLine({ presenter, stage, firstGame, seat }: SeatScene): string | undefined {
  const seen = (stage.isCoached && presenter.lessons ? firstGame() : undefined) ?? [];
  const taught = new Set<string>();
  let [since, lesson]: [unknown[], string | undefined] = [[], undefined];
  for (const [index, { after, events }] of seen.entries()) {
    since = [...since, ...events];
    const next = seen[index + 1]?.row;
    if (next && !(next.seat === seat && next.madeBy === "player" && !next.isPlanned)) continue;
    const [topic, text] =
      [...(presenter.lessons?.(after, since, stage) ?? [])].find(([each]) => !taught.has(each)) ?? [];
    if (topic) taught.add(topic);
    [since, lesson] = [[], text];
  }
  return lesson && small(`🎓 ${lesson}`);
}

/** A slow game's whole recap goes above the rest, as far as there is room, and otherwise into a file as well. */
function withRecap(scene: SeatScene, place: HandPlace, rest: string): Message {
  const { t, table } = scene;
  const head = place === "dm" && lines(tableLink(t, table), ...sceneLines(t, table));
  const recap = recapLines(scene);
  if (table.pace === "live" || place === "underBoard") return { text: lines(head, ...shortRecap(recap), rest) };
  const room = MAX_BOX_TEXT - ROOM_FOR_MENTIONS - lines(head, rest).length;
  const fitting = recap.length > 0 ? fitLines(recap.toReversed(), room).split("\n").toReversed() : [];
  const isCut = fitting[0] === "…";
  return {
    text: lines(head, ...fitting, rest),
    files: isCut ? [{ name: `${t("table.file.story")}.txt`, data: lines(...recap) }] : undefined,
  };
}

function rematchPart(scene: SeatScene): { note?: string; buttons: Button[] } {
  const { t, table, game } = scene;
  if (table.policy.seats === "reserved") return { buttons: [] };
  const join: Button = { id: tableControls.rematch.id(table.id), label: t("table.button.rematch"), style: "main" };
  const rematch = scene.rematch();
  if (!rematch) return { buttons: [join] };
  const { id, number, channelId, status } = rematch.table;
  const values = { number, channelId, names: rematch.names.map(bold).join(", ") };
  if (status !== "lobby") return { note: t("table.hand.rematchDealt", values), buttons: [] };
  const start: Button = { id: tableControls.start.id(id), label: t("table.button.start"), style: "good" };
  const buttons = !rematch.isSeated ? [join] : rematch.names.length >= game.minSeats ? [start] : [];
  const terms = openRecordNotes(rematch.table).map((note) => small(markdownOf(t, note)));
  return { note: lines(t("table.hand.rematchOpen", values), ...terms), buttons };
}

function endedHand(scene: SeatScene, place: HandPlace): Message {
  const { table, t, stage } = scene;
  const ownCards = scene.presenter.cardsLine(scene.seatView, stage);
  const result = place === "underBoard" ? [t("play.hand.over")] : resultLines(scene);
  const review = stage.isCoached ? [{ id: tableControls.review.id(table.id), label: t("coach.button.review") }] : [];
  if (place !== "dm") return { text: lines(ownCards, ...result), rows: [review] };
  const notes = hasWholeDm(table) ? scene.notes() : { lines: [], buttons: [] };
  const rematch = hasWholeDm(table) ? rematchPart(scene) : { buttons: [] };
  const rest = lines(ownCards, ...result, ...notes.lines.map((line) => markdownOf(t, line)), rematch.note);
  return {
    ...withRecap(scene, place, rest),
    rows: [
      hasWholeDm(table) ? translateButtons(t, notes.buttons) : scene.resultButtons(),
      [...rematch.buttons, ...review],
    ],
    picture:
      hasWholeDm(table) && table.mode === "bot" ? scene.presenter.board(scene.tableView(), stage).picture : undefined,
  };
}

/** Besides the moves. The board is in view under itself and at a live table, so less is offered there. */
export function sideButtons(scene: SeatScene, place: HandPlace, notes = scene.notes()): Button[] {
  if (!scene.isStillIn) return [];
  const { table, t, seat } = scene;
  const button = (name: "say" | "askPause" | "resign"): Button => ({
    id: tableControls[name].id(table.id),
    label: t(`table.button.${name}`),
  });
  const standsAlone = place !== "underBoard";
  const isWhole = standsAlone && table.pace === "slow";
  const request = standsAlone ? scene.pauseRequest() : undefined;
  const [agree, decline] = pauseRequestButtons(scene);
  const hint = { id: tableControls.hint.id(table.id, questionAt(table)), label: t("coach.button.hint") };
  return [
    ...(request ? (request.holdouts.includes(seat) ? [agree, decline] : [decline]) : []),
    scene.stage.isCoached && !table.paused && scene.awaited.includes(seat) && hint,
    isWhole && scene.mayTalk() && button("say"),
    isWhole && table.policy.mayPause && !table.paused && !request && button("askPause"),
    standsAlone && button("resign"),
    ...translateButtons(t, notes.buttons),
  ].filter((each) => each !== false);
}

/** For that seat's player alone: what has happened since their last move, their hand, and what they can do. */
export function handMessage(scene: SeatScene, place: HandPlace): Message {
  const { table, t, seat, stage } = scene;
  if (table.status !== "running") return endedHand(scene, place);
  const { text, rows, picture, isOnBoard, inDm } = scene.presenter.hand(scene.seatView, scene.news(), stage);
  const hasButtons = !table.paused && !(isOnBoard && place === "underBoard");
  const moves = hasButtons ? rowsOf(scene, rows) : place === "dm" && scene.isStillIn ? [resumeButtons(scene)] : [];

  const isDeadlineInView = place === "underBoard" && scene.waitingFor?.kind === "turn";
  const hasDeadline = place === "dm" || (scene.awaited.includes(seat) && !isDeadlineInView);
  const lesson = lessonLine(scene);
  const notes = scene.notes();
  const isUnseen = place === "dm" && scene.isChannelFailing();
  const rest = lines(
    place === "dm" && `${inDm?.table ?? scene.presenter.board(scene.tableView(), stage).text}\n`,
    text,
    lesson,
    ...notes.lines.map((line) => markdownOf(t, line)),
    replyNote(scene),
    table.paused && pauseNote(scene),
    place !== "underBoard" && pauseRequestNote(scene),
    place === "dm" && awayNote(scene),
    isUnseen && t("table.hand.unseen", { days: HOLD_DAYS }),
    hasDeadline && table.deadline !== null && small(t("table.deadline", { countdown: countdown(table.deadline) })),
  );
  // A lesson and a picture together would push the board's buttons off a small screen.
  const ownPicture = lesson && !hasButtons ? undefined : picture;
  return {
    ...withRecap(scene, place, rest),
    rows: withSideButtons(
      scene,
      moves,
      sideButtons(scene, place, notes),
      place !== "underBoard" && table.pace === "slow",
    ),
    picture: place === "dm" && inDm ? inDm.picture : ownPicture,
  };
}

/** At a live table whose channel works, all else is in that channel. */
export function briefHand({ t, table, presenter, seatView, stage }: SeatScene): Message {
  return {
    text: lines(tableLink(t, table), presenter.cardsLine(seatView, stage)),
    picture: presenter.cardsPicture(seatView),
  };
}
