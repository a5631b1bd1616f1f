import { ChannelType } from "discord.js";
import * as z from "zod";
import { invalidBody, parseBody, refusal } from "../errors.ts";
import { messageBody } from "../schemas/message.ts";
import { snowflake, text } from "../schemas/rules.ts";
import { type Channel, channelJson } from "../world/channel.ts";
import { compose } from "../world/compose.ts";
import type { Message } from "../world/message.ts";
import type { World } from "../world/world.ts";
import { channelOf, messageOf } from "./channel-routes.ts";
import type { ApiRequest, Routes } from "./request.ts";

const threadBody = z.object({ name: text(100), auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish() });
// Discord makes a private thread unless told otherwise, and a bot's own are not modelled.
const bareThreadBody = threadBody.extend({
  type: z.literal([ChannelType.PublicThread, ChannelType.AnnouncementThread]),
});
const postBody = threadBody.extend({ message: messageBody, applied_tags: z.array(snowflake).max(5).nullish() });
const threadStateBody = z.strictObject({ archived: z.boolean() });

function startThread(world: World, channel: Channel, name: string, starter?: Message): object {
  if (channel.kind !== "text" && channel.kind !== "announcement") throw refusal(50024);
  if (!channel.botMay("CreatePublicThreads")) throw refusal(50013);
  if (starter?.threadId) throw refusal(160004);
  return channelJson(world, channel.addThread(name, { starter }));
}

function startBareThread(world: World, channel: Channel, request: ApiRequest): object {
  const { name, type } = parseBody(bareThreadBody, request.body);
  if ((type === ChannelType.AnnouncementThread) !== (channel.kind === "announcement"))
    throw invalidBody("type: this channel has no such threads");
  return startThread(world, channel, name);
}

function startPost(world: World, forum: Channel, { body, files }: ApiRequest): object {
  const { name, message, applied_tags: tags } = parseBody(postBody, body);
  if (!forum.botMay("SendMessages")) throw refusal(50013);
  if (forum.requiredTagId && !tags?.includes(forum.requiredTagId)) throw refusal(40067);
  const post = forum.addThread(name);
  post.post(compose(world, post, { ...world.draft(post, world.bot), id: post.id }, { body: message, files }));
  return channelJson(world, post);
}

export const threadRoutes: Routes = {
  "POST /channels/{channel_id}/threads": (world, request) => {
    const channel = channelOf(world, request);
    return (channel.kind === "forum" ? startPost : startBareThread)(world, channel, request);
  },

  "POST /channels/{channel_id}/messages/{message_id}/threads": (world, request) => {
    const channel = channelOf(world, request);
    return startThread(world, channel, parseBody(threadBody, request.body).name, messageOf(channel, request));
  },

  "PATCH /channels/{channel_id}": (world, request) => {
    const thread = channelOf(world, request);
    if (!thread.parent) throw refusal(50013);
    if (thread.locked) throw refusal(160005);
    if (parseBody(threadStateBody, request.body).archived) thread.archive();
    else thread.reopen();
    return channelJson(world, thread);
  },

  // Deleting a thread takes Manage Threads, even for the thread's maker.
  "DELETE /channels/{channel_id}": (world, request) => {
    const thread = channelOf(world, request);
    if (!thread.parent || !thread.botMay("ManageThreads")) throw refusal(50013);
    thread.delete();
    return channelJson(world, thread);
  },
};
