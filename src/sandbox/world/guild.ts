import { type PermissionResolvable, PermissionsBitField } from "discord.js";
import { Channel, channelJson } from "./channel.ts";
import { Membership, Role } from "./members.ts";
import { Person, type PersonHost, type PersonOptions } from "./person.ts";
import { newId, type Platform } from "./platform.ts";
import { botMemberJson, LONG_AGO, roleJson } from "./wire.ts";

export interface GuildOptions {
  id?: string;
  /** What the bot's invite link granted. By default, what an ordinary member has. */
  botPermissions?: PermissionResolvable;
  /** The application was added with its commands, but without its bot. */
  commandsOnly?: boolean;
}

interface ChannelOptions {
  id?: string;
  kind?: "text" | "announcement" | "voice" | "forum";
  /** Whether a forum's posts must have a tag. */
  requiresTag?: boolean;
}

export interface MemberOptions extends PersonOptions {
  manageGuild?: boolean;
  roles?: Role[];
  nickname?: string;
}

const OWNER_ID = "1000000000000000002";

export class Guild extends Membership {
  /** When the bot joined; null stands for long ago. */
  botJoinedAt: number | null = null;

  /** Where Discord greets new members. */
  systemChannel: Channel | null = null;

  constructor(
    private readonly world: PersonHost,
    readonly name: string,
    { id = newId(), botPermissions, commandsOnly }: GuildOptions,
  ) {
    super(world, id, botPermissions);
    if (!commandsOnly) this.letBotIn();
  }

  get channels(): Channel[] {
    return [...this.world.channels.values()].filter(({ guild }) => guild === this);
  }

  addChannel(name: string, { id = newId(), kind = "text", requiresTag }: ChannelOptions = {}): Channel {
    const requiredTagId = requiresTag ? newId() : undefined;
    return new Channel(this.world, { id, name, kind, requiredTagId, guild: this }).announce();
  }

  addRole(name: string, { id = newId() }: { id?: string } = {}): Role {
    const role = new Role(id, name);
    this.roles.set(id, role);
    this.dispatch("GUILD_ROLE_CREATE", () => ({ guild_id: this.id, role: roleJson(role) }));
    return role;
  }

  /** Takes a name for a new person, or someone who is already in another guild. */
  addMember(who: string | Person, options: MemberOptions = {}): Person {
    const person = typeof who === "string" ? new Person(this.world, who, options) : who;
    const roles = new Set([this.memberRole, ...(options.roles ?? [])]);
    if (options.manageGuild) roles.add(this.managerRole);
    this.members.set(person.id, { person, roles, nickname: options.nickname ?? null });
    return person;
  }

  removeMember(person: Person): void {
    this.members.delete(person.id);
  }

  denyBot(...permissions: PermissionResolvable[]): void {
    this.setBotPermissions(this.botRole.permissions & ~PermissionsBitField.resolve(permissions));
  }

  allowBot(...permissions: PermissionResolvable[]): void {
    this.setBotPermissions(this.botRole.permissions | PermissionsBitField.resolve(permissions));
  }

  addBot(): void {
    this.botJoinedAt = this.world.now();
    this.letBotIn();
  }

  removeBot(): void {
    this.dispatch("GUILD_DELETE", () => ({ id: this.id }));
    this.hasBot = false;
    this.hasCommands = false;
  }

  private letBotIn(): void {
    this.hasBot = true;
    this.hasCommands = true;
    this.dispatch("GUILD_CREATE", () => guildJson(this.world, this));
  }

  private setBotPermissions(permissions: bigint): void {
    this.botRole.permissions = permissions;
    this.dispatch("GUILD_ROLE_UPDATE", () => ({ guild_id: this.id, role: roleJson(this.botRole) }));
  }
}

export function guildJson(world: Platform, guild: Guild): object {
  const { channels } = guild;
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: OWNER_ID,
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
