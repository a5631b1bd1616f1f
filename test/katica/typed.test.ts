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
  ["💧🌱 | 💧🌱", { type: "grow", trades: [{ to: 1 }, { to: 1 }] }],
  ["2️⃣ 🥔", { type: "take", place: 2 }],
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

test("an English error holds no Hungarian, and its example can be typed", async () => {
  const w = await turnWith(CARDS);
  const errors = {
    "one bug": "not in the hand: one bug",
    "three bugs 7": "(three bugs) takes only",
    "three bugs": "“play three bugs 2”",
    "two tufts": "“two tufts new small” or “two tufts small -> medium”",
    "two tufts new large": "(two tufts) grass only grows",
    "two tufts new smal": "the nearest is “small”",
    "two tufts new ladybird": "unknown word “ladybird”",
    "play small": "unknown card “small”",
    "play scisors": "the nearest is “scissors”",
    scissors: "“play scissors large -> Anna”",
    "throw away": "“discard scissors”",
    return: "“return ladybird”",
    "resign now": "“resign”",
    "magnifying glass": "the magnifying glass acts by itself",
    xyzzy: "one bug, three bugs",
    "kijatszk scissors": "the nearest is “play”",
    "play egy bogr": "the nearest is “one bug”",
    "two tufts new kozeps": "the nearest is “medium”",
  };
  for (const [move, cause] of Object.entries(errors)) {
    const { text } = await w.run(w.anna, "katica play", { move });
    expect(text.replaceAll("\\", "")).toContain(cause);
    expect(text).not.toMatch(/[áéíóöőúüű]|kicsi|nagy|eldob|felad|katica/);
  }
  await w.run(w.anna, "katica play", { move: "play three bugs 2" });
  expect(w.table().moveCount).toBe(2);
});

test("/card finds Katica's cards by their common names", async () => {
  const w = await world();
  const card = (name) => w.run(w.anna, "card", { name });
  const names = {
    "🔍 nagyító (magnifying glass)": ["magnifier", "Nagyító kártya", "🔍", "nagyító (magnifying glass)"],
    "✂️ olló (scissors)": ["scissor", "az olló", "✂"],
    "💧💧 két fűcsomó (two tufts)": ["2 tufts", "ketfucsomo"],
    "💧 egy fűcsomó (one tuft), 💧💧 két fűcsomó (two tufts)": ["fűcsomó", "grass"],
    "👆 egy bogár (one bug), 1️⃣2️⃣3️⃣ három bogár (three bugs)": ["bogar", "Ladybug", "katica"],
  };
  for (const [title, typed] of Object.entries(names))
    for (const name of typed) expect((await card(name)).reply.embeds[0]?.title, name).toBe(title);
  expect((await card("magnifer")).text).toContain("“magnifying glass”");
  expect((await card("nagyto")).text).toContain("“magnifying glass”");
  expect((await card("dupla fucsom")).text).toContain("“two tufts”");
  expect((await card("xyzzy")).text).toMatch(/known ones include [a-z ,]+\)/i);
});

test("an English reader gets the cards' English names in the hand, the hint, the review, the audit and the help", async () => {
  const w = await world();
  await w.run(w.anna, "katica new", { hints: true });
  await w.press(w.bela, "Join");
  await w.press(w.anna, "Start");
  const texts = [];
  for (let turn = 0; turn < 12; turn += 1) {
    const player = [w.anna, w.bela][w.up()];
    texts.push((await w.run(player, "katica play")).text);
    const hint = await w.run(player, "hint");
    texts.push(hint.text);
    await w.press(player, w.labels(hint.reply)[0], hint.reply);
  }
  await w.run(w.anna, "game resign");
  const audit = await w.run(w.anna, "audit");
  const page = w.file(audit, ".html").split('id="record"')[0];
  texts.push((await w.run(w.anna, "review")).text, audit.text, page);
  for (const text of texts) {
    expect(text).toMatch(/one bug|three bugs|one tuft|two tufts|scissors/);
    expect(text).not.toMatch(/bogár|fűcsomó|olló|nagyító/);
  }
  expect((await w.run(w.anna, "help", { topic: "katica" })).text).toContain("**scissors** (olló)");
});
