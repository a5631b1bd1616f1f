import { at } from "../../engine/rules.ts";
import { type Button, controlId } from "../controls.ts";
import { lines, small } from "../markdown.ts";
import type { Message } from "../message.ts";
import { lobbyMessage } from "./lobby.ts";
import { handButton, rowsOf, withButton } from "./move-controls.ts";
import { countdown, pauseNote, type Scene, tableTitle } from "./scene.ts";

/** The message at the bottom of the channel; null for a table that closed before its deal. */
export function boardMessage(scene: Scene, { quiet }: { quiet: boolean }): Message | null {
  const { status, moveCount } = scene.table;
  if (status === "lobby") return lobbyMessage(scene);
  if (status === "running") return runningBoard(scene, quiet);
  return moveCount > 0 ? finalBoard(scene) : null;
}

function runningBoard(scene: Scene, quiet: boolean): Message {
  const { table, t, stage, waitingFor } = scene;
  const { text, rows, picture } = scene.presenter.board(scene.tableView(), stage);
  const box = { title: tableTitle(t, table), text };
  if (table.paused || !waitingFor || table.deadline === null) {
    return { text: pauseNote(scene), box, picture, rows: [[handButton(scene)]] };
  }
  const { userId } = at(scene.seated, waitingFor.seat);
  const values = { name: stage.name(waitingFor.seat), mention: `<@${userId}>`, countdown: countdown(table.deadline) };
  return {
    text: t(`table.board.${waitingFor.kind}`, values),
    box,
    picture,
    rows: withButton(rowsOf(scene, rows), handButton(scene)),
    ping: quiet || userId === null ? [] : [userId],
  };
}

function finalBoard(scene: Scene): Message {
  const { table, t, stage, seated, seed } = scene;
  const { text, picture } = scene.presenter.board(scene.tableView(), stage);
  const names = seated
    .filter(({ won }) => won)
    .map(({ seat }) => stage.name(seat))
    .join(", ");
  const isVoid = table.status === "void";
  const button = (route: "rematch" | "audit" | "agree"): Button => ({
    id: controlId(route, table.id),
    label: t(`table.button.${route}`),
    style: route === "rematch" ? "main" : "plain",
  });
  return {
    text: isVoid ? t("table.board.void") : t(names ? "table.board.won" : "table.board.drawn", { names }),
    box: {
      title: tableTitle(t, table),
      text: lines(
        !isVoid && text !== "" && text,
        !isVoid && table.verdict && `${table.verdict === "clean" ? "✅" : "⚠️"} ${t(`record.verdict.${table.verdict}`)}`,
        small(t("table.board.seed", { seed: seed ?? "" })),
      ),
    },
    picture,
    rows: [[button("rematch"), button("audit"), ...(scene.game.ownDecks ? [button("agree")] : [])]],
  };
}
