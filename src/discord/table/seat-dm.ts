import { dmLane } from "../../store/outbox-queries.ts";
import { tableControls } from "../../tables/controls.ts";
import { inboxOf } from "../../tables/inbox.ts";
import { hasWholeDm, oweDm } from "../../tables/notices.ts";
import { findSeat } from "../../tables/person.ts";
import type { SeatRow } from "../../tables/schema.ts";
import { dmDigestOf, replaceSeatDm } from "../delivery/deliver-seat-dm.ts";
import type { Request } from "../interactions/request.ts";
import type { Button } from "../messages/components.ts";
import { componentsOf, MOST_ROWS } from "../messages/components.ts";
import type { Message } from "../messages/message.ts";
import { handMessage } from "./hand.ts";
import { seatSceneOf } from "./scene.ts";

// How an answer in a DM becomes, or leaves in place, the one message that shows a table.

function nextButton({ store, userId, t }: Request, tableId: number): Button[] {
  const waiting = inboxOf(store, userId);
  const [next] = waiting;
  if (!next || waiting.some((each) => each.tableId === tableId)) return [];
  return [{ id: tableControls.next.id(), label: t("table.button.next", { count: waiting.length }), style: "good" }];
}

/** The answer becomes the table's DM, and is all that they are owed. After a move it offers what else waits. */
export async function showHandInDm(request: Request, place: SeatRow, { hasMoved = false } = {}): Promise<void> {
  const { store, app } = request;
  const { tableId, seat } = place;
  const send = async (): Promise<Message> => {
    const hand = handMessage(seatSceneOf(store, store.tables.get(tableId), seat), "dm");
    const rows = [...(hand.rows ?? []), hasMoved ? nextButton(request, tableId) : []];
    const shown = componentsOf(rows).length <= MOST_ROWS ? { ...hand, rows } : hand;
    // Another table's DM must stay, and so must an inbox. A prompt whose press has dealt the game is spent.
    const pressedDm = request.pressed && store.tables.seatOfDm(request.userId, request.pressed.id);
    await ((pressedDm ? pressedDm.tableId === tableId : hasMoved) ? request.show(shown) : request.reply(shown));
    return hand;
  };
  const lane = dmLane(tableId, seat);
  const owed = app.deliveries.owedIn(lane).filter((row) => row.owed.type === "dm");
  request.tableId = tableId;
  const tookOver = await app.outbox.takeOver(lane, async () => {
    const dmDigest = dmDigestOf(await send());
    request.latestAnswer = null;
    app.deliveries.settle(owed);
    await replaceSeatDm(app, place, request.channelId, { dmMessageId: await request.latestAnswerId(), dmDigest });
    await request.addPicture();
  });
  if (!tookOver) await send();
}

/**
 * After any other answer about a table in a DM. A step with controls takes the place of the table's DM until the table
 * changes. A slow table's DM comes back in the place of anything else, or below it.
 */
export async function keepDmLast(request: Request): Promise<void> {
  const { app, store, userId, latestAnswer: answer, pressed, tableId } = request;
  if (!request.inDm || !answer || request.lost) return;
  const shown = pressed ? store.tables.seatOfDm(userId, pressed.id) : undefined;
  const named = tableId === undefined ? undefined : store.tables.get(tableId);
  const about = answer.isNew && named && named.moveCount > 0 ? findSeat(store, named, userId) : shown;
  if (!about || (answer.isNew && !hasWholeDm(store.tables.get(about.tableId)))) return;
  const isStep = componentsOf(answer.message.rows ?? []).length > 0;
  // The inbox, or the terms of a rematch, is no step of the table whose button led to it.
  if (isStep && answer.isNew && named?.id !== about.tableId) return;
  const dmMessageId = answer.isNew && isStep ? await request.latestAnswerId() : about.dmMessageId;
  await replaceSeatDm(app, about, request.channelId, { dmMessageId, dmDigest: null });
  if (!isStep) app.deliveries.note(() => oweDm(store, about.tableId, about.seat, answer.isNew ? "buried" : undefined));
}
