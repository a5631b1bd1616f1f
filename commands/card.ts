import { command } from "../src/discord/command.ts";
import { cardMessage } from "../src/discord/negyvenes/card-text.ts";
import { text } from "../src/discord/options.ts";
import { readName } from "../src/games/negyvenes/notation/card-words.ts";

export const card = command({
  name: ["card", "lap"],
  about: ["A card with its points, print run, price and rulings", "Egy lap pontértéke, példányszáma, ára és szabályai"],
  inDms: true,
  options: {
    name: text("név", ["The card’s name", "A lap neve"], {
      most: 100,
      suggest: (request) => request.catalogue.names.map((name) => ({ name, value: name })),
    }),
  },
  run(request, { name }) {
    const { catalogue } = request;
    return request.reply(cardMessage(request.t, catalogue, readName(catalogue, name)));
  },
});
