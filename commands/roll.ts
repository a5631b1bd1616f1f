import { command } from "../src/discord/command.ts";
import { integer } from "../src/discord/options.ts";
import { reasonOption } from "../src/discord/table/table-options.ts";
import { MAX_SIDES } from "../src/engine/dice.ts";
import { rollFreely } from "../src/tables/players.ts";

export const roll = command({
  name: ["roll", "dobás"],
  about: ["Roll a die, in public and logged", "Nyilvános, naplózott kockadobás"],
  options: {
    sides: integer("oldal", ["How many sides the die has", "Hány oldalú a kocka"], 1, MAX_SIDES),
    reason: reasonOption,
  },
  async run(request, args) {
    const { store, guildId, channelId, person } = request;
    const { character, sides, result, reason } = rollFreely(store, guildId, channelId, person, args.sides, args.reason);
    await request.replyPublicly({ text: request.say("table.rolled", { name: character, sides, result, reason }) });
  },
});
