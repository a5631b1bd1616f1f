import { phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkCoached, hintFor } from "../../tables/coaching.ts";
import { checkAuditable, isOver } from "../../tables/disclosure.ts";
import { findSeat } from "../../tables/person.ts";
import type { Table } from "../../tables/schema.ts";
import { JOBS } from "../../work/jobs.ts";
import type { Request } from "../interactions/request.ts";
import { fitLines, lines, markdownOf, small } from "../messages/markdown.ts";
import { MAX_BOX_TEXT } from "../messages/message.ts";
import { plainFile } from "../messages/plain-file.ts";
import { reviewPicture } from "../pictures/review.ts";
import { sittingAt, tableByNumber } from "./find.ts";
import { encodeMove, handButton, rowsOf, withButton } from "./move-controls.ts";
import { tableLink } from "./scene.ts";

const MOST_MOVES_SHOWN = 16;
const ROOM_FOR_KEY = 300;
/** Of an id's 100 characters. A swap of four invented cards can take more. */
const LONGEST_MOVE_IN_ID = 64;
const GAMES_SEARCHED = 100;

/** The computer's move for the asker's seat, with a button that makes it. */
export function showHint(request: Request, table: Table, question?: number): Promise<void> {
  const { store } = request;
  const { seat, scene } = sittingAt(request, table, question);
  const { t, notation, stage } = scene;
  checkCoached(store, table);
  if (!scene.awaited.includes(seat.seat)) throw new Refusal("coach.refuse.notUp");
  const { move, why } = hintFor(store, table, seat.seat);
  const told = notation.tellMove(move, seat.seat, stage.names) ?? phrase("coach.declines");
  const fits = encodeMove(scene, move).length <= LONGEST_MOVE_IN_ID;
  const { signs, picture, legend } = scene.presenter.hint?.(scene.seatView, move, stage) ?? {};
  const label = signs ? `${t("coach.button.follow")} ${signs}` : t("coach.button.follow");
  const rows = rowsOf(scene, [fits ? [{ label, move, style: "main" }] : []]);
  return request.show({
    text: lines(
      request.inDm && tableLink(t, table),
      scene.presenter.cardsLine(scene.seatView, stage),
      legend,
      request.say("coach.hint", { move: signs ? phrase("coach.withSigns", { move: told, signs }) : told, why }),
    ),
    picture,
    rows: withButton(rows, { ...handButton(scene), label: t("table.button.back") }),
  });
}

/** This channel's last game if they played in it, or else their last on this server. */
export function lastGameOf(request: Request): Table {
  const { store, userId, channelId, interaction } = request;
  const here = store.tables.lastEndedIn(channelId);
  const isHere = (table: Table): boolean =>
    table.setup !== null && (request.inDm || table.guildId === interaction.guildId);
  const table =
    here && findSeat(store, here, userId) ? here : store.tables.latestEnded({ userId }, GAMES_SEARCHED).find(isHere);
  if (!table) throw new Refusal("coach.refuse.nothingPlayed");
  return table;
}

/** In a DM the number is one of the person's last server. */
export function numberedGame(request: Request, number: number): Table {
  return tableByNumber(request, number, request.homeServer ?? "");
}

/** Words the placeholder of a deferred answer, whose place the review then takes. */
async function sayUnderWay(request: Request): Promise<void> {
  if (!request.isUnanswered) return;
  await request.deferHeavy();
  const { api, log } = request.app;
  const word = api.payloads.withoutPicture({ text: request.t("coach.review.underWay") });
  await request
    .waitFor(api.editAnswer(request.interaction, word))
    .catch((error: unknown) => log.debug({ error }, "a review goes on unannounced"));
}

export async function replyWithReview(request: Request, table: Table): Promise<void> {
  const { store, userId, t } = request;
  if (!findSeat(store, table, userId)) throw new Refusal("coach.refuse.notYours", { number: table.number });
  if (!isOver(table)) throw new Refusal("coach.refuse.running", { number: table.number });
  checkAuditable(table);
  await sayUnderWay(request);
  const { findings, moves, chart } = await request.offload(JOBS.reviewGame, { tableId: table.id, userId });
  const latest = moves.slice(-MOST_MOVES_SHOWN).map((line) => small(markdownOf(t, line)));
  const text = fitLines(latest, MAX_BOX_TEXT - ROOM_FOR_KEY);
  const isCut = moves.length > MOST_MOVES_SHOWN || text.endsWith("…");
  const hasKey = chart?.points.some(({ total, promised }) => total !== promised);
  await request.reply({
    text: lines(tableLink(t, table), ...findings.map((line) => markdownOf(t, line))),
    box: {
      title: t("coach.review.title"),
      text: lines(moves.length > MOST_MOVES_SHOWN && small("…"), text, hasKey && small(t("coach.review.key"))),
    },
    picture: chart ? reviewPicture(chart) : undefined,
    files: isCut ? [plainFile(t, moves, t("coach.review.fileName"))] : [],
  });
}
