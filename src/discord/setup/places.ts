import { ChannelFlags, ChannelType, RESTJSONErrorCodes } from "discord.js";
import { type Phrase, phrase, Refusal } from "../../lib/text/phrase.ts";
import { clip } from "../../lib/text/typing.ts";
import type { App } from "../context.ts";
import type { Request } from "../interactions/request.ts";
import { plain } from "../messages/markdown.ts";
import { errorCode } from "../rest/send.ts";
import { missingPermissions, NEEDED, type Permission } from "./permissions.ts";

// The kinds of channel that a table can stand in, and how each gets threads.

const SHUT_OUT = new Set<number | string | null>([
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.MissingAccess,
  RESTJSONErrorCodes.MissingPermissions,
  RESTJSONErrorCodes.ThreadLocked,
]);

export const isShutOut = (error: unknown): boolean => SHUT_OUT.has(errorCode(error));

export function neededHere({ interaction: { channel } }: Request): readonly Permission[] {
  if (channel?.isThread()) return NEEDED.thread;
  return channel?.isVoiceBased() ? NEEDED.voiceChat : NEEDED.channel;
}

/** Where a new thread goes: this channel, or the one that this thread is in. */
export const threadParentOf = ({ interaction: { channel }, channelId }: Request): string =>
  (channel?.isThread() && channel.parentId) || channelId;

export const isForum = ({ client }: App, channelId: string): boolean =>
  client.channels.cache.get(channelId)?.isThreadOnly() ?? false;

/** A voice channel's chat has none. */
export const hasThreads = ({ client }: App, channelId: string): boolean =>
  !client.channels.cache.get(channelId)?.isVoiceBased();

export const neededForThread = (request: Request): readonly Permission[] =>
  isForum(request.app, threadParentOf(request)) ? NEEDED.newPost : NEEDED.newThread;

function insistOn(request: Request, needed: readonly Permission[]): void {
  const names = missingPermissions(request, needed);
  if (names) throw new Refusal("table.refuse.permissions", { names });
}

/** Why the bot cannot write in this thread, though its permissions say that it can. */
export function threadObstacle({ interaction }: Request): Phrase | null {
  const { channel, applicationId: botId } = interaction;
  if (!channel?.isThread()) return null;
  if (channel.locked) return phrase("setup.place.locked");
  return channel.type === ChannelType.PrivateThread ? phrase("setup.place.privateThread", { botId }) : null;
}

/** Refuses, with the way to mend it, unless the bot can show a board here. It may defer the answer. */
export async function insistOnPostingHere(request: Request): Promise<void> {
  insistOn(request, neededHere(request));
  await insistOnBeingLetIn(request);
}

/** In a private or locked thread only trying tells, for which it defers the answer. */
export async function insistOnBeingLetIn(request: Request): Promise<void> {
  const { app, channelId, interaction, t } = request;
  const obstacle = threadObstacle(request);
  if (!obstacle) return;
  await request.defer();
  const probe = app.api.post(channelId, { text: t("setup.place.probe") }, interaction.id).then(
    (id) => app.api.remove(channelId, id).catch((error: unknown) => app.log.debug({ error }, "a probe stays")),
    (error: unknown) => {
      throw isShutOut(error) ? Refusal.of(obstacle) : error;
    },
  );
  await request.waitFor(probe);
}

export function insistOnThreadsHere(request: Request): void {
  if (!hasThreads(request.app, threadParentOf(request))) throw new Refusal("setup.place.voiceIsTaken");
  insistOn(request, neededForThread(request));
}

/** A public thread, or in a forum a post. */
export function openThread({ client, api }: App, parentId: string, title: string): Promise<string> {
  const parent = client.channels.cache.get(parentId);
  const name = clip(title, 100);
  if (parent?.isThreadOnly()) {
    const tags = parent.flags.has(ChannelFlags.RequireTag) ? parent.availableTags : [];
    const tagIds = tags.flatMap(({ id, moderated }) => (moderated ? [] : id)).slice(0, 1);
    return api.startPost(parentId, name, { text: plain(name) }, tagIds);
  }
  const isNews = parent?.type === ChannelType.GuildAnnouncement;
  return api.startThread(parentId, name, isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread);
}

/** Someone who has left a server, or been banned from it, still has the buttons in their DMs. */
export async function insistOnMember(request: Request, guildId: string): Promise<void> {
  if (!request.inDm) return;
  const member = await request.waitFor(request.app.api.membership(guildId, request.userId));
  if (!member) throw new Refusal("table.refuse.notOnServer");
  request.nickname = member.nick ?? undefined;
}
