import type { Channel } from "./channel.ts";
import type { Guild } from "./guild.ts";
import type { Interaction } from "./interaction.ts";
import type { Person } from "./person.ts";
import { Platform } from "./platform.ts";

/** Everything that the loopback Discord holds. Each part names only the lists that it needs, as its `…Host`. */
export class World extends Platform {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly people = new Map<string, Person>();
  readonly interactions = new Map<string, Interaction>();
}
