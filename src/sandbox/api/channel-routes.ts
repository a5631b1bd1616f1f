import * as z from "zod";
import { invalidBody, parseBody, refusal } from "../errors.ts";
import { snowflake } from "../schemas/rules.ts";
import { type Channel, channelJson } from "../world/channel.ts";
import { type Content, compose, revise } from "../world/compose.ts";
import type { Message } from "../world/message.ts";
import { messageJson } from "../world/wire.ts";
import type { World } from "../world/world.ts";
import type { ApiRequest } from "./request.ts";
import { contentOf, param, type Routes } from "./request.ts";

const NONCE_LIFE_MS = 3 * 60_000;

const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.transform(BigInt).optional(),
  after: snowflake.transform(BigInt).optional(),
});

export function channelOf(world: World, request: ApiRequest): Channel {
  const channel = world.channels.get(param(request, "channel_id"));
  if (!channel) throw refusal(10003);
  if (!channel.botMay("ViewChannel") || !channel.letsBotIn) throw refusal(50001);
  return channel;
}

export function messageOf(channel: Channel, request: ApiRequest): Message {
  const message = channel.messages.get(param(request, "message_id"));
  if (!message || message.onlyFor !== null) throw refusal(10008);
  return message;
}

function requireMaySend({ guilds }: World, channel: Channel): void {
  const { recipient } = channel;
  if (channel.kind === "forum") throw refusal(50008);
  if (recipient && ![...guilds.values()].some(({ hasBot, members }) => hasBot && members.has(recipient.id)))
    throw refusal(50278);
  if (recipient?.dmsClosed) throw refusal(50007);
  if (!channel.botMay(channel.parent ? "SendMessagesInThreads" : "SendMessages")) throw refusal(50013);
  if (channel.locked) throw refusal(160005);
}

function requireMayShow(channel: Channel, { body, files }: Content): void {
  if (body.embeds?.length && !channel.botMay("EmbedLinks")) throw refusal(50013);
  if (files.size > 0 && !channel.botMay("AttachFiles")) throw refusal(50013);
}

function repliedTo(channel: Channel, { body: { message_reference: reference } }: Content): string | null {
  if (!reference) return null;
  if (!channel.botMay("ReadMessageHistory")) throw refusal(160002);
  if (channel.messages.get(reference.message_id)?.onlyFor === null) return reference.message_id;
  if (reference.fail_if_not_exists) throw invalidBody("message_reference: unknown message");
  return null;
}

function send(world: World, channel: Channel, content: Content): Message {
  requireMaySend(world, channel);
  requireMayShow(channel, content);

  // Discord compares a nonce with all of the author's recent messages, whatever their channel.
  const nonce = String(content.body.nonce ?? "");
  world.forgetOlderThan(NONCE_LIFE_MS, world.nonces);
  const earlier = world.nonces.get(nonce);
  if (earlier && content.body.enforce_nonce) return earlier.message;

  const blank = { ...world.draft(channel, world.bot), replyTo: repliedTo(channel, content) };
  const message = channel.post(compose(world, channel, blank, content));
  if (nonce && !earlier) world.nonces.set(nonce, { message, createdAt: message.createdAt });
  return message;
}

export const channelRoutes: Routes = {
  "POST /channels/{channel_id}/messages": (world, request) =>
    messageJson(world, send(world, channelOf(world, request), contentOf(request))),

  "PATCH /channels/{channel_id}/messages/{message_id}": (world, request) => {
    const channel = channelOf(world, request);
    const message = messageOf(channel, request);
    const content = contentOf(request);
    if (!message.author.bot) throw refusal(50005);
    requireMayShow(channel, content);
    return messageJson(world, revise(world, channel, message, content));
  },

  "DELETE /channels/{channel_id}/messages/{message_id}": (world, request) => {
    const channel = channelOf(world, request);
    const message = messageOf(channel, request);
    if (!message.author.bot && !channel.botMay("ManageMessages")) throw refusal(channel.guild ? 50013 : 50003);
    channel.deleteMessage(message);
    return null;
  },

  "GET /channels/{channel_id}/messages/{message_id}": (world, request) => {
    const channel = channelOf(world, request);
    if (!channel.botMay("ReadMessageHistory")) throw refusal(50001);
    return messageJson(world, messageOf(channel, request));
  },

  "GET /channels/{channel_id}/messages": (world, request) => {
    const channel = channelOf(world, request);
    const { limit, before, after } = parseBody(historyQuery, Object.fromEntries(request.query));
    if (!channel.botMay("ReadMessageHistory")) return [];
    const range = channel.history.filter(({ id }) => BigInt(id) > (after ?? 0n) && (!before || BigInt(id) < before));
    const page = after === undefined ? range.slice(-limit) : range.slice(0, limit);
    return page.reverse().map((message) => messageJson(world, message));
  },

  "GET /channels/{channel_id}": (world, request) => channelJson(world, channelOf(world, request)),
};
