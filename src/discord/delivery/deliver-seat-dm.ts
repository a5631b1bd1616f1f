import { createHash } from "node:crypto";
import { RESTJSONErrorCodes } from "discord.js";
import { at } from "../../lib/lists.ts";
import { isErased } from "../../store/people-queries.ts";
import type { OutboxRow } from "../../store/schema/outbox.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { SeatRow } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import type { App } from "../context.ts";
import type { Message } from "../messages/message.ts";
import { errorCode } from "../rest/send.ts";
import { briefHand, handMessage } from "../table/hand.ts";
import { type SeatScene, seatSceneOf } from "../table/scene.ts";
import { CLOSED_DMS_REST_MS, inDmsOf, isClosedDm } from "./dms.ts";
import { ifEditable } from "./editing.ts";

type Place = Pick<SeatRow, "tableId" | "seat">;

/** A turn at a live table is announced by its board, where the player is. */
function needsAttention(store: TableStore, { table, seat, awaited }: SeatScene, rows: OutboxRow[]): boolean {
  const alerts = rows.map(({ owed }) => owed.type === "dm" && owed.alert);
  if (alerts.includes("urgent")) return true;
  const isUp = alerts.includes("turn") && awaited.includes(seat) && !table.paused;
  return isUp && (table.pace === "slow" || isChannelFailing(store, table.id));
}

export const dmDigestOf = (message: Message): string =>
  createHash("sha256").update(JSON.stringify(message)).digest("base64url").slice(0, 16);

/** A seat has one message in its player's DMs, so the one before is deleted. With no digest, it shows a step. */
export async function replaceSeatDm(
  app: App,
  place: Place,
  channelId: string,
  shown: { dmMessageId: string | null; dmDigest: string | null },
): Promise<void> {
  const { store, api, deliveries, log } = app;
  const old = at(store.tables.seats(place.tableId), place.seat).dmMessageId;
  deliveries.note(() => store.tables.setDm(place, shown));
  if (old !== null && old !== shown.dmMessageId)
    await api.remove(channelId, old).catch((error: unknown) => log.debug({ error }, "an old hand stays"));
}

/** False if the message is gone. Closed DMs may still take an edit, and otherwise it is tried again after their rest. */
async function editSeatDm(app: App, player: SeatRow, message: Message): Promise<boolean> {
  const { store, api, deliveries } = app;
  const { channelId } = store.people.dm(player.userId ?? "");
  const { dmMessageId, dmRetryAt } = player;
  if (channelId === null || dmMessageId === null) return false;
  if (dmRetryAt !== null && store.people.dm(player.userId ?? "").closedUntil > store.now()) return true;
  try {
    const isEdited = await app.dmPause.guard(() => ifEditable(api.edit(channelId, dmMessageId, message)));
    if (isEdited) await replaceSeatDm(app, player, channelId, { dmMessageId, dmDigest: dmDigestOf(message) });
    return isEdited;
  } catch (error) {
    if (errorCode(error) === RESTJSONErrorCodes.UnknownChannel) return false;
    if (!isClosedDm(error)) throw error;
    const closedUntil = store.now() + CLOSED_DMS_REST_MS;
    deliveries.note(() => {
      // An erasure meanwhile has taken the message from the seat, and their id must not be stored again.
      if (at(store.tables.seats(player.tableId), player.seat).dmMessageId === null) return;
      store.tables.updateSeat(player, { dmRetryAt: closedUntil });
      store.people.updateDm(player.userId ?? "", { closedUntil });
    });
    return true;
  }
}

/** One message for all the rows: the table as it is now. An edit notifies nobody, and a new message does. */
export async function deliverSeatDm(app: App, place: Place, rows: OutboxRow[]): Promise<void> {
  const { store, api } = app;
  const table = store.tables.get(place.tableId);
  const player = at(store.tables.seats(table.id), place.seat);
  const { userId } = player;
  const { wanted } = store.people.dm(userId ?? "");
  const scene = seatSceneOf(store, table, place.seat);
  const isBuried = rows.some(({ owed }) => owed.type === "dm" && owed.alert === "buried");
  const alerts = isBuried || (wanted !== "off" && needsAttention(store, scene, rows));
  if (userId !== null && !isErased(userId) && (alerts || wanted === "all" || player.dmMessageId !== null)) {
    const isBrief = table.pace === "live" && table.status === "running" && !alerts && !scene.isChannelFailing();
    const message = isBrief ? briefHand(scene) : handMessage(scene, "dm");
    const dmDigest = dmDigestOf(message);
    const post = (): Promise<boolean> =>
      inDmsOf(app, userId, async (channelId) => {
        const dmMessageId = await api.postCurrent(channelId, message, `h${rows[0]?.id}`);
        await replaceSeatDm(app, place, channelId, { dmMessageId, dmDigest });
      });
    const isShown =
      (alerts && (await post())) || dmDigest === player.dmDigest || (await editSeatDm(app, player, message));
    if (!isShown && !alerts && wanted === "all") await post();
  }
  app.deliveries.settle(rows);
}
