import type { Group } from "../src/discord/interactions/command.ts";
import { characterCommand } from "./referee/characters.ts";
import { checkCommand } from "./referee/check.ts";
import { deskCommands } from "./referee/desk.ts";
import { grantCommands } from "./referee/grants.ts";
import { registryCommands } from "./referee/registry.ts";
import { settings } from "./referee/settings.ts";

// No default permissions: a server can override those, and a table's judge has none. Each handler checks for itself.
export const referee: Group = {
  name: ["referee", "mesélő"],
  about: ["The referee’s desk", "Mesélői eszközök"],
  subcommands: [settings, ...deskCommands, ...grantCommands, characterCommand, ...registryCommands, checkCommand],
};
