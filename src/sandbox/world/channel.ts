import {
  ChannelFlags,
  ChannelType,
  GatewayIntentBits,
  OverwriteType,
  type PermissionResolvable,
  PermissionsBitField,
} from "discord.js";
import type { Account, Membership } from "./members.ts";
import type { Message, User } from "./message.ts";
import { newId, type Platform } from "./platform.ts";
import { LONG_AGO, messageJson, userJson } from "./wire.ts";

export type ChannelHost = Platform & { channels: Map<string, Channel> };
type ChannelKind = "text" | "announcement" | "voice" | "forum" | "thread" | "privateThread" | "dm";

interface ChannelOptions {
  kind: ChannelKind;
  requiredTagId?: string;
  id: string;
  name: string;
  guild?: Membership;
  parent?: Channel;
  recipient?: Account;
}

interface ThreadOptions {
  starter?: Message;
  by?: User;
  id?: string;
  /** The bot is not in a private thread until someone mentions it there. */
  isPrivate?: boolean;
}

const KEPT_WITHOUT_HISTORY = 20;
const DM_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
]);

/** A guild's channel, a thread or forum post in one, or a person's DMs with the bot. */
export class Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  /** The tag of a forum whose posts must have one. */
  readonly requiredTagId: string | null;
  readonly guild: Membership | null;
  readonly parent: Channel | null;
  readonly recipient: Account | null;
  readonly threads: Channel[] = [];
  /** The current version of every message, ephemeral ones too, oldest first. */
  readonly messages = new Map<string, Message>();
  /** As on Discord, ephemeral messages and deletions leave this alone. */
  lastMessageId: string | null = null;
  archived = false;
  locked = false;
  deniedToBot = 0n;
  private botWasAdded = false;
  private readonly newest = { public: new Set<string>(), ephemeral: new Set<string>() };

  constructor(
    private readonly world: ChannelHost,
    options: ChannelOptions,
  ) {
    this.id = options.id;
    this.name = options.name;
    this.kind = options.kind;
    this.requiredTagId = options.requiredTagId ?? null;
    this.guild = options.guild ?? null;
    this.parent = options.parent ?? null;
    this.recipient = options.recipient ?? null;
    world.channels.set(this.id, this);
  }

  get deleted(): boolean {
    return !this.world.channels.has(this.id);
  }

  /** The messages that everyone here sees. */
  get history(): Message[] {
    return [...this.messages.values()].filter((message) => message.onlyFor === null);
  }

  get botPermissions(): bigint {
    if (!this.guild) return DM_PERMISSIONS;
    return this.guild.hasBot ? this.guild.botRole.permissions & ~(this.parent ?? this).deniedToBot : 0n;
  }

  botMay(permission: keyof typeof PermissionsBitField.Flags): boolean {
    return (this.botPermissions & PermissionsBitField.Flags[permission]) !== 0n;
  }

  /** Whether the bot can enter a voice channel or a private thread, for which the permission to view is not enough. */
  get letsBotIn(): boolean {
    if (this.kind === "voice") return this.botMay("Connect");
    return this.kind !== "privateThread" || this.botWasAdded || this.botMay("ManageThreads");
  }

  admits(person: Account): boolean {
    return !this.deleted && (this.guild ? this.guild.members.has(person.id) : this.recipient === person);
  }

  audience(): Account[] {
    if (this.recipient) return [this.recipient];
    return [...(this.guild?.members.values() ?? [])].map(({ person }) => person);
  }

  addThread(name: string, options: ThreadOptions = {}): Channel {
    const { starter, by = this.world.bot, id = starter?.id ?? newId(), isPrivate } = options;
    const kind = isPrivate ? "privateThread" : "thread";
    const thread = new Channel(this.world, { id, name, kind, guild: this.guild ?? undefined, parent: this });
    this.threads.push(thread);
    if (isPrivate) return thread;
    thread.announce();
    if (starter) this.replace({ ...starter, threadId: id });
    else if (this.kind !== "forum")
      this.post({ ...this.world.draft(this, by), content: name, threadId: id, system: true });
    return thread;
  }

  announce(): this {
    this.changed("CREATE");
    return this;
  }

  post(message: Message): Message {
    if (message.onlyFor === null) {
      if (this.archived && !this.locked) this.reopen();
      this.lastMessageId = message.id;
      if (!this.letsBotIn && message.mentions.users.includes(this.world.bot.id)) this.addBot();
    }
    this.store("message", message);
    if (!this.world.settings.keepHistory) this.forgetOldest(message);
    return message;
  }

  replace(message: Message): Message {
    this.dropFiles(message.id);
    this.store("edit", message);
    return message;
  }

  deleteMessage({ id }: { id: string }): void {
    const message = this.messages.get(id);
    if (!message) return;
    this.dropFiles(id);
    this.messages.delete(id);
    this.tellBot("MESSAGE_DELETE", message, () => ({ id, channel_id: this.id, guild_id: this.guild?.id }));
    this.world.emit("change", { kind: "delete", message });
  }

  delete(): void {
    for (const channel of [...this.threads, this]) this.world.channels.delete(channel.id);
    this.changed("DELETE");
  }

  archive(): void {
    this.setThreadState(true, this.locked);
  }

  lock(): void {
    this.setThreadState(true, true);
  }

  reopen(): void {
    this.setThreadState(false, false);
  }

  /** A thread has its parent's permissions, so on a thread this changes the parent. */
  denyBot(...permissions: PermissionResolvable[]): void {
    const owner = this.parent ?? this;
    owner.deniedToBot |= PermissionsBitField.resolve(permissions);
    owner.changed("UPDATE");
  }

  allowBot(...permissions: PermissionResolvable[]): void {
    const owner = this.parent ?? this;
    owner.deniedToBot &= ~PermissionsBitField.resolve(permissions);
    owner.changed("UPDATE");
  }

  private addBot(): void {
    this.botWasAdded = true;
    this.changed(this.parent ? "CREATE" : "UPDATE");
  }

  private setThreadState(archived: boolean, locked: boolean): void {
    if (!this.parent) throw new Error(`#${this.name} is not a thread`);
    this.archived = archived;
    this.locked = locked;
    this.changed("UPDATE");
  }

  private changed(event: "CREATE" | "UPDATE" | "DELETE"): void {
    this.guild?.dispatch(`${this.parent ? "THREAD" : "CHANNEL"}_${event}`, () => ({
      ...channelJson(this.world, this),
      newly_created: event === "CREATE",
    }));
    this.world.emit("change", { kind: "channel" });
  }

  private store(kind: "message" | "edit", message: Message): void {
    this.messages.set(message.id, message);
    if (this.world.settings.keepHistory) {
      for (const file of message.attachments) this.world.files.set(file.id, file);
      for (const person of this.audience()) if (person.canSee(message)) person.received.push({ kind, message });
    }
    const event = kind === "message" ? "MESSAGE_CREATE" : "MESSAGE_UPDATE";
    this.tellBot(event, message, (intents) => messageEventJson(this.world, this, message, intents));
    this.world.emit("change", { kind, message });
  }

  private tellBot(event: string, message: Message, payload: (intents: number) => object): void {
    if (message.onlyFor !== null || !this.botMay("ViewChannel")) return;
    const intent = this.guild ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages;
    this.world.emit("dispatch", event, intent, payload);
  }

  private dropFiles(messageId: string): void {
    for (const file of this.messages.get(messageId)?.attachments ?? []) this.world.files.delete(file.id);
  }

  private forgetOldest(added: Message): void {
    const ids = this.newest[added.onlyFor === null ? "public" : "ephemeral"].add(added.id);
    for (const oldest of ids) {
      if (ids.size <= KEPT_WITHOUT_HISTORY) return;
      ids.delete(oldest);
      this.messages.delete(oldest);
    }
  }
}

const CHANNEL_TYPES: Record<ChannelKind, ChannelType> = {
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

export function channelJson(world: Platform, channel: Channel): object {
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

function messageEventJson(world: Platform, channel: Channel, message: Message, intents: number): object {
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
