import { command } from "../src/discord/command.ts";
import { lines, plain, small } from "../src/discord/markdown.ts";
import { optional, user } from "../src/discord/options.ts";
import { tableByNumber } from "../src/discord/table/find.ts";
import { gameOption } from "../src/discord/table/table-options.ts";
import { latestRolls } from "../src/tables/latest-rolls.ts";
import { rollLog } from "../src/tables/roll-log.ts";

const MAX_ROLLS = 1000;
const SHOWN_ROLLS = 12;

export const rolls = command({
  name: ["rolls", "dobások"],
  about: ["The roll log, also as record lines", "A dobásnapló, jegyzőkönyvbe másolható sorokként is"],
  options: { game: gameOption, user: optional(user("játékos", ["Only this person’s rolls", "Csak az ő dobásai"])) },
  async run(request, { game, user: person }) {
    const { store, t, guildId, channelId } = request;
    const found =
      game === undefined
        ? latestRolls(store, guildId, person ? { userId: person.userId } : { channelId }, MAX_ROLLS)
        : store.log.rolls(tableByNumber(request, game).id).filter(({ userId }) => !person || userId === person.userId);
    if (found.length === 0) return request.reply({ text: t("table.rolls.none") });
    const { entries, record } = rollLog(store, t, found, request.userId);
    const latest = entries.slice(-SHOWN_ROLLS).map(({ line, at }) => `<t:${Math.round(at / 1000)}:t> ${plain(line)}`);
    await request.reply({
      text: lines(...latest, small(t("table.rolls.note", { count: found.length }))),
      files: [{ name: "dobasok.txt", data: record }],
    });
  },
});
