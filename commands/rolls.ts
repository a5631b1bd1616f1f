import { time } from "discord.js";
import { command } from "../src/discord/interactions/command.ts";
import { flag, optional, text, user } from "../src/discord/interactions/options.ts";
import { lines, plain, small } from "../src/discord/messages/markdown.ts";
import { tableByNumber } from "../src/discord/table/find.ts";
import { gameOption } from "../src/discord/table/table-options.ts";
import { unixSeconds } from "../src/lib/text/amounts.ts";
import { readSpan } from "../src/record/times.ts";
import { latestRolls } from "../src/tables/latest-rolls.ts";
import { rollLog } from "../src/tables/roll-log.ts";
import type { RollRow } from "../src/tables/schema.ts";

const MAX_ROLLS = 1000;
const SHOWN_ROLLS = 12;

export const rolls = command({
  name: ["rolls", "dobások"],
  about: ["The roll log, also as record lines", "A dobásnapló, jegyzőkönyvbe másolható sorokként is"],
  options: {
    game: gameOption,
    user: optional(user("játékos", ["Only this person’s rolls", "Csak az ő dobásai"])),
    free: flag("szabad", ["Only those made with /roll", "Csak a /dobás paranccsal gurítottak"]),
    since: optional(
      text(
        "ettől",
        ["Such as 2026-12-24, 2026-12-24 18:30 or 3h", "Például 2026.12.24., 2026.12.24. 18:30 vagy 3 óra"],
        { most: 40 },
      ),
    ),
    until: optional(
      text(
        "eddig",
        ["Written like since; that day or minute is included", "Mint az ettől; az a nap vagy perc még benne van"],
        { most: 40 },
      ),
    ),
  },
  async run(request, { game, user: person, free = false, since, until }) {
    const { store, t, guildId, channelId } = request;
    const span = {
      from: since === undefined ? 0 : readSpan(since, store.now()).from,
      to: until === undefined ? Number.MAX_SAFE_INTEGER : readSpan(until, store.now()).to,
    };
    const isWanted = ({ userId, at, tableId }: RollRow): boolean =>
      (!person || userId === person.userId) && at >= span.from && at <= span.to && !(free && tableId !== null);
    const table = game === undefined ? undefined : tableByNumber(request, game);
    const found = table
      ? [...store.log.rolls(table.id), ...store.log.rollsByHand(table.id)].filter(isWanted)
      : latestRolls(store, guildId, person ? { userId: person.userId } : { channelId }, MAX_ROLLS, {
          ...span,
          onlyFree: free,
        });
    if (found.length === 0) return request.reply({ text: t("table.rolls.none") });
    const { entries, record } = rollLog(store, t, found, request.userId);
    const latest = entries.slice(-SHOWN_ROLLS).map(({ line, at }) => `${time(unixSeconds(at), "f")} ${plain(line)}`);
    await request.reply({
      text: lines(...latest, small(t("table.rolls.note", { count: found.length }))),
      files: [{ name: `${t("table.file.rolls")}.txt`, data: record }],
    });
  },
});
