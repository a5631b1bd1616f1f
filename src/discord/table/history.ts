import { time } from "discord.js";
import { unixSeconds } from "../../lib/text/amounts.ts";
import type { Phrase } from "../../lib/text/phrase.ts";
import { phrase, translate } from "../../lib/text/phrase.ts";
import type { Translate } from "../../lib/text/translate.ts";
import { clip } from "../../lib/text/typing.ts";
import { clockTime } from "../../record/times.ts";
import { tableControls } from "../../tables/controls.ts";
import { MAX_WAGER_LENGTH } from "../../tables/scene-text.ts";
import type { Table } from "../../tables/schema.ts";
import type { Suggest } from "../interactions/options.ts";
import type { Request } from "../interactions/request.ts";
import { lines, markdownOf, small } from "../messages/markdown.ts";
import type { Message } from "../messages/message.ts";
import { MAX_BOX_TEXT } from "../messages/message.ts";
import { pageOf } from "../messages/paging.ts";
import { tableLink, tableTitle } from "./scene.ts";

const GAMES_A_PAGE = 8;
const GAMES_SEARCHED = 100;
/** Titles and wagers are cut shorter and shorter, until a page has room for all its games. */
const SCENE_LENGTHS = [MAX_WAGER_LENGTH, 60];
const SHORTEST_SCENE = 20;

/** The players and how it went. All of it was public. */
export function summaryOf({ store }: Request, table: Table): Phrase {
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

function entryOf(request: Request, table: Table, mostOfScene: number): string {
  const { t } = request;
  const { title, wager } = table;
  return lines(
    `${tableLink(t, table)} · ${time(unixSeconds(table.endedAt ?? table.openedAt), "d")}`,
    title && request.say("scene.title", { title: clip(title, mostOfScene) }),
    markdownOf(t, summaryOf(request, table)),
    wager && request.say("scene.wager", { wager: clip(wager, mostOfScene) }),
  );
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
  const terms = items.some(({ wager }) => wager) && small(t("scene.notEnforced"));
  const listed = (most: number): string => lines(...items.map((table) => entryOf(request, table, most)), terms);
  const text = SCENE_LENGTHS.map(listed).find(({ length }) => length <= MAX_BOX_TEXT) ?? listed(SHORTEST_SCENE);
  return {
    box: { text: text || t("table.games.none") },
    rows: [buttons],
  };
}

/** Names a game among others to pick from, in plain text. */
export function gameLabel(t: Translate, table: Table): string {
  const day = clockTime(table.endedAt ?? table.openedAt).slice(0, 10);
  return [tableTitle(t, table), day, table.title].filter(Boolean).join(" · ");
}

/** The latest games, after the one whose number is typed. */
export const suggestGames: Suggest = (request, other) => {
  const { store, t, guildId } = request;
  const typed = store.tables.byNumber(guildId, Number(other("game")) || 0);
  const latest = store.tables.listed(guildId, undefined, GAMES_SEARCHED).filter(({ id }) => id !== typed?.id);
  return [...(typed ? [typed] : []), ...latest].map((table) => ({
    name: `${gameLabel(t, table)} · ${translate(t, summaryOf(request, table))}`,
    value: String(table.number),
  }));
};
