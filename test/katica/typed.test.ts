import { expect, test } from "vitest";
import { world } from "../support/world.ts";

async function turnWith(hand) {
  const w = await world();
  await w.run(w.anna, "katica new");
  await w.press(w.bela, "Join");
  await w.press(w.anna, "Start");
  const { id, state } = w.table();
  const players = state.players.map((player, seat) => ({ ...player, tufts: [1], ...(seat === w.up() && { hand }) }));
  w.store.tables.update(id, { cachedState: { ...state, players, row: [1, 2, 3, ...state.row.slice(3)] } });
  return w;
}

const CARDS = ["három bogár", "két fűcsomó", "olló"];

test.each([
  ["🥔 potato beetle", { type: "take", place: 2 }],
  ["Stag beetle", { type: "take", place: 3 }],
  ["szarvasbogár", { type: "take", place: 3 }],
  ["three bugs 1", { type: "take", place: 1 }],
  ["new medium", { type: "grow", trades: [{ from: 0, to: 2 }] }],
  ["2 x new small", { type: "grow", trades: [{ to: 1 }, { to: 1 }] }],
  ["💧💧 🌱->🌳", { type: "grow", trades: [{ from: 1, to: 3 }] }],
  ["two tufts small -> medium, new small", { type: "grow", trades: [{ to: 2 }, { to: 1 }] }],
  ["play scissors small -> Béla", { type: "cut", tuft: 1, target: 1 }],
  ["Throw away: olló", { type: "discard", card: "olló" }],
  ["throw away scissors", { type: "discard", card: "olló" }],
  ["🗑️ ✂️", { type: "discard", card: "olló" }],
])("%s is a move", async (typed, move) => {
  const w = await turnWith(CARDS);
  await w.run(w.anna, "katica play", { move: typed });
  expect(w.store.log.moves(w.table().id)[1]?.move).toMatchObject(move);
});

test("words that fit two moves say which", async () => {
  const w = await turnWith(["egy bogár", "három bogár", "olló"]);
  expect((await w.run(w.anna, "katica play", { move: "ladybird" })).text).toMatch(/more than one move: 👆.* \/ 1️⃣/);
  expect(w.table().moveCount).toBe(1);
});
