import { expect, onTestFinished, test, vi } from "vitest";
import { Strain } from "../../src/discord/rest/strain.ts";
import { textOf, world } from "../support/world.ts";
import { lastDm } from "./support.ts";

test("under strain the board and the private result still come; the picture is left out, and the DM waits", async () => {
  const w = await world();
  await w.deal();
  const dm = lastDm(w.anna);
  const strained = vi.spyOn(Strain.prototype, "isHigh", "get").mockReturnValue(true);
  onTestFinished(() => strained.mockRestore());

  const board = w.board();
  const answer = await w.anna.press(board, board.components[0].components[0].custom_id);
  const result = await w.discord.until(() => answer.messages().find(({ onlyFor }) => onlyFor));
  expect([textOf(result), result.attachments]).toEqual([expect.stringContaining("Total"), []]);
  expect([w.board().pings, lastDm(w.anna)]).toEqual([[w.bela.id], dm]);

  strained.mockRestore();
  await w.wait(0);
  expect([lastDm(w.anna), w.anna.dm.history[0].attachments.length]).toEqual([
    expect.stringContaining(w.table().state.players[0].hand.join(", ")),
    1,
  ]);
  expect([w.story().match(/draws a card/g).length, w.store.outbox.lanes()]).toEqual([1, []]);
});

test("under strain, what follows an answer goes on one in each turn of the event loop, in order", async () => {
  const strain = new Strain();
  const turnsOfThree = async () => {
    let turn = 0;
    const count = () => {
      turn += 1;
      counter = setImmediate(count);
    };
    let counter = setImmediate(count);
    const turns = await Promise.all([1, 2, 3].map(() => strain.giveWay().then(() => turn)));
    clearImmediate(counter);
    return turns;
  };
  expect(await turnsOfThree()).toEqual([0, 0, 0]);
  vi.spyOn(strain, "isHigh", "get").mockReturnValue(true);
  expect(await turnsOfThree()).toEqual([1, 2, 3]);
});
