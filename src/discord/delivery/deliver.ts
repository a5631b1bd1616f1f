import { RESTJSONErrorCodes } from "discord.js";
import { tableOfLane } from "../../store/outbox-queries.ts";
import type { OutboxRow, Post } from "../../store/schema/outbox.ts";
import { moveComputers } from "../../tables/computer-moves.ts";
import { canBeLostOnTime, warnOfFailingChannel } from "../../tables/failing-channel.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import type { App } from "../context.ts";
import { translatorOf } from "../language.ts";
import { translateButtons } from "../messages/components.ts";
import { lines, markdownOf } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { errorCode } from "../rest/send.ts";
import { isShutOut } from "../setup/places.ts";
import { sendDespiteAutoMod } from "./auto-mod.ts";
import { deliverSeatDm } from "./deliver-seat-dm.ts";
import { deliverTable, type PressSender } from "./deliver-table.ts";
import { DmsArePaused } from "./dm-pause.ts";
import { inDmsOf } from "./dms.ts";

/** Delivers all that is owed in a lane now, or throws. */
export async function deliver(app: App, lane: string, viaPress?: PressSender): Promise<void> {
  const { store, deliveries } = app;
  const rows = deliveries.owedIn(lane);
  const others = rows.filter(({ owed }) => owed.type !== "post");
  const first = others[0]?.owed;
  const tableId = tableOfLane(lane);
  try {
    if (first?.type === "dm") {
      // The table's own DM goes last, so that nothing of that table stands below it.
      for (const row of rows) if (row.owed.type === "post") await deliverPost(app, row, row.owed);
      return await deliverSeatDm(app, first, others);
    }
    if (first?.type === "computer") moveComputers(store, first.tableId);
    else if (first?.type === "update") {
      const deliverUpdate = firstAnswer(app, ({ deliverers }) => deliverers?.[first.of]);
      if (deliverUpdate) await deliverUpdate(first.id, others);
      else deliveries.settle(others);
    } else if (first && first.type !== "post") {
      await deliverTable(app, first.tableId, others, viaPress);
      // An interaction does this itself, after it has let go of the lane.
      if (!viaPress) await app.openHands.refresh(first.tableId);
    }
    for (const row of rows) if (row.owed.type === "post") await deliverPost(app, row, row.owed);
    if (tableId !== undefined && rows.length > 0)
      for (const hooks of app.hooks) hooks.onTableDelivery?.(tableId, false);
  } catch (error) {
    const code = errorCode(error);
    const table = first && tableId !== undefined ? store.tables.get(tableId) : null;
    if (tableId !== undefined) for (const hooks of app.hooks) hooks.onTableDelivery?.(tableId, isShutOut(error));
    if (table?.status === "running" && !viaPress && isShutOut(error))
      deliveries.note(() => warnOfFailingChannel(store, table));
    if (code !== RESTJSONErrorCodes.UnknownChannel) throw error;
    // A deleted channel never comes back, but what a table still owes it is what stops that table's clock.
    if (!table || !canBeLostOnTime(table)) deliveries.settle(rows);
  }
}

async function deliverPost(app: App, row: OutboxRow, post: Post): Promise<void> {
  const { guildId, to, text, worded, ping, pingRole, buttons = [], ifClosed } = post;
  const t = translatorOf(app.store, guildId);
  const message: Message = {
    text: lines(...text.map((line) => markdownOf(t, line)), worded),
    rows: [translateButtons(t, buttons)],
    ping,
    pingRole,
  };
  const nonce = `p${row.id}`;
  if ("channelId" in to) await sendDespiteAutoMod(t, message, (shown) => app.api.post(to.channelId, shown, nonce));
  else {
    const { wanted } = app.store.people.dm(to.userId);
    const isWanted = wanted === "all" || (wanted === "turns" && post.isUrgent);
    const sending = (): Promise<boolean> =>
      inDmsOf(app, to.userId, (channelId) => app.api.post(channelId, message, nonce)).catch((error: unknown) => {
        // What can be said in the channel does not wait for the pause to end.
        if (error instanceof DmsArePaused && ifClosed) return false;
        throw error;
      });
    const isSent = isWanted && (await sending());
    if (!isSent && ifClosed) app.deliveries.note(() => app.store.outbox.owe({ type: "post", guildId, ...ifClosed }));
  }
  app.deliveries.settle([row]);
}
