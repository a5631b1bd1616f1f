import { command, type Group } from "../src/discord/command.ts";
import { builderMessage, ranksMessage } from "../src/discord/decks/builder.ts";
import { handInByDm, submitTyped } from "../src/discord/decks/hand-in.ts";
import { deckMessage } from "../src/discord/decks/receipt.ts";
import { optional, text } from "../src/discord/options.ts";
import type { Request } from "../src/discord/request.ts";
import { greetAtTable } from "../src/discord/table/open-table.ts";
import { chooseRanks } from "../src/features/decks/decks.ts";
import { readTypedNames } from "../src/games/negyvenes/notation/card-words.ts";
import { gameOf } from "../src/tables/rules.ts";
import { Refusal } from "../src/text/phrase.ts";

const ranksOption = optional(text("rangok", ["Up to three rank cards", "Legfeljebb három rangkártya"], { most: 100 }));

/** This channel's lobby, if decks can be built for it. */
function buildingFor({ store, channelId }: Request): number | null {
  const table = store.tables.liveIn(channelId);
  return table?.status === "lobby" && table.kind !== "base" ? table.id : null;
}

export const deck: Group = {
  name: ["deck", "pakli"],
  about: ["Your deck", "A paklid"],
  inDms: true,
  subcommands: [
    command({
      name: ["submit", "lead"],
      about: ["Hand in your secret deck order", "Leadod a titkos paklisorrendedet"],
      options: {
        order: text("sorrend", [
          "27 cards, such as 1, 2, 10, V, D, K, H, …",
          "27 lap, például 1, 2, 10, V, D, K, H, …",
        ]),
        ranks: ranksOption,
      },
      async run(request, { order, ranks }) {
        const { store, t, person } = request;
        const table = store.tables.liveIn(request.channelId);
        if (!table)
          return request.reply(
            handInByDm(store, t, person, { order, ranks }, request.inDm ? undefined : request.guildId),
          );
        await greetAtTable(request, submitTyped(store, table, person, { order, ranks }));
      },
    }),
    command({
      name: ["show", "mutat"],
      about: [
        "See the order that you handed in, or your kept deck",
        "Megnézed a leadott sorrendedet vagy a mentett paklidat",
      ],
      async run(request) {
        const { store, t, userId, inDm } = request;
        const tables = store.tables
          .liveOf(userId)
          .filter((table) => gameOf(store, table).ownDecks && (inDm || table.channelId === request.channelId));
        if (tables.length === 0 && inDm) throw new Refusal("deck.refuse.noLobby");
        if (tables.length === 0) await request.reply(builderMessage(request, buildingFor(request)));
        for (const table of tables) await request.reply(deckMessage(store, t, table, userId));
      },
    }),
    command({
      name: ["build", "épít"],
      about: ["Put special cards into your deck", "Speciális lapokat teszel a paklidba"],
      run: (request) => request.reply(builderMessage(request, buildingFor(request))),
    }),
    command({
      name: ["ranks", "rangok"],
      about: ["Choose your rank cards", "Kiválasztod a rangkártyáidat"],
      options: { ranks: ranksOption },
      async run(request, { ranks }) {
        const tableId = buildingFor(request);
        if (ranks !== undefined)
          chooseRanks(
            request.store,
            request.guildId,
            request.person,
            readTypedNames(request.catalogue, ranks),
            tableId,
          );
        await request.reply(ranksMessage(request, tableId));
      },
    }),
  ],
};
