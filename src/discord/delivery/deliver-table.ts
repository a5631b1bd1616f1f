import type { OutboxRow, Owed } from "../../store/schema/outbox.ts";
import { publicMoves } from "../../tables/disclosure.ts";
import { oweDms } from "../../tables/notices.ts";
import type { TableStore } from "../../tables/store.ts";
import type { App } from "../context.ts";
import { markdownOf } from "../messages/markdown.ts";
import { MAX_BOX_TEXT, type Message } from "../messages/message.ts";
import { isShutOut } from "../setup/places.ts";
import { boardMessage } from "../table/board.ts";
import { type Scene, sceneOf } from "../table/scene.ts";
import { tellMove } from "../table/story.ts";
import { sendDespiteAutoMod } from "./auto-mod.ts";
import { ifEditable } from "./editing.ts";
import { milderBoards } from "./milder-boards.ts";
import { strayBoard } from "./stray-board.ts";

/** An interaction's own ways into the channel. */
export interface PressSender {
  /** Only when the board itself was pressed. */
  editBoard?(message: Message): Promise<void>;
  /** It shows as a reply to the first answer: so unless that is the board, the others see a reply to nothing. */
  followUp(message: Message): Promise<string>;
}

interface Chapter {
  rows: OutboxRow[];
  text: string;
}

/** The waiting story in as few messages as it fits. */
function chaptersOf(store: TableStore, scene: Scene, rows: OutboxRow[]): Chapter[] {
  const [from] = rows.flatMap(({ owed }) => (owed.type === "move" ? [owed.number] : []));
  const moves = from === undefined ? [] : publicMoves(store, scene.table.id, from);
  const tell = (owed: Owed & { type: "move" | "notice" }): string => {
    if (owed.type === "notice") return owed.text.map((line) => markdownOf(scene.t, line)).join("\n");
    const move = moves.find(({ number }) => number === owed.number);
    return move ? tellMove(scene, move) : "…";
  };
  const chapters: Chapter[] = [];
  for (const row of rows) {
    if (row.owed.type !== "move" && row.owed.type !== "notice") continue;
    const text = tell(row.owed);
    const last = chapters.at(-1);
    if (last && last.text.length + text.length < MAX_BOX_TEXT) {
      last.rows.push(row);
      last.text += `\n${text}`;
    } else chapters.push({ rows: [row], text });
  }
  return chapters;
}

/** The old board turns into the story's next lines, and a new board goes below them. */
export async function deliverTable(
  { store, api, deliveries }: App,
  tableId: number,
  rows: OutboxRow[],
  viaPress?: PressSender,
): Promise<void> {
  const scene = sceneOf(store, store.tables.get(tableId));
  const { channelId } = scene.table;
  let boardId = deliveries.boardOf(scene.table);
  const oldBoards = rows.flatMap((row) => (row.owed.type === "oldBoard" ? [{ row, id: row.owed.messageId }] : []));
  const next = rows.find(({ owed }) => owed.type !== "oldBoard");
  if (boardId === null && next?.owed.type === "board") {
    const retired = oldBoards.map(({ id }) => id);
    boardId = await strayBoard(api, scene.table, next.at, retired).catch(() => null);
  }

  /** It is deleted later, since an archived thread allows that only once a new message has reopened it. */
  const retire = (messageId: string): void => {
    boardId = null;
    deliveries.settle([], { tableId, messageId: null });
    deliveries.note(() => store.outbox.owe({ type: "oldBoard", tableId, messageId }));
  };
  /** Puts a message in the board's place, or else at the bottom, and gives its id. */
  const put = (message: Message, covered: OutboxRow[], milder?: Iterable<Message>): Promise<string> => {
    const send = async (shown: Message): Promise<string> => {
      if (boardId !== null && viaPress?.editBoard) {
        await viaPress.editBoard(shown);
        return boardId;
      }
      if (boardId !== null) {
        if (await ifEditable(api.edit(channelId, boardId, shown))) return boardId;
        retire(boardId);
      }
      if (viaPress?.editBoard) return viaPress.followUp(shown);
      return api.post(channelId, shown, `t${covered[0]?.id}+${covered.length}`).catch((error: unknown) => {
        // A follow-up needs no permission, and is better than no board.
        if (viaPress && isShutOut(error)) return viaPress.followUp(shown);
        throw error;
      });
    };
    return sendDespiteAutoMod(scene.t, message, send, milder);
  };

  const wasFailing = scene.isChannelFailing();
  for (const { rows: covered, text } of chaptersOf(store, scene, rows)) {
    await put({ text }, covered);
    boardId = null;
    deliveries.settle(covered, { tableId, messageId: null });
  }

  if (wasFailing) deliveries.note(() => oweDms(store, store.tables.get(tableId)));

  const boardRows = rows.filter(({ owed }) => owed.type === "board");
  if (boardRows.length > 0) {
    const wishes = boardRows.flatMap(({ owed }) => (owed.type === "board" ? [owed] : []));
    const shown = boardMessage(scene, { quiet: wishes.every(({ quiet }) => quiet) });
    const called = [...(shown?.ping ?? []), ...wishes.flatMap(({ ping = [] }) => ping)];
    const board = shown && { ...shown, ping: [...new Set(called)] };
    // A pressed board is in view already, and its press must be answered by changing it.
    if (board && boardId !== null && !viaPress?.editBoard && wishes.some(({ repost }) => repost)) retire(boardId);
    if (board) boardId = await put(board, boardRows, milderBoards(store, scene, board));
    else if (boardId !== null) retire(boardId);
    deliveries.settle(boardRows, { tableId, messageId: boardId });
  }

  for (const { row, id } of oldBoards) {
    if (id !== boardId) await ifEditable(api.remove(channelId, id));
    deliveries.settle([row]);
  }
}
