import type { Command, Group } from "../src/discord/command.ts";

export const ownershipCommands: readonly (Command | Group)[] = [];
