import { command } from "../src/discord/interactions/command.ts";
import { optional } from "../src/discord/interactions/options.ts";
import { characterOf } from "../src/features/registry/characters.ts";
import { collectionMessage } from "../src/features/registry/discord/collection.ts";
import { characterOption } from "../src/features/registry/discord/options.ts";

export const collection = command({
  name: ["collection", "gyűjtemény"],
  about: ["Your gold, cards and receipts; only you see them", "Az aranyad, a lapjaid és a bizonylataid; csak te látod"],
  options: {
    character: optional(
      characterOption(["Which character; by default the active one", "Melyik karaktered; alapból az aktív"]),
    ),
  },
  run: (request, { character }) =>
    request.reply(
      collectionMessage(request, characterOf(request.store, request.guildId, request.userId, character), "owner"),
    ),
});
