import { command } from "../src/discord/interactions/command.ts";
import { optional, text } from "../src/discord/interactions/options.ts";
import { sayAtTable } from "../src/discord/table/actions.ts";
import { tableHere } from "../src/discord/table/find.ts";
import { tableControls } from "../src/tables/controls.ts";
import { MAX_TALK_LENGTH, speakerAt } from "../src/tables/players.ts";

export const say = command({
  name: ["say", "mond"],
  about: ["Say something to the whole table, on your own turn", "A saját körödben mondasz valamit az egész asztalnak"],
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
    const { store, t, userId } = request;
    const table = tableHere(request);
    if (said !== undefined) return sayAtTable(request, table, said);
    speakerAt(store, table, userId);
    const fields = [{ label: t("table.talk.field"), most: MAX_TALK_LENGTH }];
    return request.showForm({ id: tableControls.said.id(table.id), title: t("table.talk.title"), fields });
  },
});
