import { callOffWager, type SceneText } from "../../tables/scene-text.ts";
import type { TableStore } from "../../tables/store.ts";
import type { Message } from "../messages/message.ts";
import { boardMessage } from "../table/board.ts";
import type { Scene } from "../table/scene.ts";
import { sceneLines } from "../table/scene-lines.ts";
import { withoutWords } from "./auto-mod.ts";

/**
 * What to try when AutoMod blocks a board: each is made only once the one before it has been blocked. A lobby never
 * goes out without a wager that stands, so its wager is called off if that is blocked even by itself.
 */
export function* milderBoards(store: TableStore, scene: Scene, board: Message): Generator<Message> {
  const { t, table } = scene;
  const boardWith = (text: SceneText): Message => ({
    ...boardMessage({ ...scene, table: { ...table, ...text } }, { quiet: true }),
    ping: board.ping,
  });
  if (table.title) yield boardWith({ title: null });
  if (!table.wager) return;
  if (table.status === "lobby") {
    yield withoutWords(t, board, sceneLines(t, { ...table, title: null }));
    callOffWager(store, table.id);
  }
  yield boardWith({ title: null, wager: null });
}
