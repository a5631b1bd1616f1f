import { type Phrase, phrase } from "../../lib/text/phrase.ts";
import { updateLane } from "../../store/outbox-queries.ts";
import { isErased } from "../../store/people-queries.ts";
import type { Post } from "../../store/schema/outbox.ts";
import { mentionsOf } from "../../tables/notices.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Championship, Entrant } from "./schema.ts";

/** Its threads, lobbies and board are to be brought up to date. One such row is as good as many. */
export function oweUpdate(store: TableStore, { id, guildId }: Pick<Championship, "id" | "guildId">): void {
  store.outbox.owe({ type: "update", of: "championship", id, guildId });
}

export function announce(store: TableStore, championship: Championship, text: Phrase[], ping?: string[]): void {
  const { id, guildId, channelId } = championship;
  store.outbox.owe({ type: "post", guildId, to: { channelId }, text, ping }, updateLane("championship", id));
}

export function tellEntrant(
  store: TableStore,
  { guildId }: Championship,
  { userId }: Entrant,
  post: Pick<Post, "text" | "buttons" | "ifClosed">,
): void {
  if (userId !== null) store.outbox.owe({ type: "post", guildId, to: { userId }, isUrgent: true, ...post });
}

/** For news that is no secret: if their DMs do not take it, they are mentioned in the channel. */
export function callEntrant(store: TableStore, championship: Championship, entrant: Entrant, news: Phrase): void {
  const ping = entrant.userId === null || isErased(entrant.userId) ? [] : [entrant.userId];
  const inChannel = phrase("championship.dm.inChannel", { who: mentionsOf(ping), news });
  const ifClosed = { to: { channelId: championship.channelId }, text: [inChannel], ping };
  if (ping.length > 0) tellEntrant(store, championship, entrant, { text: [news], ifClosed });
}
