import { command } from "../../src/discord/interactions/command.ts";
import { checkSetUp } from "../../src/discord/setup/check.ts";

export const checkCommand = command({
  name: ["check", "próba"],
  about: ["Try everything that the bot needs in this channel", "Kipróbálja, hogy minden működik-e ebben a csatornában"],
  run: checkSetUp,
});
