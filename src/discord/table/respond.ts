import { handLane, tableLane } from "../../store/outbox-queries.ts";
import { applyMove } from "../../tables/apply-move.ts";
import type { SeatRow, Table } from "../../tables/schema.ts";
import type { Message } from "../message.ts";
import { deliver } from "../outbox/deliver.ts";
import type { Request } from "../request.ts";
import { handMessage } from "./hand.ts";
import { seatSceneOf } from "./scene.ts";

/**
 * Answers a request that has just changed `table`: `result` goes to the asker alone. In the table's own channel
 * the story and the board travel with the answer, where Discord's rate limit does not count them.
 */
export async function respondAtTable(request: Request, table: Table, result: () => Message): Promise<void> {
  const { app, interaction } = request;
  if (request.channelId !== table.channelId) return request.show(result());
  request.isToldByTable = true;
  const lane = tableLane(table.id);
  const pressedBoard = request.pressed !== null && request.pressed.id === app.deliveries.boardOf(table);
  const tookOver = await app.outbox.takeOver(lane, async () => {
    if (!pressedBoard) await request.show(result());
    await deliver(app, lane, {
      editBoard: pressedBoard ? (message) => request.updatePublicly(message) : undefined,
      post: (message) => app.api.followUp(interaction, message, "public"),
    });
  });
  if (pressedBoard || !tookOver) await request.show(result());
}

/** Shows the mover their hand; in a DM that answer is the DM that they are owed. */
export async function respondToMove(request: Request, table: Table, { seat }: SeatRow): Promise<void> {
  const { store, app, inDm } = request;
  const hand = (): Message => handMessage(seatSceneOf(store, store.tables.get(table.id), seat), { inDm });
  request.isToldByTable = true;
  if (!inDm) return respondAtTable(request, table, hand);
  const lane = handLane(table.id, seat);
  const owed = app.deliveries.owedIn(lane);
  const tookOver = await app.outbox.takeOver(lane, async () => {
    await request.show(hand());
    app.deliveries.settle(owed);
  });
  if (!tookOver) await request.show(hand());
}

export async function makeMove(request: Request, seat: SeatRow, move: unknown, question?: number): Promise<void> {
  const table = applyMove(request.store, seat.tableId, { seat: seat.seat, move, madeBy: "player" }, question);
  await respondToMove(request, table, seat);
}
