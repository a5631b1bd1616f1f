import { checkRunning, questionAt } from "../../tables/apply-move.ts";
import { addComputer, join, leave, startGame } from "../../tables/lobby.ts";
import { seatOf } from "../../tables/person.ts";
import { resign } from "../../tables/players.ts";
import type { Table } from "../../tables/schema.ts";
import { waitingAt } from "../../tables/state.ts";
import { Refusal } from "../../text/phrase.ts";
import { lines } from "../markdown.ts";
import type { Request } from "../request.ts";
import type { Sitting } from "./find.ts";
import { handMessage } from "./hand.ts";
import { handButton, rowsOf, withButton } from "./move-controls.ts";
import { greetAtTable } from "./open-table.ts";
import { makeMove, respondAtTable, respondToMove } from "./respond.ts";
import { seatSceneOf, tableLink } from "./scene.ts";

// What a button and its slash command both do.

export async function joinTable(request: Request, { id }: Table): Promise<void> {
  await greetAtTable(request, join(request.store, id, request.person));
}

export async function leaveTable(request: Request, { id }: Table): Promise<void> {
  await respondAtTable(request, leave(request.store, id, request.person), () => ({
    text: request.t("table.done.left"),
  }));
}

export async function seatComputer(request: Request, { id }: Table, seatsSeen?: number): Promise<void> {
  const table = addComputer(request.store, id, request.person, seatsSeen);
  await respondAtTable(request, table, () => ({ text: request.t("table.done.computer") }));
}

export async function startTable(request: Request, { id }: Table): Promise<void> {
  const table = startGame(request.store, id, request.person);
  await respondToMove(request, table, seatOf(request.store, table, request.userId));
}

export async function resignFrom(request: Request, table: Table): Promise<void> {
  await respondAtTable(request, resign(request.store, table, request.userId), () => ({
    text: request.t("table.done.resigned"),
  }));
}

export async function showHand(request: Request, table: Table): Promise<void> {
  const { seat } = seatOf(request.store, table, request.userId);
  if (table.moveCount === 0) checkRunning(table);
  await request.show(handMessage(seatSceneOf(request.store, table, seat), { inDm: request.inDm, withResign: true }));
}

/** Shows a private step towards a move, or makes the move if nothing is left to choose. */
export async function openPanel(
  request: Request,
  { table, seat, scene }: Sitting,
  opens: string,
  values: string[],
): Promise<void> {
  const next = scene.presenter.open?.(scene.seatView, opens, values, scene.stage);
  if (!next) throw new Refusal("table.refuse.unknownControl");
  if ("move" in next) return makeMove(request, seat, next.move, questionAt(table));
  const rows = rowsOf(scene, next.rows);
  await request.show({
    text: lines(request.inDm && tableLink(scene.t, table), next.text),
    // A panel with a picture is the hand itself, which has nothing to go back to.
    rows: next.picture ? rows : withButton(rows, { ...handButton(scene), label: scene.t("table.button.back") }),
    picture: next.picture,
  });
}

/** The default of the choice that is open now. */
export function defaultChoice({ store }: Request, { table }: Sitting): unknown {
  const wait = waitingAt(store, table);
  if (wait?.kind !== "choice") throw new Refusal("play.objection.notAsked");
  return wait.fallback;
}
