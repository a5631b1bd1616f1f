import { meaningMessage, suggestReasons, suggestSides } from "../src/discord/by-hand/actions.ts";
import { command } from "../src/discord/command.ts";
import { lines, small } from "../src/discord/markdown.ts";
import { integer, suggesting } from "../src/discord/options.ts";
import { reasonOption } from "../src/discord/table/table-options.ts";
import { MAX_SIDES } from "../src/engine/dice.ts";
import { rollFreely } from "../src/tables/players.ts";

export const roll = command({
  name: ["roll", "dobás"],
  about: ["Roll a die, in public and logged", "Nyilvános, naplózott kockadobás"],
  options: {
    sides: suggesting(
      integer("oldal", ["How many sides the die has", "Hány oldalú a kocka"], 1, MAX_SIDES),
      suggestSides,
    ),
    reason: suggesting(reasonOption, suggestReasons),
  },
  async run(request, args) {
    const { store, t, guildId, channelId, person } = request;
    const { roll: made, inGame } = rollFreely(store, guildId, channelId, person, args.sides, args.reason);
    const { character: name, sides, result, reason, kind } = made;
    const counted = inGame && small(t(`hand.counted.${kind ?? "not"}`, { number: inGame.table.number }));
    await request.replyPublicly({ text: lines(request.say("table.rolled", { name, sides, result, reason }), counted) });
    if (inGame) await request.reply(meaningMessage(request, made, inGame.meaning));
  },
});
