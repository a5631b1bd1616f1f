import { command } from "../src/discord/interactions/command.ts";
import { integer } from "../src/discord/interactions/options.ts";
import { lines, small } from "../src/discord/messages/markdown.ts";
import { unixSeconds } from "../src/lib/text/amounts.ts";
import { daysAwayLeft, goAway, MAX_DAYS_AWAY, MAX_DAYS_AWAY_A_YEAR } from "../src/tables/away.ts";

export const away = command({
  name: ["away", "távollét"],
  about: ["Stop the clock of your slow tables while you are away", "Amíg távol vagy, áll az óra a lassú asztalaidnál"],
  inDms: true,
  options: {
    days: integer(
      "napok",
      ["Days from now; 0 if you are back", "Hány napig mostantól; 0, ha visszajöttél"],
      0,
      MAX_DAYS_AWAY,
    ),
  },
  run(request, { days }) {
    const { store, t, userId } = request;
    const at = unixSeconds(goAway(store, userId, days));
    const left = t("table.away.left", { left: daysAwayLeft(store, userId), most: MAX_DAYS_AWAY_A_YEAR });
    return request.reply({ text: lines(t(days > 0 ? "table.away.gone" : "table.away.back", { at }), small(left)) });
  },
});
