import { RESTJSONErrorCodes, SnowflakeUtil } from "discord.js";
import type { DmChannel } from "../../store/people-queries.ts";
import { showDmsAgain } from "../../tables/failing-channel.ts";
import { firstAnswer } from "../../tables/hooks.ts";
import type { App } from "../context.ts";
import type { DirectMessage } from "../hooks.ts";
import { errorCode } from "../rest/send.ts";

export const CLOSED_DMS_REST_MS = 60 * 60 * 1000;
const NO_SHARED_SERVER = 50_278;

export function isClosedDm(error: unknown): boolean {
  const code = errorCode(error);
  return code === RESTJSONErrorCodes.CannotSendMessagesToThisUser || code === NO_SHARED_SERVER;
}

/** For a note to be made after a request. If someone was erased meanwhile, it throws: they may have been the one. */
function noteTakerFor({ store, deliveries }: App, userId: string): (changes: Partial<DmChannel>) => void {
  const erasuresSoFar = (): number | undefined => firstAnswer(store, (hooks) => hooks.erasuresSoFar?.());
  const before = erasuresSoFar();
  return (changes) =>
    deliveries.note(() => {
      if (erasuresSoFar() !== before) throw new Error("an erasure came between");
      store.people.updateDm(userId, changes);
    });
}

/** Call it under the guard of `dmPause`. */
export async function dmChannelOf(app: App, userId: string): Promise<string> {
  const known = app.store.people.dm(userId).channelId;
  if (known !== null) return known;
  const note = noteTakerFor(app, userId);
  const channelId = await app.api.openDm(userId);
  note({ channelId });
  return channelId;
}

/** False if their DMs are closed, which is no failure: all that a DM says can be had in the channel. */
export async function inDmsOf(
  app: App,
  userId: string,
  send: (channelId: string) => Promise<unknown>,
): Promise<boolean> {
  const { store } = app;
  const note = noteTakerFor(app, userId);
  const restLeft = store.people.dm(userId).closedUntil - store.now();
  // A longer rest was set by a clock that was ahead.
  if (restLeft > 0 && restLeft <= CLOSED_DMS_REST_MS) return false;
  try {
    await app.dmPause.guard(async () => send(await dmChannelOf(app, userId)));
    if (store.people.dm(userId).closedUntil > 0) note({ closedUntil: 0, hasLeft: false });
    return true;
  } catch (error) {
    if (errorCode(error) === RESTJSONErrorCodes.UnknownChannel) {
      note({ channelId: null });
      throw new Error("the DM channel must be opened again");
    }
    if (!isClosedDm(error)) throw error;
    note({ closedUntil: store.now() + CLOSED_DMS_REST_MS, hasLeft: errorCode(error) === NO_SHARED_SERVER });
    return false;
  }
}

/** Someone who writes or presses in a DM has them open again. */
export function noteOpenDms({ store, deliveries }: App, userId: string): void {
  if (store.people.dm(userId).closedUntil === 0) return;
  deliveries.note(() => {
    store.people.updateDm(userId, { closedUntil: 0, hasLeft: false });
    showDmsAgain(store, userId);
  });
}

/** Discord replays nothing after a fresh login, so a message sent meanwhile is still the last word in the DM. */
export async function unansweredDm(app: App, userId: string, since: number): Promise<DirectMessage | null> {
  const channelId = app.store.people.dm(userId).channelId ?? (await app.dmPause.guard(() => dmChannelOf(app, userId)));
  const [last] = await app.api.latest(channelId, 1);
  if (last?.author.id !== userId || SnowflakeUtil.timestampFrom(last.id) < since) return null;
  const name = last.author.global_name ?? last.author.username;
  return { id: last.id, channelId, from: { userId, name }, text: last.content, file: last.attachments[0] };
}
