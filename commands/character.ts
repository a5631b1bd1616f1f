import { command, type Group } from "../src/discord/interactions/command.ts";
import { optional, text, user } from "../src/discord/interactions/options.ts";
import { createOrOfferClaim } from "../src/features/imports/discord/namesakes.ts";
import { bringRatingsUpToDate, charactersMessage } from "../src/features/ratings/discord/leaderboard.ts";
import { activate, characterOf, readNaming, rename } from "../src/features/registry/characters.ts";
import { introduce } from "../src/features/registry/discord/introduction.ts";
import { characterOption } from "../src/features/registry/discord/options.ts";

const naming = {
  name: text("név", ["The character’s name", "A karakter neve"], { most: 100 }),
  number: optional(text("sorszám", ["Its number, such as #9349", "A sorszáma, például #9349"], { most: 20 })),
};

export const character: Group = {
  name: ["character", "karakter"],
  about: ["Your characters", "A karaktereid"],
  subcommands: [
    command({
      name: ["new", "új"],
      about: ["Make a character, and play as it", "Új karakter; mostantól vele játszol"],
      options: naming,
      run: (request, { name, number }) => createOrOfferClaim(request, readNaming(name, number)),
    }),
    command({
      name: ["use", "vált"],
      about: ["Play as another character of yours", "Átváltasz egy másik karakteredre"],
      options: { character: characterOption(["Which one", "Melyikre"]) },
      run(request, { character: name }) {
        const { store, guildId, userId } = request;
        return introduce(request, activate(store, characterOf(store, guildId, userId, name)));
      },
    }),
    command({
      name: ["rename", "átnevez"],
      about: ["Change your active character’s name and number", "Az aktív karaktered új nevet és sorszámot kap"],
      options: naming,
      run(request, { name, number }) {
        const { store, guildId, userId } = request;
        return introduce(request, rename(store, characterOf(store, guildId, userId), readNaming(name, number)));
      },
    }),
    command({
      name: ["show", "mutat"],
      about: ["Someone’s characters and their records", "Valaki karakterei és az eredményeik"],
      options: { player: optional(user("játékos", ["Whose; by default yours", "Kié; alapból a tieid"])) },
      async run(request, { player }) {
        await bringRatingsUpToDate(request);
        await request.reply(charactersMessage(request, player?.userId ?? request.userId));
      },
    }),
  ],
};
