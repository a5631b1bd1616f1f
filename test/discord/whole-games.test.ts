import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { checkRecord } from "../../src/record/check.ts";
import { controlsOf, textOf, world } from "../support/world.ts";

const ORDER = "1,2,3,4,5,6,7,8,9,10,H,K,D,V,1,2,3,4,5,6,7,8,9,10,K,D,V";

/** Reads the hand off a private message, as a player would. */
function read(text) {
  const [, total, cards] = /Total (\d+)\*\*: (.*)/.exec(text);
  return { total: Number(total), cards: cards.split(", ") };
}

async function turnByButtons(w, player) {
  const mine = await w.press(player, "My hand");
  const { total, cards } = read(mine.text);
  const can = (label) => w.labels(mine.reply).includes(label);
  if (total === 40) return w.press(player, "Forty!");
  if (can("Play a card")) {
    const panel = await w.press(player, "Play a card");
    const next = await w.press(player, w.labels(panel.reply)[0], panel.reply);
    return w.labels(panel.reply)[0].endsWith("…") ? w.press(player, w.labels(next.reply)[0], next.reply) : next;
  }
  if (!can("Draw")) return w.press(player, "Yes, pass", (await w.press(player, "Pass")).reply);
  if (total < 40) return w.press(player, "Draw");
  return w.pick(player, (await w.press(player, "Swap")).reply, cards[0]);
}

async function turnByCommands(w, player) {
  const mine = await w.run(player, "hand");
  const { total, cards } = read(mine.text);
  const [playable] = await player.autocomplete(w.channel, "play", "card", "");
  if (total === 40) return w.run(player, "forty");
  if (playable) {
    const target = player === w.anna ? "bela" : "Anna";
    return w.run(player, "play", playable.value === "Király" ? { card: "k" } : { card: playable.value, target });
  }
  if (!w.labels(mine.reply).includes("Draw")) return w.run(player, "pass");
  return total < 40 ? w.run(player, "draw") : w.run(player, "swap", { cards: cards[0] });
}

async function playOut(w, players, takeTurn) {
  for (let turn = 0; w.table().status === "running"; turn += 1) {
    if (turn === 4) await w.restart();
    const player = players.find(({ id }) => w.board().pings.includes(id));
    const before = w.table().moveCount;
    const result = await takeTurn(w, player);
    expect(w.table().moveCount).toBe(before + 1);
    expect(result.reply.onlyFor).toBeTruthy();
    expect(read(result.text).cards.join(", ")).toBe(
      w.table().state.players[players.indexOf(player)].hand.join(", ") || "–",
    );
    expect(w.channel.history.filter((message) => controlsOf(message).length > 0)).toEqual([w.channel.history.at(-1)]);
  }
}

async function expectCleanAudit(w) {
  const { seed, seal, id, rollCount } = w.table();
  expect(textOf(w.channel.history[0])).toContain(seal);
  expect(textOf(w.board())).toContain(seed);
  expect(textOf(w.board())).toContain("CLEAN");
  expect(w.channel.history.slice(0, -1).map(textOf).join()).not.toContain(seed);

  const audit = await w.run(w.referee, "audit");
  expect(audit.text).toMatch(/^\*\*CLEAN/);
  const report = checkRecord(w.file(audit, "-1.txt"), Object.values(GAMES));
  expect(report).toMatchObject({ verdict: "clean", checks: { seal, sealOpened: true, rollsChecked: rollCount } });
  const reasons = new Set(w.store.log.rolls(id).map(({ reason }) => reason));
  expect([...reasons]).toEqual(expect.arrayContaining(["osztás", "laphúzás"]));
}

test("a whole game by buttons, across a restart, audits clean", async () => {
  const w = await world();
  await w.run(w.anna, "game new");
  await w.press(w.bela, "Join");
  await w.fill(w.cili, await w.press(w.cili, "Join with my order"), ORDER);
  await w.press(w.bela, "Start");
  await playOut(w, [w.anna, w.bela, w.cili], turnByButtons);
  await expectCleanAudit(w);
  const hand = w.table().state.players[1].hand.join(", ") || "–";
  expect(read(textOf(w.bela.sees(w.bela.dm).at(-1))).cards.join(", ")).toBe(hand);
});

test("a whole game by commands, across a restart, audits clean", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { first: "die" });
  await w.run(w.bela, "deck submit", { order: ORDER });
  await w.run(w.anna, "game start");
  await playOut(w, [w.anna, w.bela], turnByCommands);
  await expectCleanAudit(w);
});

test("a whole game with every DM refused audits clean, and each closed DM is tried once", async () => {
  const w = await world({ dmsClosed: true });
  await w.deal();
  await playOut(w, [w.anna, w.bela], turnByButtons);
  await expectCleanAudit(w);
  expect(w.anna.sees(w.anna.dm)).toEqual([]);
  expect(w.discord.stats.invalidRequests).toBe(2);
});

test("a rematch opens a new lobby with a new seal, and brings the computer back", async () => {
  const w = await world();
  await w.run(w.anna, "game new", { pace: "slow" });
  await w.press(w.cili, "Join");
  await w.press(w.anna, "Add a computer");
  await w.press(w.anna, "Start");
  for (const person of [w.cili, w.anna]) await w.run(person, "game resign");
  const [old, result] = [w.table(), w.board()];

  expect((await w.press(w.bela, "Rematch", result)).text).toContain("You do not sit");
  await w.press(w.anna, "Rematch", result);
  expect(w.table()).toMatchObject({ status: "lobby", number: 2, pace: "slow" });
  expect(w.table().seal).not.toBe(old.seal);
  expect(textOf(w.board())).toContain("Computer");
  expect((await w.press(w.anna, "Rematch", result)).text).toContain("already sit");
  await w.press(w.cili, "Rematch", result);
  expect(textOf(w.board())).toContain("Cili");
});
