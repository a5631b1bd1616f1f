import { tableLane } from "../../store/outbox-queries.ts";
import { applyMove } from "../../tables/apply-move.ts";
import { moveComputers } from "../../tables/computer-moves.ts";
import { findSeat } from "../../tables/person.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import { deliver } from "../delivery/deliver.ts";
import type { Request } from "../interactions/request.ts";
import type { Message } from "../messages/message.ts";
import { handMessage } from "./hand.ts";
import { seatSceneOf } from "./scene.ts";
import { showHandInDm } from "./seat-dm.ts";

/**
 * In the table's own channel the story and the board go out between the answers, so that all stands in order. Unless
 * the board itself was pressed, the answer has to come first. False if the outbox will carry them instead.
 */
function carryBoard(request: Request, table: Table, firstAnswer: () => Message): Promise<boolean> {
  const { app, interaction, userId } = request;
  request.needsNoLaterWord = true;
  app.openHands.remember(table.id, userId, interaction);
  const lane = tableLane(table.id);
  const pressedBoard = isBoardPress(request, table);
  return app.outbox.takeOver(lane, async () => {
    if (!pressedBoard) await request.show(firstAnswer());
    await deliver(app, lane, {
      editBoard: pressedBoard ? (message) => request.updatePublicly(message) : undefined,
      followUp: (message) => app.api.followUp(interaction, message, "public"),
    });
  });
}

const isBoardPress = ({ app, pressed }: Request, table: Table): boolean =>
  pressed !== null && pressed.id === app.deliveries.boardOf(table);

/** Answers a request that has just changed `table`: `result` goes to the asker alone. A game's DM shows it by itself. */
export async function respondAtTable(request: Request, table: Table, result: () => Message): Promise<void> {
  const { app } = request;
  const player = request.inDm && table.moveCount > 0 ? findSeat(request.store, table, request.userId) : undefined;
  if (player) return showHandInDm(request, player);
  if (request.channelId !== table.channelId) return request.show(result());
  const pressedBoard = isBoardPress(request, table);
  const isCarried = await carryBoard(request, table, result);
  if (pressedBoard || !isCarried) await request.show(result());
  if (isCarried) await app.openHands.refresh(table.id);
}

/** Whatever the route, the channel then ends with the story, the board and the mover's hand, in that order. */
export async function respondToMove(request: Request, table: Table, player: SeatRow): Promise<void> {
  const { store, app, userId } = request;
  // The last "ready" can close a lobby in place of dealing it.
  if (table.status === "closed")
    return respondAtTable(request, table, () => ({ text: request.t("table.refuse.ended") }));
  request.needsNoLaterWord = true;
  try {
    moveComputers(store, table.id);
  } catch (error) {
    app.log.warn({ error }, "a computer's move is left to the outbox");
  }
  if (request.inDm) return showHandInDm(request, player, { hasMoved: true });
  const hand = (place: "channel" | "underBoard"): Message => {
    const now = store.tables.get(table.id);
    if (place === "underBoard") app.openHands.markShown(now, userId, player.seat);
    return handMessage(seatSceneOf(store, now, player.seat), place);
  };
  const isBoardOwed = app.deliveries.owedIn(tableLane(table.id)).length > 0;
  if (request.channelId !== table.channelId || !isBoardOwed) return request.show(hand("channel"));

  const pressedBoard = isBoardPress(request, table);
  const isCarried = await carryBoard(request, table, () => ({ ...hand("underBoard"), picture: undefined }));
  if (!isCarried) return request.show(hand("channel"));
  const own = pressedBoard ? request.show(hand("underBoard")) : request.answerAgainBelow(hand("underBoard"));
  await Promise.all([own, app.openHands.refresh(table.id)]);
}

export async function makeMove(request: Request, seat: SeatRow, move: unknown, question?: number): Promise<void> {
  const table = applyMove(request.store, seat.tableId, { seat: seat.seat, move, madeBy: "player" }, question);
  await respondToMove(request, table, seat);
}
