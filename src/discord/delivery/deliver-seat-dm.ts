import { at } from "../../lib/lists.ts";
import type { OutboxRow } from "../../store/schema/outbox.ts";
import { isChannelFailing } from "../../tables/failing-channel.ts";
import type { SeatRow } from "../../tables/schema.ts";
import type { TableStore } from "../../tables/store.ts";
import type { App } from "../context.ts";
import { handMessage } from "../table/hand.ts";
import { type SeatScene, seatSceneOf } from "../table/scene.ts";
import { inDmsOf } from "./dms.ts";
import { ifEditable } from "./editing.ts";

type Place = Pick<SeatRow, "tableId" | "seat">;

/** A turn at a live table is announced by its board, where the player is. */
function needsAttention(store: TableStore, { table, seat, awaited }: SeatScene, rows: OutboxRow[]): boolean {
  const alerts = rows.map(({ owed }) => owed.type === "dm" && owed.alert);
  if (alerts.includes("urgent")) return true;
  const isUp = alerts.includes("turn") && awaited.includes(seat) && !table.paused;
  return isUp && (table.pace === "slow" || isChannelFailing(store, table.id));
}

/** A seat has one message in its player's DMs, so the one before is deleted. */
export async function replaceSeatDm(
  app: App,
  place: Place,
  channelId: string,
  messageId: string | null,
): Promise<void> {
  const { store, api, deliveries, log } = app;
  const old = at(store.tables.seats(place.tableId), place.seat).dmMessageId;
  if (old === messageId) return;
  deliveries.note(() => store.tables.updateSeat(place, { dmMessageId: messageId }));
  if (old !== null)
    await api.remove(channelId, old).catch((error: unknown) => log.debug({ error }, "an old hand stays"));
}

/** One message for all the rows: the table as it is now. An edit notifies nobody, and a new message does. */
export async function deliverSeatDm(app: App, place: Place, rows: OutboxRow[]): Promise<void> {
  const { store, api } = app;
  const scene = seatSceneOf(store, store.tables.get(place.tableId), place.seat);
  const { userId, dmMessageId } = at(scene.seated, place.seat);
  const { wanted } = store.people.dm(userId ?? "");
  const alerts = wanted !== "off" && needsAttention(store, scene, rows);
  const mayPost = alerts || wanted === "all";
  if (userId !== null && (mayPost || dmMessageId !== null))
    await inDmsOf(app, userId, async (channelId) => {
      const hand = handMessage(scene, "dm");
      if (!alerts && dmMessageId !== null && (await ifEditable(api.edit(channelId, dmMessageId, hand)))) return;
      await replaceSeatDm(
        app,
        place,
        channelId,
        mayPost ? await api.postCurrent(channelId, hand, `h${rows[0]?.id}`) : null,
      );
    });
  app.deliveries.settle(rows);
}
