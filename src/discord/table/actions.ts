import * as z from "zod";
import { phrase, Refusal } from "../../lib/text/phrase.ts";
import { checkRunning, questionAt } from "../../tables/apply-move.ts";
import { yetToAccept } from "../../tables/consent.ts";
import { tableControls } from "../../tables/controls.ts";
import { inboxOf } from "../../tables/inbox.ts";
import { addComputer, changeCharacter, join, leave, pickTeam } from "../../tables/lobby.ts";
import type { PauseWish } from "../../tables/pause.ts";
import { askForPause, declinePause, endPause } from "../../tables/pause.ts";
import { pauseRequestAt } from "../../tables/pause-request.ts";
import type { Person } from "../../tables/person.ts";
import { findSeat, seatOf } from "../../tables/person.ts";
import { MAX_TALK_LENGTH, resign, say, speakerAt } from "../../tables/players.ts";
import type { Table } from "../../tables/schema.ts";
import { startGame } from "../../tables/start.ts";
import { waitingAt } from "../../tables/state.ts";
import { confirmedStep } from "../interactions/confirmation.ts";
import type { Request } from "../interactions/request.ts";
import { lines } from "../messages/markdown.ts";
import { insistOnMember } from "../setup/places.ts";
import { agreeAndReply } from "./audit-reply.ts";
import { drawnMessage } from "./by-hand/actions.ts";
import { type Sitting, tableById } from "./find.ts";
import { handMessage, sideButtons } from "./hand.ts";
import { inboxMessage } from "./list.ts";
import { handButton, rowsOf, withButton } from "./move-controls.ts";
import { greetAtTable, seatedGreeting } from "./open-table.ts";
import { makeMove, respondAtTable, respondToMove } from "./respond.ts";
import { seatSceneOf, tableLink } from "./scene.ts";
import { showHandInDm } from "./seat-dm.ts";

// What a button and its slash command both do.

/** `person` may name a character. Someone who sits there already changes to it, or is shown what they can change. */
export async function joinTable(request: Request, table: Table, person: Person = request.person): Promise<void> {
  const { store } = request;
  if (table.policy.seats === "reserved") return startTable(request, table);
  const isSeated = table.status === "lobby" && findSeat(store, table, person.userId) !== undefined;
  if (isSeated && person.characterId !== undefined)
    return greetAtTable(request, changeCharacter(store, table.id, person));
  const choices = isSeated ? seatedGreeting(request, table, [phrase("table.refuse.alreadySeated")]) : undefined;
  if (choices?.rows?.length) return request.reply(choices);
  await greetAtTable(request, join(store, table.id, person));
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
export async function joinTeam(
  request: Request,
  { id }: Table,
  team: number,
  person: Person = request.person,
): Promise<void> {
  const table = pickTeam(request.store, id, person, team);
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

export async function pauseByAgreement(request: Request, asked: Table, how: PauseWish = "insists"): Promise<void> {
  const table = askForPause(request.store, asked, request.userId, how);
  const names = (pauseRequestAt(request.store, table)?.holdouts ?? []).map(({ name }) => name).join(", ");
  await respondAtTable(request, table, () => ({
    text: request.say(table.paused ? "table.done.paused" : "table.done.pauseAsked", { names }),
  }));
}

export async function resumeByPlayer(request: Request, paused: Table): Promise<void> {
  const table = endPause(request.store, paused, request.userId);

  await respondAtTable(request, table, () => ({
    text: request.t(paused.paused ? "table.done.resumed" : "table.done.pauseWithdrawn"),
  }));
}

export async function refusePause(request: Request, asked: Table): Promise<void> {
  const table = declinePause(request.store, asked, request.userId);
  await respondAtTable(request, table, () => ({ text: request.t("table.done.pauseWithdrawn") }));
}

export function showTalkForm(request: Request, table: Table): Promise<void> {
  const { store, t, userId } = request;
  speakerAt(store, table, userId);
  const fields = [{ label: t("table.talk.field"), most: MAX_TALK_LENGTH }];
  return request.showForm({ id: tableControls.said.id(table.id), title: t("table.talk.title"), fields });
}

/** For a hand that has no room for them. */
export function showSideButtons(request: Request, table: Table): Promise<void> {
  const scene = seatSceneOf(request.store, table, seatOf(request.store, table, request.userId).seat);
  const back = { ...handButton(scene), label: scene.t("table.button.back") };
  const text = lines(tableLink(scene.t, table), scene.presenter.cardsLine(scene.seatView, scene.stage));
  return request.show({ text, rows: [sideButtons(scene, request.inDm ? "dm" : "channel"), [back]] });
}

/** A table that waits is opened, and anything else is shown in the inbox. */
export function showNext(request: Request): Promise<void> {
  const [next] = inboxOf(request.store, request.userId);
  const table = next?.tableId === undefined ? undefined : tableById(request, next.tableId);
  return table?.status === "running" ? showHand(request, table) : request.reply(inboxMessage(request));
}

export async function sayAtTable(request: Request, table: Table, text: string): Promise<void> {
  await insistOnMember(request, table.guildId);
  say(request.store, request.store.tables.get(table.id), request.userId, text);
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
  if (request.inDm) return showHandInDm(request, player);
  if (request.channelId === table.channelId) {
    app.openHands.remember(table.id, userId, request.interaction);
    app.openHands.markShown(table, userId, player.seat);
  }
  await request.show(handMessage(seatSceneOf(store, table, player.seat), "channel"));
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
