import { command } from "../src/discord/interactions/command.ts";
import { choice, flag, optional, text } from "../src/discord/interactions/options.ts";
import { leaderboardMessage } from "../src/features/ratings/discord/leaderboard.ts";
import { readSpan } from "../src/record/times.ts";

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
    since: optional(
      text(
        "ettől",
        [
          "Only games since then, such as 2026-09-01, September or 2 weeks",
          "Csak az azóta befejezett játékok, például 2026.09.01., szeptember vagy 2 hét",
        ],
        { most: 40 },
      ),
    ),
  },
  async run(request, { official, order, since }) {
    const from = since === undefined ? undefined : readSpan(since, request.store.now()).from;
    await request.reply(await leaderboardMessage(request, { official, order, since: from }));
  },
});
