// The world's objects in the shapes that Discord's API gives them.
import { ChannelFlags, ChannelType, GatewayIntentBits, MessageType, OverwriteType } from "discord.js";
import { type Embed, EPHEMERAL, embedPictures, LOADING } from "../schemas/message.ts";
import type { Channel } from "./channel.ts";
import type { Guild, Member, Role } from "./guild.ts";
import type { Attachment, Message, User } from "./message.ts";
import type { World } from "./world.ts";

const LONG_AGO = "2024-01-01T00:00:00.000Z";
const OWNER: User = { id: "1000000000000000002", name: "Owner", bot: false };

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

export function applicationJson({ bot }: World): object {
  return { id: bot.id, name: bot.name, icon: null, description: "", bot_public: true, flags: 0, bot: userJson(bot) };
}

export function roleJson({ id, name, permissions }: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const looks = { color: 0, colors, hoist: false, position: 0, managed: false, mentionable: true, flags: 0 };
  return { id, name, permissions: String(permissions), ...looks };
}

function membership(user: User, roles: Iterable<Role>, nick: string | null): object {
  const roleIds = [...roles].map(({ id }) => id);
  return { user: userJson(user), nick, roles: roleIds, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
}

export function memberJson(guild: Guild, member: Member): object {
  return {
    ...membership(member.person, member.roles, member.nickname),
    permissions: String(guild.permissionsOf(member)),
  };
}

export function botMemberJson(world: World, guild: Guild): object {
  return membership(world.bot, [guild.botRole], null);
}

export function guildJson(world: World, guild: Guild): object {
  const channels = [...guild.channels.values()];
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: OWNER.id,
    preferred_locale: "en-US",
    joined_at: guild.botJoinedAt === null ? LONG_AGO : new Date(guild.botJoinedAt).toISOString(),
    system_channel_id: guild.systemChannel?.id ?? null,
    unavailable: false,
    member_count: guild.members.size + 1,
    roles: [guild.everyoneRole, guild.memberRole, guild.managerRole, guild.botRole, ...guild.roles.values()].map(
      roleJson,
    ),
    // Without privileged intents, Discord lists only the bot itself.
    members: [botMemberJson(world, guild)],
    channels: channels.filter((it) => !it.parent).map((it) => channelJson(world, it)),
    threads: channels.filter((it) => it.parent && !it.archived && it.letsBotIn).map((it) => channelJson(world, it)),
    features: [],
    emojis: [],
    stickers: [],
  };
}

const CHANNEL_TYPES: Record<Channel["kind"], ChannelType> = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  privateThread: ChannelType.PrivateThread,
  dm: ChannelType.DM,
};

function channelType({ kind, parent }: Channel): ChannelType {
  return parent?.kind === "announcement" ? ChannelType.AnnouncementThread : CHANNEL_TYPES[kind];
}

function tagsJson({ kind, requiredTagId: id }: Channel): object {
  if (kind !== "forum") return {};
  if (id === null) return { available_tags: [] };
  const tag = { id, name: "tag", moderated: false, emoji_id: null, emoji_name: null };
  return { available_tags: [tag], flags: ChannelFlags.RequireTag };
}

export function channelJson(world: World, channel: Channel): object {
  const common = { id: channel.id, type: channelType(channel), last_message_id: channel.lastMessageId, flags: 0 };
  if (channel.recipient) return { ...common, recipients: [userJson(channel.recipient)] };

  const inGuild = { ...common, guild_id: channel.guild?.id, name: channel.name, parent_id: channel.parent?.id ?? null };
  if (!channel.parent) {
    const overwrite = { id: world.bot.id, type: OverwriteType.Member, allow: "0", deny: String(channel.deniedToBot) };
    return {
      ...inGuild,
      ...tagsJson(channel),
      ...(channel.kind === "voice" && { bitrate: 64_000, user_limit: 0 }),
      position: 0,
      permission_overwrites: channel.deniedToBot ? [overwrite] : [],
    };
  }
  const { archived, locked } = channel;
  const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
  return { ...inGuild, owner_id: world.bot.id, thread_metadata };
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

export function messageJson(world: World, message: Message): object {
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

export function messageEventJson(world: World, channel: Channel, message: Message, intents: number): object {
  const readable =
    !channel.guild ||
    message.author.bot ||
    message.mentions.users.includes(world.bot.id) ||
    (intents & GatewayIntentBits.MessageContent) !== 0;
  return {
    ...messageJson(world, readable ? message : { ...message, content: "", attachments: [] }),
    channel_type: channelType(channel),
    ...(channel.guild && { guild_id: channel.guild.id }),
  };
}
