import { command } from "../src/discord/interactions/command.ts";
import { lastGameOf, numberedGame, replyWithReview } from "../src/discord/table/coach.ts";
import { tableNumberOption } from "../src/discord/table/table-options.ts";

export const review = command({
  name: ["review", "elemzés"],
  about: [
    "Go over a game that you played: your moves, and your luck",
    "Egy játékod elemzése: a lépéseid és a szerencséd",
  ],
  inDms: true,
  options: {
    game: tableNumberOption([
      "The table’s number; by default your last game",
      "Az asztal száma; alapból az utolsó játékod",
    ]),
  },
  run: (request, { game }) =>
    replyWithReview(request, game === undefined ? lastGameOf(request) : numberedGame(request, game)),
});
