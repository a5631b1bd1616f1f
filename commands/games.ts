import { command } from "../src/discord/interactions/command.ts";
import { optional, user } from "../src/discord/interactions/options.ts";
import { gamesMessage } from "../src/discord/table/history.ts";

export const games = command({
  name: ["games", "játékok"],
  about: ["Running and finished games, with their results", "A futó és a befejezett játékok, az eredményükkel"],
  options: { player: optional(user("játékos", ["Only this person’s", "Csak az ő játékai"])) },
  run: (request, { player }) => request.reply(gamesMessage(request, player?.userId)),
});
