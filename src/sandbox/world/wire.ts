// The world's objects in the shapes that Discord's API gives them.
import { MessageType } from "discord.js";
import { type Embed, EPHEMERAL, embedPictures, LOADING } from "../schemas/message.ts";
import type { Member, Membership, Role } from "./members.ts";
import type { Attachment, Message, User } from "./message.ts";
import type { Platform } from "./platform.ts";

export const LONG_AGO = "2024-01-01T00:00:00.000Z";

export function userJson({ id, name, bot }: User): object {
  return {
    id,
    username: bot ? name : `user${id}`,
    global_name: bot ? null : name,
    discriminator: "0",
    avatar: null,
    bot,
  };
}

export function applicationJson({ bot }: Platform): object {
  return { id: bot.id, name: bot.name, icon: null, description: "", bot_public: true, flags: 0, bot: userJson(bot) };
}

export function roleJson({ id, name, permissions }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const looks = { color: 0, colors, hoist: false, position: 0, managed: false, mentionable: true, flags: 0 };
  return { id, name, permissions: String(permissions), ...looks };
}

function memberFields(user: User, roles: Iterable<Role>, nick: string | null): object {
  const roleIds = [...roles].map(({ id }) => id);
  return { user: userJson(user), nick, roles: roleIds, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
}

export function memberJson(guild: Membership, member: Member): object {
  return {
    ...memberFields(member.person, member.roles, member.nickname),
    permissions: String(guild.permissionsOf(member)),
  };
}

export function botMemberJson(world: Platform, guild: Membership): object {
  return memberFields(world.bot, [guild.botRole], null);
}

export function attachmentJson({ id, name, size, url, contentType, description }: Attachment): object {
  return { id, filename: name, size, url, proxy_url: url, content_type: contentType, description };
}

/** Replaces each `attachment://` with its file's address. As on Discord, those files leave the attachment list. */
export function embedFiles(
  message: Message,
  addressOf: (file: Attachment) => string,
): { embeds: Embed[]; attachments: Attachment[] } {
  const files = new Map(message.attachments.map((file) => [`attachment://${file.name}`, file]));
  const resolve = (url: string) => {
    const file = files.get(url);
    return file ? addressOf(file) : url;
  };
  const embedded = new Set(message.embeds.flatMap(embedPictures).map((url) => files.get(url)));
  return {
    embeds: message.embeds.map(({ image, thumbnail, author, footer, ...words }) => ({
      ...words,
      ...(image && { image: { url: resolve(image.url) } }),
      ...(thumbnail && { thumbnail: { url: resolve(thumbnail.url) } }),
      ...(author && { author: { ...author, icon_url: author.icon_url && resolve(author.icon_url) } }),
      ...(footer && { footer: { ...footer, icon_url: footer.icon_url && resolve(footer.icon_url) } }),
    })),
    attachments: message.attachments.filter((file) => !embedded.has(file)),
  };
}

function messageType({ system, origin, replyTo }: Message): MessageType {
  if (system) return MessageType.ThreadCreated;
  if (origin?.command) return MessageType.ChatInputCommand;
  return replyTo ? MessageType.Reply : MessageType.Default;
}

export function messageJson(world: Platform, message: Message): object {
  const { origin, replyTo, mentions } = message;
  const { embeds, attachments } = embedFiles(message, ({ url }) => url);
  return {
    id: message.id,
    channel_id: message.channelId,
    type: messageType(message),
    author: userJson(message.author),
    content: message.content,
    embeds,
    attachments: attachments.map(attachmentJson),
    components: message.components,
    flags: (message.onlyFor === null ? 0 : EPHEMERAL) | (message.loading ? LOADING : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === null ? null : new Date(message.editedAt).toISOString(),
    mentions: mentions.users.flatMap((id) => world.people.get(id) ?? []).map(userJson),
    mention_roles: mentions.roles,
    mention_everyone: mentions.everyone,
    pinned: false,
    tts: false,
    ...(replyTo && { message_reference: { type: 0, message_id: replyTo, channel_id: message.channelId } }),
    ...(origin && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userJson(origin.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
