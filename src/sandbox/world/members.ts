import { GatewayIntentBits, type PermissionResolvable, PermissionsBitField } from "discord.js";
import type { Suggestion } from "../schemas/callback.ts";
import type { Message, Modal, User } from "./message.ts";
import { newId, type Platform } from "./platform.ts";

type Shown =
  | { kind: "message" | "edit"; message: Message }
  | { kind: "modal"; modal: Modal }
  | { kind: "suggestions"; suggestions: Suggestion[] };

/** A person as Discord knows them. What they can do in their client is in `Person`. */
export interface Account extends User {
  readonly user: User;
  readonly locale: string;
  readonly dmsClosed: boolean;
  /** Everything ever shown to this person, in order. */
  readonly received: Shown[];
  canSee(message: Message): boolean;
}

export class Role {
  constructor(
    readonly id: string,
    readonly name: string,
    public permissions = 0n,
  ) {}
}

export interface Member {
  readonly person: Account;
  readonly roles: Set<Role>;
  nickname: string | null;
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

/** Who is in a guild and what they may do there, the bot included. A channel knows no more of its guild. */
export class Membership {
  /** Every request with a file then fails, and the same without it works. */
  areUploadsLimited = false;
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  // @everyone grants nothing, so that the bot has exactly what its own role says.
  readonly everyoneRole: Role;
  readonly memberRole = new Role(newId(), "Member", ORDINARY_PERMISSIONS);
  readonly managerRole = new Role(newId(), "Manager", PermissionsBitField.Flags.ManageGuild);
  readonly botRole: Role;
  hasBot = false;
  hasCommands = true;

  constructor(
    private readonly platform: Platform,
    readonly id: string,
    botPermissions: PermissionResolvable = ORDINARY_PERMISSIONS,
  ) {
    this.everyoneRole = new Role(id, "@everyone");
    this.botRole = new Role(newId(), platform.bot.name, PermissionsBitField.resolve(botPermissions));
  }

  permissionsOf(member: Member): bigint {
    return [...member.roles].reduce((all, role) => all | role.permissions, 0n);
  }

  dispatch(name: string, payload: () => object): void {
    if (this.hasBot) this.platform.emit("dispatch", name, GatewayIntentBits.Guilds, payload);
  }
}
