import { command } from "../src/discord/command.ts";
import { cardMessage } from "../src/discord/negyvenes/card-text.ts";
import { text } from "../src/discord/options.ts";
import { makersOf } from "../src/features/registry/issuing.ts";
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
  run(request, { name: typed }) {
    const { store, t, catalogue, catalogueHere } = request;
    const name = readName(catalogue, typed);
    const playsHere = catalogueHere.names.includes(name);
    const isInvented = catalogue.entry(name).invented && !request.inDm;
    const makers = isInvented ? makersOf(store, request.guildId, name) : undefined;
    const message = cardMessage(t, playsHere ? catalogueHere : catalogue, name, { makers });
    return request.reply({ ...message, text: playsHere ? "" : t("cards.notAtTable") });
  },
});
