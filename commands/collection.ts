import { command } from "../src/discord/command.ts";
import { optional } from "../src/discord/options.ts";
import { collectionMessage } from "../src/discord/registry/collection.ts";
import { characterOption } from "../src/discord/registry/options.ts";
import { characterOf } from "../src/features/registry/characters.ts";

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
