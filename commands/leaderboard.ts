import { command } from "../src/discord/command.ts";
import { flag, optional } from "../src/discord/options.ts";
import { leaderboardMessage } from "../src/discord/registry/records.ts";

export const leaderboard = command({
  name: ["leaderboard", "ranglista"],
  about: ["Who has won the most games of Negyvenes", "Ki nyerte a legtöbb Negyvenes-játékot"],
  options: {
    official: optional(flag("hivatalos", ["Count official games only", "Csak a hivatalos játékok számítsanak"])),
  },
  run: (request, { official = false }) => request.reply(leaderboardMessage(request, official)),
});
