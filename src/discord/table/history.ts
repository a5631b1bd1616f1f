import { time } from "discord.js";
import { unixSeconds } from "../../lib/text/amounts.ts";
import { phrase, translate } from "../../lib/text/phrase.ts";
import { clockTime } from "../../record/times.ts";
import { tableControls } from "../../tables/controls.ts";
import type { Table } from "../../tables/schema.ts";
import type { Suggest } from "../interactions/options.ts";
import type { Request } from "../interactions/request.ts";
import { lines, markdownOf } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { pageOf } from "../messages/paging.ts";
import { tableLink, tableTitle } from "./scene.ts";

const GAMES_A_PAGE = 8;
const GAMES_SEARCHED = 100;

/** The players and how it went. All of it was public. */
function summaryOf({ store }: Request, table: Table) {
  const seated = store.tables.seats(table.id);
  const winners = seated.flatMap(({ name, won }) => (won ? name : [])).join(", ");
  const isUntold = winners === "" && !seated.some(({ tied }) => tied);
  const ending = isUntold ? "untold" : winners ? "won" : "drawn";
  const result = phrase(`table.games.${table.status === "finished" ? ending : table.status}`, { names: winners });
  const isUnconfirmed = table.mode === "hand" && table.status === "finished" && !table.confirmed;
  return phrase(isUnconfirmed ? "table.games.unconfirmed" : "table.games.summary", {
    players: seated.map(({ name }) => name).join(", "),
    result,
  });
}

/** A server's games or one person's, newest first. */
export function gamesMessage(request: Request, userId: string | undefined, page = 0): Message {
  const { store, t, guildId } = request;
  const { items, buttons } = pageOf(
    (limit, offset) => store.tables.listed(guildId, userId, limit, offset),
    page,
    (to) => tableControls.games.id(to, userId),
    GAMES_A_PAGE,
  );
  const rows = items.map((table) => {
    const date = time(unixSeconds(table.endedAt ?? table.openedAt), "d");
    return `${tableLink(t, table)} · ${date}\n${markdownOf(t, summaryOf(request, table))}`;
  });
  return {
    box: { text: lines(...rows) || t("table.games.none") },
    rows: [buttons],
  };
}

/** The latest games, after the one whose number is typed. */
export const suggestGames: Suggest = (request, other) => {
  const { store, t, guildId } = request;
  const typed = store.tables.byNumber(guildId, Number(other("game")) || 0);
  const latest = store.tables.listed(guildId, undefined, GAMES_SEARCHED).filter(({ id }) => id !== typed?.id);
  return [...(typed ? [typed] : []), ...latest].map((table) => ({
    name: [
      tableTitle(t, table),
      clockTime(table.endedAt ?? table.openedAt).slice(0, 10),
      translate(t, summaryOf(request, table)),
    ].join(" · "),
    value: String(table.number),
  }));
};
