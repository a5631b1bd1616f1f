import { expect, test } from "vitest";
import { controlsOf, world } from "../support/world.ts";
import { boardsIn, delivered, expectCurrent, game, MINUTE } from "./support.ts";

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

test.each([10, 250])("a lost answer under %i chat messages leaves one board", async (chat) => {
  const { w } = await game();
  const isBoard = ({ body }) => !body.flags;
  w.discord.faults.add({ method: "POST", path: "/webhooks/", when: isBoard, answer: "reset", afterEffect: true });
  const stop = w.discord.onRequest(({ method }) => {
    if (method !== "GET") return;
    stop();
    for (let count = 0; count < chat; count += 1) void w.cili.say(w.channel, "csevegés");
  });
  await w.press(w.anna, "Draw");
  await delivered(w);
  expect(w.channel.history.at(-chat).content).toBe("csevegés");
  expect(boardsIn(w.channel).map(({ id }) => id)).toEqual([w.table().boardMessageId]);
});

test.each([
  ["a reminder", (w) => w.wait(4 * MINUTE), 0],
  ["a move by DM", (w) => w.run(w.anna, "draw", {}, w.anna.dm), 1],
])("%s in an archived thread leaves one board", async (_, happen, draws) => {
  const { w, where } = await game({ inThread: true });
  where.archive();
  await happen(w);
  await delivered(w);
  expectCurrent(w, where, draws);
});
