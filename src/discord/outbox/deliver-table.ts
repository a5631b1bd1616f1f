import { RESTJSONErrorCodes } from "discord.js";
import type { OutboxRow } from "../../store/schema/outbox.ts";
import { errorCode } from "../api.ts";
import type { App } from "../app.ts";
import { MAX_TEXT, type Message } from "../message.ts";
import { boardMessage } from "../table/board.ts";
import { type Scene, sceneOf } from "../table/scene.ts";
import { storyTeller } from "../table/story.ts";
import { settle } from "./settle.ts";

/** An interaction's own ways into the channel. */
export interface Shortcut {
  /** Only when the board itself was pressed. */
  editBoard?(message: Message): Promise<void>;
  post(message: Message): Promise<string>;
}

/** The board is gone or cannot be changed, so a new message takes over. In an archived thread that also reopens it. */
const CANNOT_EDIT = new Set<number | string | null>([
  RESTJSONErrorCodes.UnknownMessage,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
]);

interface Chapter {
  rows: OutboxRow[];
  text: string;
}

/** The waiting story in as few messages as it fits. */
function chaptersOf(scene: Scene, rows: OutboxRow[]): Chapter[] {
  const tell = storyTeller(scene, rows.flatMap(({ owed }) => (owed.type === "move" ? [owed.number] : []))[0]);
  const chapters: Chapter[] = [];
  for (const row of rows) {
    if (row.owed.type !== "move" && row.owed.type !== "notice") continue;
    const text = tell(row.owed);
    const last = chapters.at(-1);
    if (last && last.text.length + text.length < MAX_TEXT) {
      last.rows.push(row);
      last.text += `\n${text}`;
    } else chapters.push({ rows: [row], text });
  }
  return chapters;
}

/** The old board turns into the story's next lines, and a new board goes below them. */
export async function deliverTable(
  { store, api }: App,
  tableId: number,
  rows: OutboxRow[],
  shortcut?: Shortcut,
): Promise<void> {
  const scene = sceneOf(store, store.tables.get(tableId));
  const { channelId } = scene.table;
  let boardId = scene.table.boardMessageId;

  const post = (message: Message, covered: OutboxRow[]): Promise<string> =>
    shortcut?.post(message) ?? api.post(channelId, message, `t${covered[0]?.id}-${covered.at(-1)?.id}`);
  const changeBoard = async (change: (messageId: string) => Promise<void>): Promise<boolean> => {
    if (boardId === null) return false;
    try {
      await change(boardId);
      return true;
    } catch (error) {
      if (CANNOT_EDIT.has(errorCode(error))) return false;
      throw error;
    }
  };
  const editBoard = (message: Message): Promise<boolean> =>
    changeBoard((messageId) => shortcut?.editBoard?.(message) ?? api.edit(channelId, messageId, message));

  for (const { rows: covered, text } of chaptersOf(scene, rows)) {
    const tell = async (message: Message): Promise<void> => {
      if (!(await editBoard(message))) await post(message, covered);
    };
    await tell({ text }).catch(async (error: unknown) => {
      // One blocked word must not hold up the table for good; the record still has it all.
      if (errorCode(error) !== RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration) throw error;
      await tell({ text: scene.t("table.blocked") });
    });
    boardId = null;
    settle(store, covered, { tableId, messageId: null });
  }

  const boardRows = rows.filter(({ owed }) => owed.type === "board");
  if (boardRows.length === 0) return;
  const wishes = boardRows.flatMap(({ owed }) => (owed.type === "board" ? [owed] : []));
  const board = boardMessage(scene, { quiet: wishes.every(({ quiet }) => quiet) });
  if (board && wishes.some(({ repost }) => repost)) {
    await changeBoard((messageId) => api.remove(channelId, messageId));
    boardId = null;
  }
  if (board && !(await editBoard(board))) boardId = await post(board, boardRows);
  settle(store, boardRows, { tableId, messageId: boardId });
}
