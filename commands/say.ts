import { command } from "../src/discord/interactions/command.ts";
import { optional, text } from "../src/discord/interactions/options.ts";
import { sayAtTable, showTalkForm } from "../src/discord/table/actions.ts";
import { tableHere } from "../src/discord/table/find.ts";
import { MAX_TALK_LENGTH } from "../src/tables/players.ts";

export const say = command({
  name: ["say", "mond"],
  about: ["Say something to the whole table, on your own turn", "A saját körödben mondasz valamit az egész asztalnak"],
  inDms: true,
  options: {
    text: optional(
      text(
        "szöveg",
        ["What you say; leave it out to write several lines", "Amit mondasz; ha üresen hagyod, több sort is írhatsz"],
        { most: MAX_TALK_LENGTH },
      ),
    ),
  },
  run(request, { text: said }) {
    const table = tableHere(request);
    return said === undefined ? showTalkForm(request, table) : sayAtTable(request, table, said);
  },
});
