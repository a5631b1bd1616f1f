import { command, type Group } from "../src/discord/interactions/command.ts";
import type { Suggest } from "../src/discord/interactions/options.ts";
import { optional, text } from "../src/discord/interactions/options.ts";
import type { Request } from "../src/discord/interactions/request.ts";
import { lines } from "../src/discord/messages/markdown.ts";
import { chooseRanks, deckLobbiesOf } from "../src/features/decks/decks.ts";
import { benchAt, builderMessage, ranksMessage } from "../src/features/decks/discord/builder.ts";
import { catalogueFor } from "../src/features/decks/discord/catalogues.ts";
import { handInAmong, submitTyped } from "../src/features/decks/discord/hand-in.ts";
import { deckMessage, greetWithDeck } from "../src/features/decks/discord/receipt.ts";
import { chooseDeck, deckName, deckNamed, decksOf, makeDeck } from "../src/features/decks/kept.ts";
import { readTypedNames } from "../src/games/negyvenes/notation/card-words.ts";
import { Refusal } from "../src/lib/text/phrase.ts";
import { findSeat } from "../src/tables/person.ts";
import { gameOf } from "../src/tables/rules.ts";
import type { Table } from "../src/tables/schema.ts";

const ranksOption = optional(text("rangok", ["Up to three rank cards", "Legfeljebb három rangkártya"], { most: 100 }));

const isInThreadHere = ({ interaction, channelId }: Request, table: Table): boolean =>
  interaction.guild?.channels.cache.get(table.channelId)?.parentId === channelId;

/** The lobbies that a deck command may mean. A busy channel's new tables are in its threads, so it need not be this one's. */
function lobbiesMeant(request: Request): Table[] {
  const { store, channelId, userId, interaction } = request;
  const { guildId } = interaction;
  const own = deckLobbiesOf(store, userId).filter((table) => (guildId ?? table.guildId) === table.guildId);
  const here = store.tables.liveIn(channelId);
  if (here?.status !== "lobby" || !gameOf(store, here).ownDecks) return own;
  return own.some(({ id }) => id === here.id)
    ? [here]
    : [here, ...own.filter((table) => isInThreadHere(request, table))];
}

/** This channel's table if they sit at it; or else their lobbies on the server, and their games in its threads. */
function tablesToShow(request: Request): Table[] {
  const { store, userId, channelId, inDm } = request;
  const own = store.tables.liveOf(userId).filter((table) => gameOf(store, table).ownDecks);
  if (inDm) return own;
  const here = own.filter((table) => table.channelId === channelId);
  if (here.length > 0) return here;
  return own.filter(
    (table) => table.guildId === request.guildId && (table.status === "lobby" || isInThreadHere(request, table)),
  );
}

/** The one lobby that decks would be built for, or 0. A lobby that they sit in comes before one that they do not. */
function buildingFor(request: Request): number {
  const lobbies = lobbiesMeant(request);
  const own = lobbies.filter((table) => findSeat(request.store, table, request.userId));
  const [only, another] = (own.length > 0 ? own : lobbies).filter(({ kind }) => kind !== "base");
  return only && !another ? only.id : 0;
}

const suggestDecks: Suggest = (request) =>
  decksOf(request.store, benchAt(request, buildingFor(request)).owner)
    .map((kept) => deckName(request.t, kept))
    .map((name) => ({ name, value: name }));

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
        const [only = store.tables.liveIn(request.channelId), another] = lobbiesMeant(request);
        if (!only || another)
          return request.reply(handInAmong(store, t, person, { order, ranks }, lobbiesMeant(request)));
        await greetWithDeck(request, submitTyped(store, only, person, { order, ranks }));
      },
    }),
    command({
      name: ["show", "mutat"],
      about: [
        "See the deck that you will be dealt, or your kept deck",
        "Megnézed, melyik paklidból oszt a bot, vagy a mentett paklidat",
      ],
      async run(request) {
        const { store, t, userId, inDm } = request;
        const tables = tablesToShow(request);
        if (tables.length === 0 && inDm) throw new Refusal("deck.refuse.noLobby");
        if (tables.length === 0) await request.reply(builderMessage(request, benchAt(request, 0)));
        for (const table of tables) await request.reply(deckMessage(store, t, table, userId));
      },
    }),
    command({
      name: ["build", "épít"],
      about: ["Put special cards into your deck", "Speciális lapokat teszel a paklidba"],
      options: {
        name: optional(
          text("név", ["Which of your decks; a new name makes a new one", "Melyik paklid; új névvel új pakli készül"], {
            most: 100,
            suggest: suggestDecks,
          }),
        ),
      },
      run(request, { name }) {
        const { store, t } = request;
        const bench = benchAt(request, buildingFor(request));
        if (name === undefined) return request.reply(builderMessage(request, bench));
        const found = deckNamed(store, bench.owner, name);
        const { id } = found ? chooseDeck(store, found) : makeDeck(store, bench.owner, name);
        const builder = builderMessage(request, benchAt(request, bench.table?.id ?? 0, id));
        return request.reply({ ...builder, text: lines(!found && t("deck.kept.made"), builder.text) });
      },
    }),
    command({
      name: ["ranks", "rangok"],
      about: ["Choose your rank cards", "Kiválasztod a rangkártyáidat"],
      options: { ranks: ranksOption },
      async run(request, { ranks }) {
        const lobbyId = buildingFor(request);
        const names = ranks === undefined ? undefined : readTypedNames(catalogueFor(request), ranks);
        if (names) chooseRanks(request.store, benchAt(request, lobbyId), names);
        await request.reply(ranksMessage(request, benchAt(request, lobbyId)));
      },
    }),
  ],
};
