import { command, type Group } from "../src/discord/interactions/command.ts";
import type { Bilingual } from "../src/discord/interactions/options.ts";
import { file, flag, integer, optional, type Suggest, text } from "../src/discord/interactions/options.ts";
import { setRetired } from "../src/features/academy/academy.ts";
import { inventionsMessage, switchesMessage } from "../src/features/academy/discord/house-messages.ts";
import { openDraft } from "../src/features/academy/discord/open-draft.ts";
import { MAX_PRINT_RUN } from "../src/features/academy/drafts.ts";
import { MAX_GOLD } from "../src/features/registry/goods.ts";
import { MAX_POINTS } from "../src/games/negyvenes/notation/definitions.ts";

const typed = (hungarian: string, about: Bilingual) => optional(text(hungarian, about, { most: 300 }));

const name = typed("név", ["One word of 2 to 20 letters", "Egy szó, 2–20 betű"]);
const details = {
  print_run: optional(integer("példányszám", ["How many copies may exist", "Hány példány létezhet"], 1, MAX_PRINT_RUN)),
  price: optional(
    integer("ár", ["Gold in the shop; with none it is rare", "Bolti ár aranyban; nélküle ritka lap"], 1, MAX_GOLD),
  ),
  artist: typed("rajzoló", ["Who drew it", "Ki rajzolta"]),
  designer: typed("kitaláló", ["Who invented it", "Ki találta ki"]),
  effect: typed("hatás", [
    "In the record’s notation; or use the menus",
    "A jegyzőkönyv jelölésével; menüből is összerakhatod",
  ]),
  flavour: typed("mottó", ["A line of flavour", "Egy sor hangulatszöveg"]),
  picture: optional(file("kép", ["A PNG or JPEG of 2 MB at most", "PNG vagy JPEG, legfeljebb 2 MB"])),
  correct: flag("javítás", [
    "Change the one of this name, if nothing has used it",
    "Az ilyen nevűt javítod, ha még semmi nem használta",
  ]),
};

const card = command({
  name: ["card", "lap"],
  about: ["Invent a card", "Új lapot találsz ki"],
  options: {
    name,
    points: optional(integer("pont", ["What it counts in a hand", "Ennyit ér a kézben"], 0, MAX_POINTS)),
    ...details,
  },
  run: (request, given) => openDraft(request, "card", given),
});

const rank = command({
  name: ["rank", "rang"],
  about: ["Invent a rank", "Új rangot találsz ki"],
  options: { name, ...details },
  run: (request, given) => openDraft(request, "rank", given),
});

const suggest: Suggest = ({ store, guildId }) =>
  store.academy.inventions(guildId).map((invention) => ({ name: invention.name, value: invention.name }));

const retire = command({
  name: ["retire", "visszavonás"],
  about: [
    "Keep a card or rank out of new games and the shop",
    "Egy lap vagy rang kikerül az új játékokból és a boltból",
  ],
  options: {
    name: text("név", ["The card or rank", "A lap vagy a rang"], { most: 100, suggest }),
    undo: flag("mégsem", ["Bring it back instead", "Visszavonás helyett újra forgalomba hozod"]),
  },
  run(request, { name: named, undo = false }) {
    const found = setRetired(request.store, request.asker, named, !undo);
    return request.reply({ text: request.t(undo ? "academy.retire.undone" : "academy.retire.done", { name: found }) });
  },
});

export const academy: Group = {
  name: ["academy", "akadémia"],
  about: ["Invented cards and ranks, and house rules", "Kitalált lapok és rangok, házirend"],
  subcommands: [
    card,
    rank,
    command({
      name: ["rules", "házirend"],
      about: ["See this server’s house rules; a referee sets them", "A szerver házirendje; a mesélő itt állítja be"],
      run: (request) => request.reply(switchesMessage(request)),
    }),
    retire,
    command({
      name: ["list", "lista"],
      about: ["The cards and ranks that the academy has issued", "Az akadémia által kiadott lapok és rangok"],
      run: (request) => request.reply(inventionsMessage(request, 0)),
    }),
  ],
};
