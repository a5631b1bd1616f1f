import { command } from "../src/discord/interactions/command.ts";
import { choice, flag, optional } from "../src/discord/interactions/options.ts";
import { bringRatingsUpToDate, leaderboardMessage } from "../src/features/ratings/discord/leaderboard.ts";

export const leaderboard = command({
  name: ["leaderboard", "ranglista"],
  about: ["Who has won the most games of Negyvenes", "Ki nyerte a legtöbb Negyvenes-játékot"],
  options: {
    official: flag("hivatalos", ["Count official games only", "Csak a hivatalos játékok számítsanak"]),
    order: optional(
      choice("sorrend", ["What comes first", "Mi szerint rendezzen"], {
        wins: ["most wins (default)", "győzelmek (alapértelmezett)"],
        rating: ["highest rating", "értékszám"],
      }),
    ),
  },
  async run(request, { official = false, order = "wins" }) {
    await bringRatingsUpToDate(request);
    await request.reply(leaderboardMessage(request, official, order));
  },
});
