import { attach } from "./compose.ts";
import type { Membership, Role } from "./members.ts";
import type { Upload, User } from "./message.ts";
import type { Platform } from "./platform.ts";
import { attachmentJson, botMemberJson, memberJson, roleJson, userJson } from "./wire.ts";

type Kind = "users" | "members" | "roles" | "attachments";

/** The people, roles and files that a command or a form names by id. Adding one gives its id. */
export class Resolved {
  private readonly byKind: Partial<Record<Kind, Record<string, object>>> = {};

  constructor(
    private readonly world: Platform,
    private readonly guild: Membership | null | undefined,
  ) {}

  addUser(user: User): string {
    const { world, guild } = this;
    const member = guild?.members.get(user.id);
    if (guild && member) this.add("members", user.id, { ...memberJson(guild, member), user: undefined });
    if (guild?.hasBot && user.id === world.bot.id) {
      const permissions = String(guild.botRole.permissions);
      this.add("members", user.id, { ...botMemberJson(world, guild), permissions, user: undefined });
    }
    return this.add("users", user.id, userJson(user));
  }

  addRole(role: Role): string {
    return this.add("roles", role.id, roleJson(role));
  }

  addFile(upload: Upload): string {
    const file = attach(this.world, upload);
    this.world.files.set(file.id, file);
    return this.add("attachments", file.id, attachmentJson(file));
  }

  /** The part of an interaction's data. Discord leaves it out when nothing was named. */
  json(): object {
    return Object.keys(this.byKind).length > 0 ? { resolved: this.byKind } : {};
  }

  private add(kind: Kind, id: string, json: object): string {
    this.byKind[kind] = { ...this.byKind[kind], [id]: json };
    return id;
  }
}
