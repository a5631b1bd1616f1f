import { command } from "../src/discord/interactions/command.ts";
import { flag, integer, optional } from "../src/discord/interactions/options.ts";
import { tableHere } from "../src/discord/table/find.ts";
import { changePlan, planPanel } from "../src/features/plans/discord/side.ts";
import { Refusal } from "../src/lib/text/phrase.ts";

export const plan = command({
  name: ["plan", "terv"],
  about: ["Have your draws and your call of forty made for you", "A bot húz helyetted, és bemondja a negyvenet"],
  inDms: true,
  options: {
    draw_to: optional(
      integer("eddig", ["Draw while my total is below this", "Addig húzok, amíg ennyi pontom nem lesz"], 1, 40),
    ),
    forty: flag("negyven", ["Call forty when I have it", "Bemondom a negyvenet, ha megvan"]),
    cancel: flag("törlés", ["End my plan", "Törlöm a tervemet"]),
  },
  run(request, { draw_to: drawTo, forty, cancel }) {
    const table = tableHere(request, ({ game, mode }) => game === "negyvenes" && mode === "bot");
    const hasParts = drawTo !== undefined || forty !== undefined;
    if (cancel && hasParts) throw new Refusal("plan.refuse.cancelAlone");
    if (!cancel && !hasParts) return request.reply(planPanel(request, table));
    return changePlan(request, table, cancel ? "cancel" : { drawTo, forty });
  },
});
