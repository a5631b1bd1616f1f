import type { Request } from "../../../discord/interactions/request.ts";
import type { Button } from "../../../discord/messages/components.ts";
import { lines } from "../../../discord/messages/markdown.ts";
import type { Message } from "../../../discord/messages/message.ts";
import { boardMessage } from "../../../discord/table/board.ts";
import { sceneOf, tableLink } from "../../../discord/table/scene.ts";
import { Refusal } from "../../../lib/text/phrase.ts";
import { isCoached } from "../../../tables/coaching.ts";
import { tableControls } from "../../../tables/controls.ts";
import { seatOf } from "../../../tables/person.ts";
import { gameOf } from "../../../tables/rules.ts";
import type { Table } from "../../../tables/schema.ts";
import { doorControls } from "../controls.ts";
import { buttonsFor, row } from "./buttons.ts";

const backToGames = (request: Request): Button => buttonsFor(request).back(doorControls.door.id("games"));

/** A lobby is shown as it is, since joining and starting accept what is in view. */
function lobbyPage(request: Request, table: Table): Message {
  const { store } = request;
  const { run } = buttonsFor(request);
  const lobby = boardMessage(sceneOf(store, table), { quiet: true }) ?? {};
  const seated = store.tables.seats(table.id);
  const here = { tableId: table.id };
  const own = row(
    seated.some(({ userId }) => userId === null) &&
      run("removeComputer", "game computer", { ...here, given: { remove: true } }),
    run("showBoard", "game show", here),
  );
  const isSeated = seated.some(({ userId }) => userId === request.userId);
  return {
    ...lobby,
    text: lines(tableLink(request.t, table), lobby.text),
    rows: [...(lobby.rows ?? []), [...(isSeated ? own : []), backToGames(request)]],
  };
}

function runningRows(request: Request, table: Table): Button[][] {
  const { store, t } = request;
  const { run, form } = buttonsFor(request);
  const here = { tableId: table.id };
  const { ownDecks } = gameOf(store, table);
  const hand: Button = { ...run("hand", "hand", here), style: "main" };
  const showing = row(hand, run("showBoard", "game show", here), ownDecks && run("myDeck", "deck show", here));
  if (table.mode === "hand") return [showing, [form("endGame", "game end", { ...here, given: { game: null } })]];
  const resign = { id: tableControls.resign.id(table.id), label: t("table.button.resign") };
  return [
    showing,
    row(
      ownDecks && run("plan", "plan", here),
      isCoached(store, table) && run("hint", "hint", here),
      run("say", "say", here),
    ),
    row(
      table.paused ? run("resume", "game resume", here) : table.policy.mayPause && run("askPause", "game pause", here),
      resign,
    ),
  ];
}

function endedRows(request: Request, { id, number, policy }: Table): Button[][] {
  const { t } = request;
  const rematch = policy.seats === "open" && { id: tableControls.rematch.id(id), label: t("table.button.rematch") };
  const audit = { id: tableControls.audit.id(id), label: t("table.button.audit") };
  const review = { id: tableControls.review.id(id), label: t("coach.button.review") };
  return [
    row(
      rematch,
      audit,
      review,
      !request.inDm && buttonsFor(request).run("rolls", "rolls", { given: { game: number } }),
    ),
  ];
}

/** All that a player can do at a table, besides the moves, which are under their hand. */
export function myTablePage(request: Request, table: Table): Message {
  if (table.status === "lobby") return lobbyPage(request, table);
  if (table.setup === null) throw new Refusal("table.refuse.ended");
  seatOf(request.store, table, request.userId);
  const rows = table.status === "running" ? runningRows(request, table) : endedRows(request, table);
  const added = request.hooks.flatMap((hooks) => hooks.tableButtons?.(request, table) ?? []);
  return {
    text: tableLink(request.t, table),
    rows: [...rows, added, [backToGames(request)]],
  };
}
