import { GatewayIntentBits, type PermissionResolvable, PermissionsBitField } from "discord.js";
import { Channel } from "./channel.ts";
import { Person, type PersonOptions } from "./person.ts";
import { guildJson, roleJson } from "./wire.ts";
import { newId, type World } from "./world.ts";

export class Role {
  constructor(
    readonly id: string,
    readonly name: string,
    public permissions = 0n,
  ) {}
}

export interface Member {
  readonly person: Person;
  readonly roles: Set<Role>;
  nickname: string | null;
}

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
  /** For a forum. */
  requiresTag?: boolean;
}

export interface MemberOptions extends PersonOptions {
  manageGuild?: boolean;
  roles?: Role[];
  nickname?: string;
}

const ORDINARY_PERMISSIONS = PermissionsBitField.resolve([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "CreatePublicThreads",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "UseApplicationCommands",
  "Connect",
]);

export class Guild {
  readonly id: string;
  readonly channels = new Map<string, Channel>();
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  // @everyone grants nothing, so that the bot has exactly what its own role says.
  readonly everyoneRole: Role;
  readonly memberRole = new Role(newId(), "Member", ORDINARY_PERMISSIONS);
  readonly managerRole = new Role(newId(), "Manager", PermissionsBitField.Flags.ManageGuild);
  readonly botRole: Role;
  hasBot = false;
  hasCommands = true;
  /** Null for long ago. */
  botJoinedAt: number | null = null;
  /** Where Discord greets new members. */
  systemChannel: Channel | null = null;

  constructor(
    private readonly world: World,
    readonly name: string,
    { id = newId(), botPermissions = ORDINARY_PERMISSIONS, commandsOnly }: GuildOptions,
  ) {
    this.id = id;
    this.everyoneRole = new Role(id, "@everyone");
    this.botRole = new Role(newId(), world.bot.name, PermissionsBitField.resolve(botPermissions));
    world.guilds.set(id, this);
    if (!commandsOnly) this.letBotIn();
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
    person.guilds.add(this);
    return person;
  }

  removeMember(person: Person): void {
    this.members.delete(person.id);
    person.guilds.delete(this);
  }

  permissionsOf(member: Member): bigint {
    return [...member.roles].reduce((all, role) => all | role.permissions, 0n);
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

  dispatch(name: string, payload: () => object): void {
    if (this.hasBot) this.world.dispatch(name, GatewayIntentBits.Guilds, payload);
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
