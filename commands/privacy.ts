import { command, type Group } from "../src/discord/interactions/command.ts";
import { offerErasure, privacyNotice, replyWithExport } from "../src/features/privacy/discord/side.ts";

export const privacy: Group = {
  name: ["privacy", "adatvédelem"],
  about: ["What the bot stores of you", "Mit tárol rólad a bot"],
  inDms: true,
  subcommands: [
    command({
      name: ["show", "mutat"],
      about: ["What is stored, for how long, and whom to ask", "Mit tárolunk, meddig, és kihez fordulhatsz"],
      run: (request) => request.reply(privacyNotice(request)),
    }),
    command({
      name: ["export", "exportálás"],
      about: ["Get all your data as a file", "Megkapod az összes adatodat egy fájlban"],
      run: replyWithExport,
    }),
    command({
      name: ["erase", "törlés"],
      about: ["Erase your data; it first shows what would go", "Törlöd az adataidat; előbb megmutatja, mi veszne el"],
      run: offerErasure,
    }),
  ],
};
