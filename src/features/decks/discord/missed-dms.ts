import { SnowflakeUtil } from "discord.js";
import type { App } from "../../../discord/context.ts";
import { dmChannelOf } from "../../../discord/delivery/dms.ts";
import { ALLOWANCE } from "../../../tables/pace.ts";
import { gameOf } from "../../../tables/rules.ts";
import type { TableStore } from "../../../tables/store.ts";
import type { DirectMessage } from "./plain-dm.ts";

/** Who sits in a lobby that takes deck orders, and when one of their lobbies last changed. */
export function awaitedDecks(store: TableStore): Map<string, number> {
  const changedAt = new Map<string, number>();
  for (const id of store.tables.due(Number.MAX_SAFE_INTEGER)) {
    const table = store.tables.get(id);
    const { status, pace, deadline } = table;
    if (status !== "lobby" || !gameOf(store, table).ownDecks || deadline === null) continue;
    for (const { userId } of store.tables.seats(id))
      if (userId !== null)
        changedAt.set(userId, Math.max(changedAt.get(userId) ?? 0, deadline - ALLOWANCE[pace].lobby));
  }
  return changedAt;
}

/** Discord replays nothing after a fresh login, so an order sent meanwhile is still the last word in the DM. */
export async function unansweredDm(app: App, userId: string, since: number): Promise<DirectMessage | null> {
  const channelId = app.store.people.dm(userId).channelId ?? (await app.dmPause.guard(() => dmChannelOf(app, userId)));
  const [last] = await app.api.latest(channelId, 1);
  if (last?.author.id !== userId || SnowflakeUtil.timestampFrom(last.id) < since) return null;
  const name = last.author.global_name ?? last.author.username;
  return { id: last.id, channelId, from: { userId, name }, text: last.content, file: last.attachments[0] };
}
