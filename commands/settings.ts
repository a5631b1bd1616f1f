import { command } from "../src/discord/interactions/command.ts";
import { choice, optional } from "../src/discord/interactions/options.ts";
import { showDmsAgain } from "../src/tables/failing-channel.ts";

export const settings = command({
  name: ["settings", "beállítások"],
  about: ["Which DMs the bot sends you", "Milyen privát üzeneteket küldjön neked a bot"],
  inDms: true,
  options: {
    dms: optional(
      choice("privát", ["Leave it out to see what is set", "Ha üresen hagyod, megmutatja a beállítást"], {
        all: ["all (default)", "mindet (alapértelmezett)"],
        turns: ["turns: only when I am needed", "csak ha szükség van rám"],
        off: ["off", "semmit"],
      }),
    ),
  },
  run(request, { dms }) {
    const { store, t, userId } = request;
    if (dms)
      store.transaction(() => {
        store.people.updateDm(userId, { wanted: dms, closedUntil: 0 });
        showDmsAgain(store, userId);
      });
    return request.reply({ text: t(`table.settings.dms.${store.people.dm(userId).wanted}`) });
  },
});
