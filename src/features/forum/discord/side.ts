import type { Request } from "../../../discord/interactions/request.ts";
import { routes } from "../../../discord/interactions/routes.ts";
import { MAX_OPTIONS } from "../../../discord/messages/components.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { unclearNames } from "../../../discord/pictures/name-label.ts";
import type { Picture } from "../../../discord/pictures/picture.ts";
import type { DiscordSide } from "../../../discord/side.ts";
import { tableById } from "../../../discord/table/find.ts";
import { gameLabel, summaryOf } from "../../../discord/table/history.ts";
import { Refusal, translate } from "../../../lib/text/phrase.ts";
import type { Translate } from "../../../lib/text/translate.ts";
import { MAX_TABLES_A_PERSON } from "../../../tables/lobby.ts";
import type { Table } from "../../../tables/schema.ts";
import { forumControls } from "../controls.ts";
import { hasResult } from "../hooks.ts";
import { type Account, accountOf } from "./account.ts";
import { inert, inMessages } from "./copyable.ts";
import { resultPicture } from "./painting.ts";

/** Copying more of them one by one is more work than opening a file. */
const MOST_MESSAGES = 5;

/** Every line begins with a mark, so that no name or speech can make it a heading, a list or a quote. */
function passagesOf(t: Translate, account: Account, story: string[]): string[] {
  const { title, game, date, cast, headline, reasons, stake, wager, verdict } = account;
  return [
    title && `🎭 ${title}`,
    `📅 ${game} · ${date}`,
    ...cast,
    ...markedPlayers(account).flatMap(({ name }, seat) => (name === account.players[seat]?.name ? [] : `🖼️ ${name}`)),
    ...(story.length > 0 ? ["", ...story] : []),
    "",
    headline,
    ...reasons.map((reason) => `▸ ${reason}`),
    stake,
    wager && `${wager}\n▸ ${t("scene.notEnforced")}`,
    verdict,
  ].filter((passage) => passage !== null);
}

/** As many as a plate of the picture has room for. */
const LETTERS_ON_A_PLATE = 24;

/** A name that the picture cannot tell from the others gets its seat's number before it. */
function markedPlayers({ players }: Account): Account["players"] {
  const unclear = unclearNames(
    players.map(({ name }) => name),
    LETTERS_ON_A_PLATE,
  );
  return players.map((player, seat) =>
    unclear.has(player.name) ? { ...player, name: `(${seat + 1}) ${player.name}` } : player,
  );
}

function pictureOf(t: Translate, account: Account): Picture {
  const { title, game, date, headline, reasons, wager, verdict } = account;
  const players = markedPlayers(account);
  return resultPicture({
    ...{ title, game, date, players, verdict },
    reasons: players.some(({ hasWon }) => hasWon) ? reasons : [headline, ...reasons],
    wager: wager === null ? null : { text: wager, otherwise: t("forum.wagerInText") },
  });
}

/** The picture comes first, with the bot's own words, so that the messages below it hold nothing but what is copied. */
async function replyWithResult(request: Request, table: Table): Promise<void> {
  const { store, t } = request;
  if (!hasResult(table)) throw new Refusal("forum.noResult", { number: table.number });
  await request.deferHeavy();
  const account = accountOf(store, store.tables.get(table.id));
  const passages = passagesOf(t, account, account.story);
  const whole = inMessages(passages.map(inert));
  const picture = pictureOf(t, account);
  if (whole && whole.length <= MOST_MESSAGES) {
    await request.reply({ text: t("forum.how", { count: whole.length }), picture });
    for (const text of whole) await request.reply({ text });
    return;
  }
  const files = [
    { name: `${table.game}-${table.number}-${t("table.file.story")}.txt`, data: `${passages.join("\n")}\n` },
  ];
  await request.reply({ text: t("forum.inFile", { most: MOST_MESSAGES }), picture, files });
  for (const text of inMessages(passagesOf(t, account, []).map(inert)) ?? []) await request.reply({ text });
}

function latestGames(request: Request): Message {
  const { store, t, userId } = request;
  const options = store.tables
    .listed(request.homeServer ?? "", userId, MAX_TABLES_A_PERSON + MAX_OPTIONS)
    .filter(hasResult)
    .sort((a, b) => (b.endedAt ?? 0) - (a.endedAt ?? 0))
    .slice(0, MAX_OPTIONS)
    .map((table) => ({
      label: gameLabel(t, table),
      description: translate(t, summaryOf(request, table)),
      value: String(table.id),
    }));
  if (options.length === 0) return { text: t("forum.none") };
  return {
    text: t("forum.which"),
    rows: [{ id: forumControls.forumPick.id(), placeholder: t("forum.menu"), options }],
  };
}

export const side: DiscordSide = {
  requestHooks: {
    doorButtons: ({ t }, page) =>
      page === "games" ? [{ id: forumControls.forumGames.id(), label: t("forum.button") }] : [],
    tableButtons: ({ t }, table) =>
      hasResult(table) ? [{ id: forumControls.forum.id(table.id), label: t("forum.button") }] : [],
  },
  routes: routes(forumControls, {
    forum: (request, id) => replyWithResult(request, tableById(request, id)),
    forumGames: (request) => request.reply(latestGames(request)),
    forumPick: (request) => replyWithResult(request, tableById(request, Number(request.value))),
  }),
};
