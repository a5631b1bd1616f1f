import { userMention } from "discord.js";
import { at } from "../../lib/lists.ts";
import { tableControls } from "../../tables/controls.ts";
import type { Button } from "../messages/components.ts";
import { translateButtons } from "../messages/components.ts";
import { lines, markdownOf, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { boardByHand, resultByHand } from "./by-hand/board.ts";
import { lobbyMessage, readyLobby } from "./lobby.ts";
import { handButton, rowsOf, withButton } from "./move-controls.ts";
import {
  awayNote,
  countdown,
  pauseNote,
  pauseRequestButtons,
  pauseRequestNote,
  resumeButtons,
  type Scene,
  tableTitle,
} from "./scene.ts";
import { sceneLines } from "./scene-lines.ts";

/** The message at the bottom of the channel; null for a table that closed before its deal. */
export function boardMessage(scene: Scene, { quiet }: { quiet: boolean }): Message | null {
  const { status, mode } = scene.table;
  if (status === "lobby") return scene.table.policy.seats === "open" ? lobbyMessage(scene) : readyLobby(scene, quiet);
  if (status === "running") return withNotes(scene, mode === "hand" ? boardByHand(scene) : runningBoard(scene, quiet));
  return scene.isDealt ? withNotes(scene, finalBoard(scene)) : null;
}

function withNotes({ t, boardNotes }: Scene, board: Message): Message {
  const notes = boardNotes();
  return {
    ...board,
    text: lines(board.text, ...notes.flatMap((each) => each.lines.map((line) => markdownOf(t, line)))),
    rows: [...(board.rows ?? []), ...notes.map(({ buttons }) => translateButtons(t, buttons))],
  };
}

function runningBoard(scene: Scene, quiet: boolean): Message {
  const { table, t, stage, waitingFor } = scene;
  const { text, rows, picture } = scene.presenter.board(scene.tableView(), stage);
  const box = { title: tableTitle(t, table), text: lines(...sceneLines(t, table), text) };
  if (table.paused || !waitingFor || table.deadline === null) {
    return { text: pauseNote(scene), box, picture, rows: [[...resumeButtons(scene), handButton(scene)]] };
  }
  const ping = scene.awaited.flatMap((seat) => at(scene.seated, seat).userId ?? []);
  const asksForPause = pauseRequestNote(scene);
  const values = {
    mention: ping.map(userMention).join(", ") || stage.name(waitingFor.seat),
    countdown: countdown(table.deadline),
  };
  return {
    text: lines(
      t(`table.board.${ping.length > 1 ? "choices" : waitingFor.kind}`, values),
      awayNote(scene),
      asksForPause,
    ),
    box,
    picture,
    rows: [...withButton(rowsOf(scene, rows), handButton(scene)), asksForPause ? pauseRequestButtons(scene) : []],
    ping: quiet ? [] : ping,
  };
}

/** Who won, and then why. */
export function resultLines(scene: Scene): string[] {
  const { table, t, stage, seated, presenter } = scene;
  if (table.status === "void") return [t("table.board.void")];
  if (table.mode === "hand") return resultByHand(scene);
  const names = seated
    .filter(({ won }) => won)
    .map(({ seat }) => stage.name(seat))
    .join(", ");
  const why = presenter.result(scene.tableView(), scene.lastMove()?.events ?? [], stage);
  return [t(names ? "table.board.won" : "table.board.drawn", { names }), ...why];
}

/** What the audit found. A game by hand has its checks among its result's lines, and a void one has none. */
export function sealedVerdict({ t, table: { mode, status, verdict } }: Scene): string | null {
  if (mode !== "bot" || status === "void" || !verdict) return null;
  return `${verdict === "clean" ? "✅" : "⚠️"} ${t(`record.verdict.${verdict}`)}`;
}

function finalBoard(scene: Scene): Message {
  const { table, t, stage, seed } = scene;
  const isSealed = table.mode === "bot";
  const { picture, legend } = isSealed ? scene.presenter.board(scene.tableView(), stage) : {};
  const [headline, ...why] = resultLines(scene);
  const button = (route: "rematch" | "audit" | "agree"): Button => ({
    id: tableControls[route].id(table.id),
    label: t(`table.button.${route}`),
    style: route === "rematch" ? "main" : "plain",
  });
  return {
    text: headline,
    box: {
      title: tableTitle(t, table),
      text: lines(
        ...sceneLines(t, table),
        ...why,
        table.status === "void" && legend,
        sealedVerdict(scene),
        isSealed && small(t("table.board.seed", { seed: seed ?? "" })),
      ),
    },
    picture,
    rows: [
      [
        ...(table.policy.seats === "open" ? [button("rematch")] : []),
        button("audit"),
        ...(scene.isRecordOpen() ? [] : [button("agree")]),
      ],
      scene.resultButtons(),
    ],
  };
}
