import { RESTJSONErrorCodes } from "discord.js";
import { at } from "../../game/rules.ts";
import type { OutboxRow, Post } from "../../store/schema/outbox.ts";
import { word } from "../../text/phrase.ts";
import { errorCode } from "../api.ts";
import { type App, translatorOf } from "../app.ts";
import { markdownOf } from "../markdown.ts";
import type { Message } from "../message.ts";
import { handMessage } from "../table/hand.ts";
import { sceneOf } from "../table/scene.ts";
import { deliverTable, type Shortcut } from "./deliver-table.ts";
import { settle } from "./settle.ts";

const CLOSED_DMS_REST_MS = 60 * 60 * 1000;
const NO_SHARED_SERVER = 50_278;

/** Delivers all that is owed in a lane now, or throws. */
export async function deliver(app: App, lane: string, shortcut?: Shortcut): Promise<void> {
  const rows = app.store.outbox.inLane(lane);
  const first = rows.find(({ owed }) => owed.type !== "post");
  const others = rows.filter(({ owed }) => owed.type !== "post");
  try {
    if (first?.owed.type === "hand") await deliverHand(app, first.owed.tableId, first.owed.seat, others);
    else if (first && first.owed.type !== "post") await deliverTable(app, first.owed.tableId, others, shortcut);
    for (const row of rows) if (row.owed.type === "post") await deliverPost(app, row, row.owed);
  } catch (error) {
    if (errorCode(error) !== RESTJSONErrorCodes.UnknownChannel) throw error;
    // The game goes on by DM and by its deadlines, and a referee can end it from any channel.
    settle(app.store, rows);
  }
}

/** One message for all the rows: the hand as it is now. */
async function deliverHand(app: App, tableId: number, seat: number, rows: OutboxRow[]): Promise<void> {
  const scene = sceneOf(app.store, app.store.tables.get(tableId));
  const { userId } = at(scene.seated, seat);
  if (userId !== null) await sendDm(app, userId, () => handMessage(scene, seat, { inDm: true }), `h${rows.at(-1)?.id}`);
  settle(app.store, rows);
}

async function deliverPost(app: App, row: OutboxRow, { guildId, to, text, ping, buttons = [] }: Post): Promise<void> {
  const t = translatorOf(app.store, guildId);
  const message: Message = {
    text: text.map((line) => markdownOf(t, line)).join("\n"),
    rows: [buttons.map(({ id, label }) => ({ id, label: word(t, label) }))],
    ping,
  };
  if ("userId" in to) await sendDm(app, to.userId, () => message, `p${row.id}`);
  else await app.api.post(to.channelId, message, `p${row.id}`);
  settle(app.store, [row]);
}

/** A closed DM is no failure: all that a DM says can be had in the channel. */
async function sendDm({ store, api }: App, userId: string, build: () => Message, nonce: string): Promise<void> {
  const dm = store.people.dm(userId);
  if (dm.closedUntil > store.now()) return;
  const channelId = dm.channelId ?? (await api.openDm(userId));
  if (dm.channelId === null) store.unflushed(() => store.people.saveDm({ ...dm, channelId }));
  try {
    await api.post(channelId, build(), nonce);
  } catch (error) {
    const code = errorCode(error);
    if (code === RESTJSONErrorCodes.UnknownChannel) {
      store.people.saveDm({ ...dm, channelId: null });
      throw new Error("the DM channel must be opened again");
    }
    if (code !== RESTJSONErrorCodes.CannotSendMessagesToThisUser && code !== NO_SHARED_SERVER) throw error;
    store.unflushed(() => store.people.saveDm({ userId, channelId, closedUntil: store.now() + CLOSED_DMS_REST_MS }));
  }
}
