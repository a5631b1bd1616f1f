import { command } from "../src/discord/interactions/command.ts";
import { optional, text } from "../src/discord/interactions/options.ts";
import { catalogueFor } from "../src/features/decks/discord/catalogues.ts";
import { numberedCopyOptions } from "../src/features/registry/discord/options.ts";
import { copyName, readCopy } from "../src/features/registry/goods.ts";
import { isGenuine, MAX_MAKER_NAME } from "../src/features/registry/issuing.ts";
import { phrase } from "../src/lib/text/phrase.ts";

export const genuine = command({
  name: ["genuine", "eredetiség"],
  about: ["Ask the academy whether a copy is genuine", "Megkérdezed az akadémiát, eredeti-e egy lap"],
  options: {
    ...numberedCopyOptions,
    artist: text("rajzoló", ["The artist who signed it", "A rajzoló, akinek a kézjegye rajta van"], {
      most: MAX_MAKER_NAME,
    }),
    designer: optional(
      text("kitaláló", ["The designer who signed it", "A kitaláló, akinek a kézjegye rajta van"], {
        most: MAX_MAKER_NAME,
      }),
    ),
  },
  async run(request, { card: name, serial, artist, designer }) {
    const { card } = readCopy(catalogueFor(request), name, String(serial));
    const answer = isGenuine(request.store, request.guildId, { card, serial }, { artist, designer }) ? "yes" : "no";
    const makers = phrase(`registry.genuine.${designer === undefined ? "artist" : "both"}`, { artist, designer });
    await request.reply({
      text: request.say(`registry.genuine.${answer}`, { card: copyName({ card, serial }), makers }),
    });
  },
});
