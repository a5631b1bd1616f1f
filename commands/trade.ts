import { command, type Group } from "../src/discord/interactions/command.ts";
import { optional, user } from "../src/discord/interactions/options.ts";
import { insistOnBeingLetIn } from "../src/discord/setup/places.ts";
import { catalogueFor } from "../src/features/decks/discord/catalogues.ts";
import { characterOf } from "../src/features/registry/characters.ts";
import {
  cardListOption,
  characterOption,
  goldOption,
  ownCopies,
  theirCharacter,
} from "../src/features/registry/discord/options.ts";
import { tradeList, tradeMessage } from "../src/features/registry/discord/trade.ts";
import { readCards } from "../src/features/registry/goods.ts";
import { draftTrade, sideOf } from "../src/features/registry/trades.ts";

// Not "csere", which is the move that swaps cards.
export const trade: Group = {
  name: ["trade", "üzlet"],
  about: ["Trade cards and gold", "Lapok és arany adásvétele"],
  subcommands: [
    command({
      name: ["offer", "ajánlat"],
      about: [
        "Make an offer; only the two of you see its terms",
        "Ajánlatot teszel; a feltételeit csak ti ketten látjátok",
      ],
      options: {
        player: user("játékos", ["Whom you trade with", "Akivel üzletet kötsz"]),
        give: optional(
          cardListOption(
            "adok",
            ["Cards that you give, such as Harcos #12, Börtön", "Lapok, amiket adsz, például Harcos #12, Börtön"],
            ownCopies,
          ),
        ),
        give_gold: goldOption("aranyat_adok", ["Gold that you give", "Ennyi aranyat adsz"]),
        get: optional(cardListOption("kérek", ["Cards that you ask for", "Lapok, amiket kérsz"])),
        get_gold: goldOption("aranyat_kérek", ["Gold that you ask for", "Ennyi aranyat kérsz"]),
        character: optional(characterOption(theirCharacter, "player")),
      },
      async run(request, { player, give = "", give_gold = 0, get = "", get_gold = 0, character }) {
        const { store, guildId, userId, channelId } = request;
        await insistOnBeingLetIn(request);
        const { id } = draftTrade(store, channelId, {
          proposer: characterOf(store, guildId, userId),
          partner: characterOf(store, guildId, player.userId, character),
          gives: { gold: give_gold, cards: readCards(catalogueFor(request), give) },
          asks: { gold: get_gold, cards: readCards(catalogueFor(request), get) },
        });
        await request.reply(tradeMessage(request, sideOf(store, id, userId)));
      },
    }),
    command({
      name: ["list", "lista"],
      about: ["Your open and latest offers", "A nyitott és a legutóbbi ajánlataid"],
      run: (request) => request.reply(tradeList(request)),
    }),
  ],
};
