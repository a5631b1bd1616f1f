import { PermissionsBitField, type PermissionsString } from "discord.js";

const TO_SHOW_A_TABLE: PermissionsString[] = ["ViewChannel", "EmbedLinks", "AttachFiles"];

/** What the bot needs in the place where a table stands. */
export const NEEDED = {
  channel: [...TO_SHOW_A_TABLE, "SendMessages"],
  thread: [...TO_SHOW_A_TABLE, "SendMessagesInThreads"],
  newThread: [...TO_SHOW_A_TABLE, "SendMessagesInThreads", "CreatePublicThreads"],
} satisfies Record<string, PermissionsString[]>;

/** To find a board that was posted just before it. A table opens without this. */
const AFTER_A_CRASH: PermissionsString[] = ["ReadMessageHistory"];

export function inviteLink(applicationId: string): string {
  const permissions = new PermissionsBitField([...Object.values(NEEDED).flat(), ...AFTER_A_CRASH]).bitfield;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
