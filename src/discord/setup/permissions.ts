import { PermissionsBitField } from "discord.js";
import type { Request } from "../interactions/request.ts";

const TO_SHOW_A_TABLE = ["ViewChannel", "EmbedLinks", "AttachFiles"] as const;

/** What the bot needs in the place where a table stands. */
export const NEEDED = {
  channel: [...TO_SHOW_A_TABLE, "SendMessages"],
  voiceChat: [...TO_SHOW_A_TABLE, "SendMessages", "Connect"],
  thread: [...TO_SHOW_A_TABLE, "SendMessagesInThreads"],
  newThread: [...TO_SHOW_A_TABLE, "SendMessagesInThreads", "CreatePublicThreads"],
  newPost: [...TO_SHOW_A_TABLE, "SendMessagesInThreads", "SendMessages"],
  /** To find a board that was posted just before a crash. A table opens without this. */
  history: ["ReadMessageHistory"],
} as const;

export type Permission = (typeof NEEDED)[keyof typeof NEEDED][number];

/** Their names as Discord's settings have them; empty if the bot has them all. */
export function missingPermissions({ interaction, t }: Request, needed: readonly Permission[]): string {
  const granted = new PermissionsBitField(interaction.appPermissions);
  return needed.flatMap((name) => (granted.has(name) ? [] : t(`setup.permission.${name}`))).join(", ");
}

export function inviteLink(applicationId: string): string {
  // Members can join voice channels by default, so the link does not ask for that.
  const { bitfield } = new PermissionsBitField([...NEEDED.channel, ...NEEDED.newThread, ...NEEDED.history]);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bitfield}`;
}
