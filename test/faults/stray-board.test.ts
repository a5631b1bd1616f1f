import { expect, test } from "vitest";
import { controlsOf, world } from "../support/world.ts";

test("a board whose id a crash lost is found again, also under the bot's later messages", async () => {
  const w = await world();
  await w.deal();
  const { id, boardMessageId } = w.table();
  await w.run(w.cili, "roll", { sides: 6, reason: "közben" });
  // As a kill between posting the board and noting it leaves things.
  w.store.tables.setBoard(id, null);
  w.store.sqlite
    .prepare("insert into outbox (lane, owed, at) values (?, ?, ?)")
    .run(`table:${id}`, JSON.stringify({ type: "board", tableId: id }), Date.now());
  await w.restart();

  const boards = w.channel.history.filter((message) => controlsOf(message).length > 0);
  expect([boards.map((board) => board.id), w.table().boardMessageId]).toEqual([[boardMessageId], boardMessageId]);
});
