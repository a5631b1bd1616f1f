import { command } from "../src/discord/command.ts";
import { text } from "../src/discord/options.ts";
import { tableHere } from "../src/discord/table/find.ts";
import { respondAtTable } from "../src/discord/table/respond.ts";
import { MAX_TALK_LENGTH, say as sayAtTable } from "../src/tables/players.ts";

export const say = command({
  name: ["say", "mond"],
  about: ["Say something to the whole table, on your own turn", "A saját körödben mondasz valamit az egész asztalnak"],
  options: {
    text: text("szöveg", ["What you say; you may lie", "Amit mondasz; hazudni is szabad"], { most: MAX_TALK_LENGTH }),
  },
  async run(request, { text: said }) {
    const table = tableHere(request);
    sayAtTable(request.store, table, request.userId, said);
    await respondAtTable(request, table, () => ({ text: request.t("table.done.said") }));
  },
});
