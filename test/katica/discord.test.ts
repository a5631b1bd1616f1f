import { expect, test } from "vitest";
import { sealOf } from "../../src/engine/dice.ts";
import { GAMES } from "../../src/games/index.ts";
import { cardText } from "../../src/games/katica/discord/wording.ts";
import { translators } from "../../src/lib/text/translate.ts";
import { checkRecord } from "../../src/record/check.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

/** The seed is fixed, so that each test plays the same game every time. */
async function deal(w, people, options = {}) {
  await w.run(people[0], "katica new", options);
  const seed = sealOf("meadow");
  w.store.tables.update(w.table().id, { seed, seal: sealOf(seed) });
  for (const person of people.slice(1)) await w.press(person, "Join");
  await w.press(people[0], "Start");
}

const isAsking = (w) => w.table().state.scared.length > 0;

async function byButtons(w, player) {
  if (isAsking(w)) return w.press(player, "↩️");
  const { reply } = await w.press(player, "My hand");
  expect(reply.onlyFor).toBeTruthy();
  return w.press(player, w.labels(reply)[0], reply);
}

async function byCommands(w, player) {
  const [first] = await player.autocomplete(w.channel, "katica play", "move", "");
  return w.run(player, "katica play", { move: player === w.anna ? first.value : first.name });
}

async function playUntil(w, players, takeTurn, isDone) {
  while (!isDone()) {
    const before = w.table().moveCount;
    await takeTurn(w, players[w.up()]);
    expect(w.table().moveCount).toBeGreaterThan(before);
  }
}

async function expectCleanAudit(w) {
  const { seal, seed, rollCount } = w.table();
  expect(textOf(w.board())).toMatch(new RegExp(`CLEAN[^]*${seed}`));
  const audit = await w.run(w.dani, "audit");
  expect(audit.text).toMatch(/^\*\*CLEAN/);
  const record = w.file(audit, "katica-1.txt");
  const checks = { seal, sealOpened: true, rollsChecked: rollCount };
  expect(checkRecord(record, Object.values(GAMES))).toMatchObject({ verdict: "clean", checks });
  const file = { name: "katica.txt", bytes: Buffer.from(record) };
  expect((await w.run(w.dani, "audit", { file })).text).toMatch(/^\*\*CLEAN/);
}

test.each([
  ["buttons with DMs closed", byButtons, true],
  ["commands", byCommands, false],
])("a whole game by %s, across a restart, audits clean", async (_, takeTurn, dmsClosed) => {
  const w = await world({ dmsClosed });
  const players = [w.anna, w.bela, w.cili];
  await deal(w, players, { first: "die" });
  await playUntil(w, players, takeTurn, () => w.table().moveCount > 6);
  await w.restart();
  await playUntil(w, players, takeTurn, () => w.table().status !== "running");
  expect(w.story()).toMatch(/bugs are hidden/);
  expect(w.board().attachments).toHaveLength(1);
  await expectCleanAudit(w);
});

test("hands and roll results stay private while the game runs", async () => {
  const w = await world();
  await deal(w, [w.anna, w.bela], { starter: w.bela });
  await w.run(w.bela, "katica play", { move: `eldob ${w.table().state.players[1].hand[0]}` });
  await w.run(w.bela, "hand", {}, w.bela.dm);
  expect(textOf(w.bela.sees(w.bela.dm).at(-1))).toContain(
    `You drew: ${cardText(translators.en, w.table().state.players[1].hand.at(-1))}`,
  );
  expect(w.story()).not.toMatch(/Your cards|You drew|d\d+ ?=/);
  for (const person of [w.anna, w.bela, w.referee]) {
    const log = w.file(await w.run(person, "rolls", { game: 1 }), ".txt");
    expect(log).toContain("d32=?");
    expect(log).not.toMatch(/d\d+=\d/);
  }
  expect((await w.press(w.cili, "My hand")).text).toContain("You do not sit");
});

test("a wrong move says why and changes nothing", async () => {
  const w = await world();
  await deal(w, [w.anna, w.bela]);
  const { state } = w.table();
  const answer = async (person, move) => (await w.run(person, "katica play", { move })).text;
  expect(await answer(w.bela, "egy bogár")).toContain("Anna’s turn");
  expect(await answer(w.anna, "eldob nagyító")).toContain("not in the hand");
  expect(await answer(w.anna, "olo")).toContain("“scissors”");
  expect(await answer(w.anna, "olló nagy -> Bélus")).toContain("Béla");
  expect((await w.run(w.anna, "draw")).text).toMatch(/another game|different game/i);
  expect(await w.bela.autocomplete(w.channel, "katica play", "move", "")).toEqual([]);
  expect(w.table().state).toEqual(state);
});

test("a card is thrown away in one tap, and a second press of the same hand does not", async () => {
  const w = await world();
  await deal(w, [w.anna, w.bela]);
  const { reply } = await w.run(w.anna, "katica play");
  await w.press(w.anna, "🗑️", reply);
  expect(w.story()).toContain("**Anna** throws a card away");
  await w.press(w.anna, w.labels(reply)[0], reply, { stale: true });
  expect(w.table().moveCount).toBe(2);
});

test.each([
  ["/choose", (w, asked) => w.run(asked, "choose", { option: lastChoice(w) }), "runs back"],
  ["the clock", (w) => w.wait(46_000), "⏰"],
  ["resigning", (w, asked) => w.run(asked, "game resign"), "resigned"],
])("a nagyító's question is settled by %s", async (_, settle, told) => {
  const w = await world();
  const players = [w.anna, w.bela, w.cili];
  await deal(w, players);
  await playUntil(w, players, byCommands, () => isAsking(w));
  const asked = players[w.up()];
  const { moveCount, state } = w.table();
  await w.press(
    players.find((other) => other !== asked),
    "↩️",
  );
  expect(w.table().moveCount).toBe(moveCount);

  const storySoFar = w.channel.history.length - 1;
  await settle(w, asked);
  expect(w.channel.history.slice(storySoFar).map(textOf).join()).toContain(told);
  expect(w.table().state.players[state.scared[0]].bugs.length).toBeLessThan(state.players[state.scared[0]].bugs.length);
  for (const player of players) if (w.table().status === "running") await w.run(player, "game resign");
  await expectCleanAudit(w);
});

const lastChoice = (w) =>
  w
    .labels(w.board())
    .at(-2)
    .replace(/^[^a-z]+/, "");

test("a silent player discards, and the computers finish the game after a resignation", async () => {
  const w = await world({ language: "hu" });
  await w.run(w.anna, "katica new");
  for (let seat = 1; seat < 4; seat += 1) await w.run(w.anna, "game computer");
  expect((await w.run(w.bela, "game join")).text).toContain("legfeljebb 4");
  await w.run(w.anna, "game start");
  await w.wait(301_000);
  expect(w.story()).toContain("🗑️ **Anna** eldob egy lapot");
  await w.run(w.anna, "game resign");
  expect(w.table()).toMatchObject({ status: "finished", verdict: "clean" });
  expect((await w.run(w.anna, "help", { topic: "katica" })).text).toMatch(/\/home.*A réten.*A fűcsomók elfogyhatnak/s);
});

test("a table opened with hints gives people hints, with the signs of the move's button and the meadow", async () => {
  const w = await world({ realPictures: true });
  await deal(w, [w.anna, w.bela], { hints: true });
  const { reply: hand } = await w.press(w.anna, "My hand");
  const buttons = controlsOf(hand);
  const hint = await w.press(w.anna, "Hint", hand);
  const [follow] = controlsOf(hint.reply);
  const signs = buttons.find(({ custom_id }) => custom_id === follow.custom_id).label;
  expect(follow.label).toBe(`Do that ${signs}`);
  expect(hint.text.replaceAll("\\", "")).toContain(signs);
  expect(hint.reply.attachments).toHaveLength(1);
});

test("without hints, /hint says how to open a table of Katica with them", async () => {
  const w = await world();
  await deal(w, [w.anna, w.bela]);
  expect((await w.run(w.anna, "hint")).text).toContain("/katica new");
});

test("the hand under the board answers a nagyító, and so does a slow game's DM", async () => {
  const w = await world();
  const players = [w.anna, w.bela, w.cili];
  await deal(w, players, { pace: "slow" });
  await playUntil(w, players, byButtons, () => isAsking(w));
  const asked = players[w.up()];
  const choices = (message) => w.labels(message).filter((label) => label.startsWith("↩️"));
  const [hand, dm] = [w.channel, asked.dm].map((where) => asked.sees(where).at(-1));
  expect(hand.onlyFor).toBeTruthy();
  expect(choices(hand).length).toBeGreaterThan(1);
  expect(choices(dm)).toEqual(choices(hand));
  expect(textOf(dm).match(/which of your bugs/gi)).toHaveLength(1);
  for (const other of players.filter((player) => player !== asked))
    expect(textOf(other.sees(other.dm).at(-1))).toMatch(/is choosing which bug runs back/);
  const { moveCount } = w.table();
  await w.press(asked, "↩️", hand);
  expect(w.table().moveCount).toBe(moveCount + 1);
});
