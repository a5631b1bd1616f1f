import { command } from "../../src/discord/command.ts";
import { lines } from "../../src/discord/markdown.ts";
import { choice, optional, role } from "../../src/discord/options.ts";
import { logRefereeAction } from "../../src/features/registry/referee-rights.ts";
import { Refusal } from "../../src/text/phrase.ts";
import { translators } from "../../src/text/translate.ts";

export const settings = command({
  name: ["settings", "beállítások"],
  about: ["The referee role and the language", "A mesélői szerep és a nyelv"],
  options: {
    role: optional(role("szerep", ["Whose members are referees", "Ennek a tagjai a mesélők"])),
    language: optional(
      choice(
        "nyelv",
        ["The bot’s language on this server", "A bot nyelve ezen a szerveren"],
        [
          ["hu", "Hungarian", "magyar"],
          ["en", "English", "angol"],
        ],
      ),
    ),
  },
  async run(request, { role: roleId, language }) {
    const { store, guildId, userId } = request;
    request.insistOnReferee();
    // The role that everyone has shares the server's id.
    if (roleId === guildId) throw new Refusal("table.refuse.everyoneRole");
    const before = store.people.guild(guildId);
    const guild = { ...before, refereeRoleId: roleId ?? before.refereeRoleId, language: language ?? before.language };
    if (roleId || language) {
      store.transaction(() => {
        store.people.saveGuild(guild);
        logRefereeAction(store, { guildId, userId }, "settings", [roleId, language].filter(Boolean).join(" "), "");
      });
    }
    const t = translators[guild.language];
    const referees = guild.refereeRoleId
      ? t("table.settings.role", { roleId: guild.refereeRoleId })
      : t("table.settings.noRole");
    await request.reply({ text: lines(referees, t("table.settings.language")) });
  },
});
