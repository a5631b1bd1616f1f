import { command } from "../../src/discord/interactions/command.ts";
import { choice, optional, role } from "../../src/discord/interactions/options.ts";
import { lines } from "../../src/discord/messages/markdown.ts";
import { paceOption } from "../../src/discord/table/table-options.ts";
import { logRefereeAction } from "../../src/features/registry/referee-rights.ts";
import { phrase, Refusal } from "../../src/lib/text/phrase.ts";
import { translators } from "../../src/lib/text/translate.ts";

export const settings = command({
  name: ["settings", "beállítások"],
  about: [
    "The referee role, the language and the default pace",
    "A mesélői szerep, a nyelv és az alapértelmezett tempó",
  ],
  options: {
    role: optional(role("szerep", ["Whose members are referees", "Ennek a tagjai a mesélők"])),
    language: optional(
      choice("nyelv", ["The bot’s language on this server", "A bot nyelve ezen a szerveren"], {
        hu: ["Hungarian", "magyar"],
        en: ["English", "angol"],
      }),
    ),
    pace: paceOption,
  },
  async run(request, { role: roleId, language, pace }) {
    const { store, guildId, userId } = request;
    // Whoever named a role that they lack must be able to mend that.
    if (!request.managesServer) request.insistOnReferee();
    // The role that everyone has shares the server's id.
    if (roleId === guildId) throw new Refusal("table.refuse.everyoneRole");
    const before = store.people.guild(guildId);
    const guild = {
      ...before,
      refereeRoleId: roleId ?? before.refereeRoleId,
      language: language ?? before.language,
      pace: pace ?? before.pace,
    };
    const facts = [
      ...(roleId ? [phrase("table.logged.role", { roleId })] : []),
      ...(language ? [phrase(`table.logged.language.${language}`)] : []),
      ...(pace ? [phrase(`table.logged.pace.${pace}`)] : []),
    ];
    if (facts.length > 0)
      store.transaction(() => {
        store.people.saveGuild(guild);
        logRefereeAction(store, { guildId, userId }, "settings", facts);
      });
    const t = translators[guild.language];
    const referees = guild.refereeRoleId
      ? t("table.settings.role", { roleId: guild.refereeRoleId })
      : t("table.settings.noRole");
    await request.reply({
      text: lines(
        referees,
        t("table.settings.language"),
        t("table.settings.pace", { pace: t(`table.pace.${guild.pace}`) }),
      ),
    });
  },
});
