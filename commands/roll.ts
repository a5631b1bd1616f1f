import { command } from "../src/discord/interactions/command.ts";
import { integer, openEnded, suggesting } from "../src/discord/interactions/options.ts";
import { suggestReasons, suggestSides } from "../src/discord/table/by-hand/actions.ts";
import { rollAsTyped } from "../src/discord/table/by-hand/rolling.ts";
import { reasonOption } from "../src/discord/table/table-options.ts";
import { MAX_SIDES } from "../src/engine/dice.ts";

export const roll = command({
  name: ["roll", "dobás"],
  about: ["Roll a die, in public and logged", "Nyilvános, naplózott kockadobás"],
  options: {
    sides: openEnded(
      suggesting(integer("oldal", ["How many sides the die has", "Hány oldalú a kocka"], 1, MAX_SIDES), suggestSides),
    ),
    reason: openEnded(suggesting(reasonOption, suggestReasons)),
  },
  run: (request, { sides, reason }) => rollAsTyped(request, sides, reason),
});
