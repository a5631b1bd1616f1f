import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { MAX_OPTIONS } from "../../../discord/messages/components.ts";
import { lines, markdownOf, small } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { inboxMessage } from "../../../discord/table/list.ts";
import { tableLink, tableTitle } from "../../../discord/table/scene.ts";
import { tablesOfPlayer } from "../../../tables/asking.ts";
import { inboxOf } from "../../../tables/inbox.ts";
import { fullName } from "../../registry/characters.ts";
import { doorControls, type PLAYER_PAGES, requestControls } from "../controls.ts";
import { requestOf } from "../requests.ts";
import { tasksOn } from "../tasks.ts";
import { addedTo, buttonsFor, row, waysToACharacter } from "./buttons.ts";
import { judgedBy } from "./desk.ts";
import { errandButtons } from "./errands.ts";
import { goodsPhrase } from "./requests.ts";

// The pages of `/home` that are for every member.

const LOBBIES_SHOWN = 5;
const WAITING_SHOWN = 8;
const ENDED_OFFERED = 3;

const deskButton = ({ t }: Request, waiting = 0): Button => ({
  id: doorControls.desk.id(),
  label: `${t("home.page.desk")}${waiting > 0 ? ` (${waiting})` : ""}`,
  style: waiting > 0 ? "good" : "plain",
});

/** It says nothing that could cease to be true, and its buttons answer each presser privately. */
export function postedDoor(request: Request): Message {
  const { page } = buttonsFor(request);
  const play: Button = { ...page("play"), style: "main" };
  return {
    text: request.t("home.text.posted"),
    rows: [[play, page("games"), page("cards"), page("more"), deskButton(request)]],
  };
}

function homePage(request: Request): Message {
  const { store, t, inDm } = request;
  const { page } = buttonsFor(request);
  const waiting = inboxOf(store, request.userId);
  const inbox = waiting.slice(0, WAITING_SHOWN).map(({ text }) => `- ${markdownOf(t, text)}`);
  const games: Button =
    waiting.length > 0
      ? { ...page("games"), label: t("home.waiting", { count: waiting.length }), style: "good" }
      : page("games");
  const hasDesk = !inDm && (request.isReferee || request.managesServer || judgedBy(request).length > 0);
  return {
    text: lines(
      inbox.length > 0 ? t("table.inbox.heading") : t("home.text.home"),
      ...inbox,
      waiting.length > WAITING_SHOWN && "…",
      inDm && small(t("home.text.inDm")),
    ),
    rows: [
      row(
        !inDm && { ...page("play"), style: "main" },
        games,
        !inDm && page("cards"),
        page("more"),
        hasDesk && deskButton(request, request.isReferee ? tasksOn(store, request.guildId).length : 0),
      ),
    ],
  };
}

function waysToPlay(request: Request, path: string): Button[] {
  const { run, form } = buttonsFor(request);
  return [
    { ...run("computer", path, { given: { computer: true } }), style: "main" },
    form("challenge", path, { given: { computer: null }, needs: "with" }),
    form("openTable", path, { given: { computer: null, with: null } }),
  ];
}

function playPage(request: Request): Message {
  const { store, t, guildId } = request;
  const lobbies = store.tables
    .liveOnServer(guildId)
    .filter(({ status, policy }) => status === "lobby" && policy.seats === "open" && !policy.isByInvitation)
    .slice(-LOBBIES_SHOWN);
  return {
    text: lines(
      t("home.text.play"),
      lobbies.length > 0 && t("home.text.lobbies"),
      ...lobbies.map((table) => tableLink(t, table)),
    ),
    rows: [waysToPlay(request, "game new"), [buttonsFor(request).page("katica"), ...addedTo(request, "play")]],
  };
}

/** The inbox with its buttons, and a way to all that can be done at each of one's tables. */
function gamesPage(request: Request): Message {
  const { store, t, userId, inDm } = request;
  const { run, view } = buttonsFor(request);
  const inbox = inboxMessage(request, { mostRows: 2 });
  const tables = [
    ...tablesOfPlayer(store, userId),
    ...store.tables.latestEnded({ userId }, ENDED_OFFERED).filter(({ setup }) => setup),
  ]
    .filter(({ guildId }) => inDm || guildId === request.guildId)
    .slice(0, MAX_OPTIONS);
  const options = tables.map((table) => ({
    label: tableTitle(t, table),
    value: String(table.id),
    description: store.tables
      .seats(table.id)
      .map(({ name }) => name)
      .join(", "),
  }));
  return {
    ...inbox,
    rows: [
      ...(inbox.rows ?? []),
      ...(options.length > 0 ? [{ id: doorControls.myTable.id(), placeholder: t("home.menu.myTable"), options }] : []),
      row(!inDm && view("allGames", "games"), run("review", "review"), ...(inDm ? [] : addedTo(request, "games"))),
    ],
  };
}

function cardsPage(request: Request): Message {
  const { store, t, guildId, userId } = request;
  const { run, view, form, page } = buttonsFor(request);
  const character = store.characters.active(guildId, userId);
  const decks = [run("decks", "deck build"), run("ranks", "deck ranks")];
  if (!character)
    return { text: t("home.text.noCharacter"), rows: [waysToACharacter(request), [run("shop", "shop"), ...decks]] };
  const asked = requestOf(store, request.asker);
  const hasSeveral = store.characters.of(guildId, userId).length > 1;
  return {
    text: lines(
      request.say("registry.purse", { name: fullName(character), gold: character.gold }),
      asked && small(request.say("home.request.waiting", { goods: goodsPhrase(asked.goods) })),
    ),
    rows: [
      [(hasSeveral ? view : run)("collection", "collection"), run("shop", "shop"), ...decks],
      [form("trade", "trade offer"), run("trades", "trade list"), form("genuine", "genuine")],
      row(
        page("characters"),
        { id: requestControls.askReferee.id(), label: t(asked ? "home.request.change" : "home.request.ask") },
        asked && { id: requestControls.withdrawRequest.id(asked.id), label: t("home.request.withdraw") },
      ),
    ],
  };
}

function charactersPage(request: Request): Message {
  const { view, form } = buttonsFor(request);
  const own = request.store.characters.of(request.guildId, request.userId).filter(({ retired }) => !retired);
  return {
    text: request.t("home.text.characters"),
    rows: [
      row(
        view("myCharacters", "character show"),
        own.length > 1 && form("switch", "character use"),
        own.length > 0 && form("rename", "character rename"),
      ),
      waysToACharacter(request),
    ],
  };
}

function morePage(request: Request): Message {
  const { view, form, page } = buttonsFor(request);
  const onServer = [view("leaderboard", "leaderboard"), form("roll", "roll"), view("rolls", "rolls")];
  return {
    text: request.t("home.text.more"),
    rows: [[page("rules"), form("audit", "audit"), page("settings")], request.inDm ? [] : onServer],
  };
}

function rulesPage(request: Request): Message {
  const { run, view, form } = buttonsFor(request);
  return {
    text: request.t("home.text.rules"),
    rows: [
      [view("help", "help"), form("card", "card")],
      request.inDm ? [] : [run("houseRules", "academy rules"), run("inventions", "academy list")],
    ],
  };
}

function settingsPage(request: Request): Message {
  const { run, form } = buttonsFor(request);
  return {
    text: request.t("home.text.settings"),
    rows: [
      row(form("dms", "settings"), form("away", "away"), !request.inDm && form("answers", "answers")),
      [run("privacy", "privacy show"), run("myData", "privacy export"), run("erase", "privacy erase")],
    ],
  };
}

const katicaPage = (request: Request): Message => ({
  text: request.t("home.text.katica"),
  rows: [waysToPlay(request, "katica new"), [buttonsFor(request).run("help", "help", { given: { topic: "katica" } })]],
});

type PlayerPage = (typeof PLAYER_PAGES)[number];

const PAGES: Record<PlayerPage, [draw: (request: Request) => Message, parent?: PlayerPage]> = {
  home: [homePage],
  play: [playPage, "home"],
  katica: [katicaPage, "play"],
  games: [gamesPage, "home"],
  cards: [cardsPage, "home"],
  characters: [charactersPage, "cards"],
  more: [morePage, "home"],
  rules: [rulesPage, "more"],
  settings: [settingsPage, "more"],
};

export function doorPage(request: Request, name: PlayerPage): Message {
  const [draw, parent] = PAGES[name];
  const { rows = [], ...message } = draw(request);
  const back = parent ? [buttonsFor(request).back(doorControls.door.id(parent))] : [];
  return { ...message, rows: [...rows, [...errandButtons(request), ...back]] };
}
