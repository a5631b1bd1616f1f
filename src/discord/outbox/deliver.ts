import { RESTJSONErrorCodes } from "discord.js";
import { at } from "../../engine/rules.ts";
import type { OutboxRow, Post } from "../../store/schema/outbox.ts";
import { warnOfFailingChannel } from "../../tables/failing-channel.ts";
import { word } from "../../text/phrase.ts";
import { errorCode } from "../api.ts";
import { type App, translatorOf } from "../context.ts";
import { lines, markdownOf } from "../markdown.ts";
import type { Message } from "../message.ts";
import { handMessage } from "../table/hand.ts";
import { seatSceneOf } from "../table/scene.ts";
import { deliverTable, type Shortcut } from "./deliver-table.ts";
import { unblocked } from "./unblocked.ts";

const CLOSED_DMS_REST_MS = 60 * 60 * 1000;
const NO_SHARED_SERVER = 50_278;

const SHUT_OUT = new Set<number | string | null>([
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.ThreadLocked,
]);

/** Delivers all that is owed in a lane now, or throws. */
export async function deliver(app: App, lane: string, shortcut?: Shortcut): Promise<void> {
  const { store, deliveries } = app;
  const rows = deliveries.owedIn(lane);
  const others = rows.filter(({ owed }) => owed.type !== "post");
  const first = others[0]?.owed;
  try {
    if (first?.type === "hand") await deliverHand(app, first.tableId, first.seat, others);
    else if (first && first.type !== "post") await deliverTable(app, first.tableId, others, shortcut);
    for (const row of rows) if (row.owed.type === "post") await deliverPost(app, row, row.owed);
  } catch (error) {
    const code = errorCode(error);
    const table = first && first.type !== "hand" && first.type !== "post" ? store.tables.get(first.tableId) : null;
    const isRunning = table?.status === "running";
    if (isRunning && !shortcut && SHUT_OUT.has(code)) deliveries.note(() => warnOfFailingChannel(store, table));
    if (code !== RESTJSONErrorCodes.UnknownChannel) throw error;
    // A deleted channel never comes back, but what a running game still owes it is what stops that game's clock.
    if (!isRunning) deliveries.settle(rows);
  }
}

/** One message for all the rows: the hand as it is now. */
async function deliverHand(app: App, tableId: number, seat: number, rows: OutboxRow[]): Promise<void> {
  const scene = seatSceneOf(app.store, app.store.tables.get(tableId), seat);
  const { userId } = at(scene.seated, seat);
  if (userId !== null) await sendDm(app, userId, () => handMessage(scene, { inDm: true }), `h${rows.at(-1)?.id}`);
  app.deliveries.settle(rows);
}

async function deliverPost(app: App, row: OutboxRow, post: Post): Promise<void> {
  const { guildId, to, text, worded, ping, buttons = [], ifClosed } = post;
  const t = translatorOf(app.store, guildId);
  const message: Message = {
    text: lines(...text.map((line) => markdownOf(t, line)), worded),
    rows: [buttons.map(({ id, label }) => ({ id, label: word(t, label) }))],
    ping,
  };
  if ("channelId" in to) await unblocked(t, message, (shown) => app.api.post(to.channelId, shown, `p${row.id}`));
  else if (!(await sendDm(app, to.userId, () => message, `p${row.id}`)) && ifClosed)
    app.deliveries.note(() => app.store.outbox.owe({ type: "post", guildId, ...ifClosed }));
  app.deliveries.settle([row]);
}

export async function dmChannelOf({ store, api, deliveries }: App, userId: string): Promise<string> {
  const dm = store.people.dm(userId);
  const channelId = dm.channelId ?? (await api.openDm(userId));
  if (dm.channelId === null) deliveries.note(() => store.people.saveDm({ ...dm, channelId }));
  return channelId;
}

/** False if their DMs are closed, which is no failure: all that a DM says can be had in the channel. */
async function sendDm(app: App, userId: string, build: () => Message, nonce: string): Promise<boolean> {
  const { store, api, deliveries } = app;
  const restLeft = store.people.dm(userId).closedUntil - store.now();
  // A longer rest was set by a clock that was ahead.
  if (restLeft > 0 && restLeft <= CLOSED_DMS_REST_MS) return false;
  try {
    await api.post(await dmChannelOf(app, userId), build(), nonce);
    return true;
  } catch (error) {
    const code = errorCode(error);
    const dm = store.people.dm(userId);
    if (code === RESTJSONErrorCodes.UnknownChannel) {
      deliveries.note(() => store.people.saveDm({ ...dm, channelId: null }));
      throw new Error("the DM channel must be opened again");
    }
    if (code !== RESTJSONErrorCodes.CannotSendMessagesToThisUser && code !== NO_SHARED_SERVER) throw error;
    deliveries.note(() => store.people.saveDm({ ...dm, closedUntil: store.now() + CLOSED_DMS_REST_MS }));
    return false;
  }
}
