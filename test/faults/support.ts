import { expect } from "vitest";
import { dealStacked } from "../support/stacked.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const ORDER = "1,2,3,4,5,6,7,8,9,10,H,K,D,V,1,2,3,4,5,6,7,8,9,10,K,D,V";

/** Anna is up against Béla, and both hands are low enough for several draws. */
export const dealLow = (w, where = w.channel, [first, second] = [w.anna, w.bela]) =>
  dealStacked(
    w,
    [
      [first, "1 2"],
      [second, "1 2"],
    ],
    {},
    where,
  );

export async function game({ inThread = false, bot = {} } = {}) {
  const w = await world({ expectErrors: true, bot });
  const where = inThread ? w.channel.addThread("szál") : w.channel;
  await dealLow(w, where);
  return { w, where };
}

export const drawButton = (board) => controlsOf(board).find(({ label }) => label === "Draw").custom_id;

/** A move from the DMs, whose story and board can only go by the outbox. It does not wait for them. */
export const drawByDm = (person) => person.command(person.dm, "draw");

export const lastDm = (person) => textOf(person.sees(person.dm).at(-1));

export const boardsIn = (where) =>
  where.history.filter((message) => message.embeds.length > 0 && controlsOf(message).length > 0);

export const owed = (w) => w.store.outbox.lanes();

export const delivered = (w) => expect.poll(() => owed(w), { timeout: 30_000, interval: 10 }).toEqual([]);

export const logged = (w, fields) =>
  expect.poll(() => w.logs, { timeout: 30_000 }).toContainEqual(expect.objectContaining(fields));

/** The channel ends with the table's one board, which asks the open question, and tells `draws` draws once each. */
export function expectCurrent(w, where, draws) {
  const { id, moveCount, boardMessageId } = w.table(where);
  expect(boardsIn(where).map((board) => board.id)).toEqual([boardMessageId]);
  expect(where.history.at(-1).id).toBe(boardMessageId);
  expect(drawButton(where.history.at(-1))).toContain(`:${id}:${moveCount}:`);
  expect(w.story(where).match(/ draws.* 🎲 d\d+$/gm) ?? []).toHaveLength(draws);
}

export const handOf = (w, seat, where = w.channel) => w.table(where).state.players[seat].hand.join(", ");

export const timedOutMoves = (w, table) => w.store.log.moves(table.id).filter(({ madeBy }) => madeBy === "clock");
