import { command } from "../src/discord/interactions/command.ts";
import { showHint } from "../src/discord/table/coach.ts";
import { tableHere } from "../src/discord/table/find.ts";

export const hint = command({
  name: ["hint", "tipp"],
  about: ["What the computer would do in your place, and why", "Mit lépne a gép a helyedben, és miért"],
  inDms: true,
  run: (request) => showHint(request, tableHere(request)),
});
