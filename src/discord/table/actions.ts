import { z } from "zod";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkRunning, questionAt } from "../../tables/apply-move.ts";
import { yetToAccept } from "../../tables/consent.ts";
import { tableControls } from "../../tables/controls.ts";
import { addComputer, join, leave, pickTeam } from "../../tables/lobby.ts";
import { askForPause, endPause, yetToAgreeToPause } from "../../tables/pause.ts";
import { seatOf } from "../../tables/person.ts";
import { resign, say } from "../../tables/players.ts";
import type { Table } from "../../tables/schema.ts";
import { startGame } from "../../tables/start.ts";
import { waitingAt } from "../../tables/state.ts";
import { confirmedStep } from "../interactions/confirmation.ts";
import type { Request } from "../interactions/request.ts";
import { lines } from "../messages/markdown.ts";
import { agreeAndReply } from "./audit-reply.ts";
import { drawnMessage } from "./by-hand/actions.ts";
import { type Sitting, tableById } from "./find.ts";
import { handMessage } from "./hand.ts";
import { handButton, rowsOf, withButton } from "./move-controls.ts";
import { greetAtTable, seatedGreeting } from "./open-table.ts";
import { makeMove, respondAtTable, respondToMove, showHandInDm } from "./respond.ts";
import { seatSceneOf, tableLink } from "./scene.ts";

// What a button and its slash command both do.

export async function joinTable(request: Request, table: Table): Promise<void> {
  if (table.policy.seats === "reserved") return startTable(request, table);
  await greetAtTable(request, join(request.store, table.id, request.person));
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

/** `team` counts from 0. */
export async function joinTeam(request: Request, { id }: Table, team: number): Promise<void> {
  const table = pickTeam(request.store, id, request.person, team);
  await greetAtTable(request, table, () =>
    seatedGreeting(request, table, [phrase("table.done.team", { number: team + 1 })]),
  );
}

export async function startTable(request: Request, { id }: Table, termsShown?: string): Promise<void> {
  const { store } = request;
  const table = startGame(store, id, request.person, termsShown);
  if (table.status !== "lobby" && table.mode === "hand")
    return respondAtTable(request, table, () => ({ text: request.t("hand.done.started") }));
  if (table.status !== "lobby") return respondToMove(request, table, seatOf(store, table, request.userId));
  if (table.policy.seats === "reserved")
    return respondAtTable(request, table, () => ({ text: request.t("table.done.ready") }));
  const waiting = yetToAccept(store, table);
  const hasChanged = waiting.some(({ userId }) => userId === request.userId);
  const names = waiting.map(({ name }) => name).join(", ");
  await respondAtTable(request, table, () => ({
    text: request.say(hasChanged ? "table.consent.changed" : "table.consent.waiting", { names }),
  }));
}

export async function pauseByAgreement(request: Request, asked: Table, agrees = false): Promise<void> {
  const table = askForPause(request.store, asked, request.userId, { agrees });
  const names = yetToAgreeToPause(request.store, table)
    .map(({ name }) => name)
    .join(", ");
  await respondAtTable(request, table, () => ({
    text: request.say(table.paused ? "table.done.paused" : "table.done.pauseAsked", { names }),
  }));
}

export async function resumeByPlayer(request: Request, paused: Table): Promise<void> {
  const table = endPause(request.store, paused, request.userId);
  if (paused.paused && request.inDm && table.mode === "bot")
    return respondToMove(request, table, seatOf(request.store, table, request.userId));
  await respondAtTable(request, table, () => ({
    text: request.t(paused.paused ? "table.done.resumed" : "table.done.pauseWithdrawn"),
  }));
}

export async function sayAtTable(request: Request, table: Table, text: string): Promise<void> {
  say(request.store, table, request.userId, text);
  await respondAtTable(request, table, () => ({ text: request.t("table.done.said") }));
}

export async function resignFrom(request: Request, table: Table): Promise<void> {
  await respondAtTable(request, resign(request.store, table, request.userId), () => ({
    text: request.t("table.done.resigned"),
  }));
}

export const resignation = confirmedStep({
  name: "reallyResign",
  args: z.number(),
  preview(request, tableId) {
    const table = tableById(request, tableId);
    request.store.rehearse(() => resign(request.store, table, request.userId));
    return {
      lines: [phrase(table.policy.hasStakes ? "table.confirmResignStake" : "table.confirmResign")],
      button: phrase("table.button.resign"),
      otherwise: [{ id: tableControls.hand.id(tableId), label: request.t("table.button.back") }],
    };
  },
  carryOut: (request, tableId) => resignFrom(request, request.store.tables.get(tableId)),
});

export const revealingDecks = confirmedStep({
  name: "reallyAgree",
  args: z.number(),
  preview(request, tableId) {
    seatOf(request.store, tableById(request, tableId), request.userId);
    return { lines: [phrase("table.audit.confirm")], button: phrase("table.button.agreeYes") };
  },
  carryOut: (request, tableId) => agreeAndReply(request, request.store.tables.get(tableId)),
});

export async function showHand(request: Request, table: Table): Promise<void> {
  const { app, store, userId } = request;
  const player = seatOf(store, table, userId);
  if (table.setup === null) checkRunning(table);
  if (table.mode === "hand") return request.show(drawnMessage(request, table, player));
  if (request.inDm) return showHandInDm(request, player, true);
  if (request.channelId === table.channelId) {
    app.openHands.remember(table.id, userId, request.interaction);
    app.openHands.markShown(table, userId, player.seat);
  }
  await request.show(handMessage(seatSceneOf(store, table, player.seat), "channel", { withResign: true }));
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
