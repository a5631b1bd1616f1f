import type { Group } from "../src/discord/interactions/command.ts";
import { command } from "../src/discord/interactions/command.ts";
import { checkSetUp } from "../src/discord/setup/check.ts";
import { characterCommand } from "./referee/characters.ts";
import { deskCommands } from "./referee/desk.ts";
import { grantCommands } from "./referee/grants.ts";
import { registryCommands } from "./referee/registry.ts";
import { settings } from "./referee/settings.ts";

const checkCommand = command({
  name: ["check", "próba"],
  about: ["Try everything that the bot needs in this channel", "Kipróbálja, hogy minden működik-e ebben a csatornában"],
  run: checkSetUp,
});

// No default permissions: a server can override those, and a table's judge has none. Each handler checks for itself.
export const referee: Group = {
  name: ["referee", "mesélő"],
  about: ["The referee’s desk", "Mesélői eszközök"],
  subcommands: [settings, ...deskCommands, ...grantCommands, characterCommand, ...registryCommands, checkCommand],
};
