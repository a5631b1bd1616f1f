import { command } from "../src/discord/interactions/command.ts";
import { text } from "../src/discord/interactions/options.ts";
import { catalogueFor } from "../src/features/decks/discord/catalogues.ts";
import { numberedCopyOptions } from "../src/features/registry/discord/options.ts";
import { copyName, readCopy } from "../src/features/registry/goods.ts";
import { isGenuine, MAX_MAKER_NAME } from "../src/features/registry/issuing.ts";

export const genuine = command({
  name: ["genuine", "eredetiség"],
  about: ["Ask the academy whether a copy is genuine", "Megkérdezed az akadémiát, eredeti-e egy lap"],
  options: {
    ...numberedCopyOptions,
    artist: text("rajzoló", ["The artist who signed it", "A rajzoló, akinek a kézjegye rajta van"], {
      most: MAX_MAKER_NAME,
    }),
  },
  async run(request, { card: name, serial, artist }) {
    const { card } = readCopy(catalogueFor(request), name, String(serial));
    const answer = isGenuine(request.store, request.guildId, card, serial, artist) ? "yes" : "no";
    await request.reply({
      text: request.say(`registry.genuine.${answer}`, { card: copyName({ card, serial }), artist }),
    });
  },
});
