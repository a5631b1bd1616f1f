import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { MAX_OPTIONS, MOST_ROWS, translateButtons } from "../../../discord/messages/components.ts";
import { lines, markdownOf, plain } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { pageOf } from "../../../discord/messages/paging.ts";
import { markAt, tableList } from "../../../discord/table/list.ts";
import { tableLink, tableTitle } from "../../../discord/table/scene.ts";
import { canOnlyBeVoided } from "../../../tables/apply-move.ts";
import { tableControls } from "../../../tables/controls.ts";
import { isOver } from "../../../tables/disclosure.ts";
import type { RefereeTask } from "../../../tables/hooks.ts";
import type { Table } from "../../../tables/schema.ts";
import { awaitsConfirming } from "../../registry/held-stakes.ts";
import { type DESK_PAGES, doorControls } from "../controls.ts";
import { tasksOn } from "../tasks.ts";
import { addedTo, buttonsFor, row } from "./buttons.ts";
import { noteDeskVisit } from "./calling.ts";

// The referees' desk. Each job checks the referee's right for itself, so these pages only decide what is offered.

const TASKS_A_PAGE = 4;
const BUTTONS_A_TASK = 3;

/** Discord refuses a message that has a button, or an option of a menu, twice. */
const onceEach = <Item extends { id: string | number }>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

export const judgedBy = ({ store, guildId, userId }: Request): Table[] =>
  store.tables.liveOnServer(guildId).filter(({ judgeId }) => judgeId === userId);

export function deskMessage(request: Request, asked = 0): Message {
  const { store, t, guildId } = request;
  const { run, back } = buttonsFor(request);
  // Whoever named a role that they lack must be able to mend that.
  if (!request.isReferee && request.managesServer) return deskPage(request, "setUp");
  const home = back(doorControls.door.id("home"));
  if (!request.isReferee) {
    const judged = deskTablesMessage(request);
    return { ...judged, rows: [...(judged.rows ?? []), [home]] };
  }
  const tasks = tasksOn(store, guildId);
  noteDeskVisit(request, tasks);
  const { items, buttons: paging } = pageOf(tasks, asked, (page) => doorControls.desk.id(page), TASKS_A_PAGE);
  const buttons = items.flatMap((task, place) =>
    translateButtons(t, task.buttons.slice(0, BUTTONS_A_TASK)).map(
      (button): Button => ({ ...button, label: `${markAt(place)} ${button.label}`, style: "good" }),
    ),
  );
  const page = (name: DeskPage): Button => ({ id: doorControls.deskPage.id(name), label: t(`home.page.${name}`) });
  return {
    text: lines(
      t(tasks.length > 0 ? "home.text.deskWaiting" : "home.text.deskEmpty"),
      ...items.map(({ text }, place) => `${markAt(place)} ${markdownOf(t, text)}`),
    ),
    rows: [
      [...onceEach(buttons), ...paging],
      [run("tables", "referee games"), page("goods"), page("academy"), ...addedTo(request, "desk")],
      [page("setUp"), page("repairs"), home],
    ],
  };
}

type DeskPage = (typeof DESK_PAGES)[number];

function deskRows(request: Request, page: DeskPage): Button[][] {
  const { run, view, form } = buttonsFor(request);
  const job = (name: "gold" | "grant" | "sell" | "take" | "move" | "copy" | "makers" | "reverse"): Button =>
    form(name, `referee ${name}`);
  // Left empty, it would be the game of whichever channel the desk was opened in.
  const onGame = (name: "void" | "confirm"): Button => form(name, `referee ${name}`, { needs: "game" });
  switch (page) {
    case "goods":
      return [
        [job("gold"), job("grant"), job("sell")],
        [form("theirCollection", "referee collection"), job("copy")],
        [form("import", "referee import"), view("export", "referee export"), ...addedTo(request, "goods")],
      ];
    case "academy":
      return [
        [form("inventCard", "academy card"), form("inventRank", "academy rank"), form("retire", "academy retire")],
        [run("houseRules", "academy rules"), run("inventions", "academy list"), job("makers")],
      ];
    case "setUp":
      return [
        [form("serverSettings", "referee settings"), run("check", "referee check")],
        [run("post", "home", { given: { post: true } }), view("log", "referee log")],
      ];
    case "repairs":
      return [
        [onGame("void"), onGame("confirm"), job("reverse")],
        [job("take"), job("move"), form("editCharacter", "referee character")],
      ];
  }
}

export function deskPage(request: Request, page: DeskPage): Message {
  if (!request.managesServer) request.insistOnReferee();
  const backTo = request.isReferee ? doorControls.desk.id() : doorControls.door.id("home");
  return {
    text: request.t(`home.text.${page}`),
    rows: [...deskRows(request, page), [buttonsFor(request).back(backTo)]],
  };
}

/** The live tables that the asker may referee, after what waits. A judge gets only their own. */
export function deskTablesMessage(request: Request): Message {
  const { store, t, guildId } = request;
  const tables = request.isReferee ? store.tables.liveOnServer(guildId) : judgedBy(request);
  if (tables.length === 0) request.insistOnReferee();
  const unpaid = request.isReferee
    ? [...store.heldStakes.onServer(guildId), ...store.debts.tablesAwaitingReferee(guildId)]
    : [];
  const listed = onceEach([...tables, ...unpaid]);
  // A table's own line says as much as a task that only leads to that table.
  const isListed = ({ buttons }: RefereeTask): boolean =>
    listed.some(({ id }) => buttons[0]?.id === doorControls.deskTable.id(id));
  const waiting = request.isReferee ? tasksOn(store, guildId).filter((task) => !isListed(task)) : [];
  const options = listed
    .slice(-MAX_OPTIONS * (MOST_ROWS - 1))
    .map((table) => ({ label: tableTitle(t, table), value: String(table.id) }));
  return {
    ...tableList(
      request,
      listed,
      waiting.map(({ text }) => markdownOf(t, text)),
    ),
    rows:
      options.length > 0 ? [{ id: doorControls.deskTable.id(), placeholder: t("home.menu.deskTable"), options }] : [],
  };
}

/** A referee's orders for one table. Each form asks only for the reason. */
export function deskTablePage(request: Request, table: Table): Message {
  const { store, t, asker } = request;
  if (table.judgeId !== asker.userId) request.insistOnReferee();
  const { run, form, back } = buttonsFor(request);
  const byHand = table.mode === "hand";
  const order = (name: "pause" | "resume" | "force" | "remove" | "open" | "void" | "confirm", given = {}): Button =>
    form(name, `referee ${name}`, { given: { game: table.number, ...given } });
  const tasks = tasksOn(store, table.guildId).filter(({ tableId }) => tableId === table.id);
  const ownPage = doorControls.deskTable.id(table.id);
  const isPlayable = table.status === "running" && !byHand && !canOnlyBeVoided(table);
  const isAwaited = table.status === "finished" && (awaitsConfirming(store, table) || (byHand && !table.confirmed));
  return {
    text: lines(
      isOver(table) ? tableLink(t, table) : tableList(request, [table]).text,
      plain(
        store.tables
          .seats(table.id)
          .map(({ name }) => name)
          .join(", "),
      ),
      ...tasks.map(({ text }) => markdownOf(t, text)),
    ),
    rows: [
      translateButtons(
        t,
        tasks.flatMap(({ buttons }) => buttons).filter(({ id }) => id !== ownPage),
      ),
      row(
        isAwaited && { ...order("confirm", byHand ? {} : { winner: null, tie: null }), style: "good" },
        isPlayable && order(table.paused ? "resume" : "pause"),
        isPlayable && order("force"),
        !isOver(table) && order("remove"),
      ),
      row(
        isOver(table)
          ? table.setup !== null && { id: tableControls.audit.id(table.id), label: t("table.button.audit") }
          : order("open"),
        table.status !== "void" && table.status !== "closed" && order("void"),
        request.isReferee && run("log", "referee log", { given: { game: table.number } }),
      ),
      [back(doorControls.desk.id())],
    ],
  };
}
