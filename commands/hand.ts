import { command } from "../src/discord/interactions/command.ts";
import { showHand } from "../src/discord/table/actions.ts";
import { tableHere } from "../src/discord/table/find.ts";
import { tablesOfPlayer } from "../src/tables/asking.ts";

export const hand = command({
  name: ["hand", "lapjaim"],
  about: ["See your hand, privately", "Megnézed a lapjaidat; csak te látod"],
  inDms: true,
  async run(request) {
    const running = request.inDm
      ? tablesOfPlayer(request.store, request.userId).filter(({ status }) => status === "running")
      : [];
    for (const table of running.length > 0 ? running : [tableHere(request)]) await showHand(request, table);
  },
});
