import type { ChannelView, CommandView, Locale, MessageView, Named, View } from "../protocol.ts";
import type { Channel } from "../world/channel.ts";
import { leavesOf } from "../world/command-names.ts";
import type { Guild } from "../world/guild.ts";
import { isOffered } from "../world/invocation.ts";
import type { Attachment, Message } from "../world/message.ts";
import type { Person } from "../world/person.ts";
import { embedFiles } from "../world/wire.ts";
import type { World } from "../world/world.ts";
import { commandView } from "./command-views.ts";

/** The one server that the page shows. */
export interface ShownServer {
  world: World;
  guild: Guild;
  hint: string | null;
}

export function isPicture({ contentType }: Attachment): boolean {
  return /^image\/(a?png|jpeg|gif|webp)$/.test(contentType);
}

export function viewOf({ world, guild, hint }: ShownServer, me: Person, locale: Locale): View {
  const leaves = leavesOf(world.commands.values());
  const commands = leaves.map((leaf) => commandView(leaf, guild, locale));
  const channelView = (channel: Channel): ChannelView => ({
    id: channel.id,
    name: channel.guild ? channel.name : world.bot.name,
    kind: channelKind(channel),
    messages: me.sees(channel).map((message) => messageView(message, me, commands)),
    offered: leaves.filter(({ command }) => isOffered(command, me, channel)).map(({ path }) => path),
  });
  return {
    me: { ...named(me), dmsClosed: me.dmsClosed },
    guild: named(guild),
    bot: named(world.bot),
    people: [...guild.members.values()].map(({ person }) => named(person)),
    roles: [...guild.roles.values()].map(named),
    channels: [...guild.channels, me.dm].map(channelView),
    commands,
    hint,
  };
}

function named({ id, name }: Named): Named {
  return { id, name };
}

function channelKind({ guild, parent }: Channel): ChannelView["kind"] {
  if (!guild) return "dm";
  return parent ? "thread" : "channel";
}

function messageView(message: Message, me: Person, commands: CommandView[]): MessageView {
  const { id, channelId, author, content, components, loading, system, createdAt, threadId, replyTo } = message;
  const { mentions, origin } = message;
  const addressOf = (file: Attachment) => `/files/${me.id}/${channelId}/${id}/${file.id}/${file.name}`;
  const { embeds, attachments } = embedFiles(message, addressOf);
  const label = commands.find(({ path }) => path === origin?.command)?.label;
  return {
    ...{ id, channelId, author, content, components, loading, system, createdAt, threadId, replyTo, embeds },
    files: attachments.map((file) => ({
      name: file.name,
      url: addressOf(file),
      size: file.size,
      description: file.description,
      isPicture: isPicture(file),
    })),
    ephemeral: message.onlyFor !== null,
    edited: message.editedAt !== null,
    mentionsMe: mentions.everyone || mentions.users.includes(me.id) || message.pings.includes(me.id),
    usedCommand: origin && label ? { by: origin.user.name, label } : null,
  };
}
